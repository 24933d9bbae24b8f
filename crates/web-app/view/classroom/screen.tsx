import { FolderOpen, Keyboard, Maximize, RotateCcw } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { call } from "../engine/worker";
import { Button, IconButton, LinkButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { OpenPuzzle } from "../ui/open-puzzle";
import { Page } from "../ui/page";
import { PuzzleSource } from "../ui/puzzle-source";
import { href, navigate, route } from "../ui/route";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { BINDINGS } from "./keys";
import { Stage } from "./stage";
import "./classroom.css";

/** The example of the exercise. */
const EXAMPLE = Uint8Array.from(
  "002070100040000070901204805004050700260000013007030200108906507020000090009010600",
  Number,
);

export function Screen() {
  const puzzle = route.value.params.get("puzzle");
  const [dialog, setDialog] = useState<"puzzle" | "keys">();
  const close = () => setDialog(undefined);
  const source = useMemo(
    () =>
      new PuzzleSource(({ puzzleText }) => {
        setDialog(undefined);
        navigate(href("classroom", { puzzle: puzzleText }));
      }),
    [],
  );
  const room = useRef<HTMLDivElement>(null);
  const project = () =>
    document.fullscreenElement ? document.exitFullscreen() : room.current?.requestFullscreen();
  return (
    <Page title="Classroom" fill>
      <div ref={room} class="classroom">
        <div class="classroom-bar">
          <p>
            Backtracking<span> with a stack</span>
          </p>
          {puzzle !== null && (
            <LinkButton small variant="plain" icon={RotateCcw} href={href("classroom")}>
              The example
            </LinkButton>
          )}
          <Button small icon={FolderOpen} onClick={() => setDialog("puzzle")}>
            Your own puzzle
          </Button>
          <IconButton
            small
            class="classroom-keys-button"
            icon={Keyboard}
            label="Keys"
            onClick={() => setDialog("keys")}
          />
          {document.fullscreenEnabled && (
            <IconButton small icon={Maximize} label="Full screen" onClick={project} />
          )}
        </div>
        {puzzle === null ? (
          <Stage givens={EXAMPLE} isOwn={false} />
        ) : (
          <OwnPuzzle key={puzzle} text={puzzle} />
        )}
        <Dialog title="Your own puzzle" open={dialog === "puzzle"} onClose={close}>
          <OpenPuzzle source={source} />
        </Dialog>
        <Dialog title="Keys" open={dialog === "keys"} onClose={close}>
          <Keys />
        </Dialog>
      </div>
    </Page>
  );
}

function OwnPuzzle({ text }: { text: string }) {
  const reading = useTask<Uint8Array>();
  useLayoutEffect(() => {
    reading.run((options) => call("classroomGivens", [text], options));
  }, [reading, text]);
  const givens = reading.result.value;
  if (givens) return <Stage givens={givens} isOwn />;
  return (
    <div class="classroom-reading">
      <TaskStatus task={reading} label="Reading the puzzle" />
    </div>
  );
}

function Keys() {
  return (
    <table class="table">
      <tbody>
        {BINDINGS.map(({ shown, effect }) => (
          <tr key={effect}>
            <th scope="row">{effect}</th>
            <td class="row">
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
