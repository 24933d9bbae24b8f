import { FolderOpen } from "lucide-preact";
import { Board } from "../board/board";
import { call } from "../engine/worker";
import { Answer, useAnswer } from "../ui/answer";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { About } from "./about";
import { Coach } from "./coach";
import { Layout, type Opened } from "./layout";
import { NoSolution, SeveralSolutions } from "./unsound";

/** One puzzle: its verdict, and what goes with that. */
export function Study({ opened, onOpen }: { opened: Opened; onOpen: () => void }) {
  const { shown } = opened;
  const { puzzleText, title } = shown.info;
  const verdict = useAnswer(puzzleText, (options) => call("solvePuzzle", [puzzleText], options));
  const [first, second] = verdict.result.value?.solutions ?? [];
  const open = (
    <Button small icon={FolderOpen} onClick={onOpen}>
      Open another
    </Button>
  );
  return (
    <Page title={title || "Solve"} wide actions={open}>
      {!verdict.result.value ? (
        <Layout
          verdict={<Answer task={verdict} label="Solving" again="Solve it" />}
          stage={
            <Board
              labelled
              label="The puzzle"
              picture={shown.picture}
              digits={shown.digits}
              candidates={shown.notes}
            />
          }
        >
          <About shown={shown} />
        </Layout>
      ) : !first ? (
        <NoSolution shown={shown} />
      ) : second ? (
        <SeveralSolutions shown={shown} first={first} second={second} />
      ) : (
        <Coach opened={opened} solution={first} disagreement={verdict.result.value.disagreement} />
      )}
    </Page>
  );
}
