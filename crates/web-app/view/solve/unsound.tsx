/** A puzzle with no solution, or with several. */

import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { bitOf, symbolOf } from "../board/digits";
import { type Contradiction, call, type OfferedRepair, type ShownPuzzle } from "../engine/worker";
import { Answer, useAnswer } from "../ui/answer";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Segmented } from "../ui/segmented";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { capitalised, counted } from "../ui/words";
import { About, Warnings } from "./about";
import { go, solveLink } from "./address";
import { Layout } from "./layout";

const MOST_COUNTED = 1000;
const MOST_LISTED = 12;

export function NoSolution({ shown }: { shown: ShownPuzzle }) {
  const { text, warnings } = shown.info;
  const search = useAnswer(text, (options) => call("findContradiction", [text], options));
  const [pointed, setPointed] = useState<OfferedRepair>();
  const found = search.result.value;
  const likeliest = found?.repairs.flatMap(({ isUnique, cells }) => (isUnique ? cells : []));
  return (
    <Layout
      verdict={
        <>
          <Notice tone="danger">
            <strong>No solution.</strong>
          </Notice>
          <Warnings warnings={warnings} />
        </>
      }
      stage={
        <Board
          labelled
          label="The puzzle"
          picture={shown.picture}
          digits={shown.digits}
          candidates={shown.notes}
          clashes={found?.clashes.length ? found.cells : []}
          shaded={likeliest?.length ? likeliest : found?.cells}
          selected={pointed?.cells}
        />
      }
    >
      <Answer task={search} label="Looking for a mistyped clue" again="Look for a mistyped clue">
        {(answer) => <Causes found={answer} onPoint={setPointed} />}
      </Answer>
      <About shown={shown} canBeWon={false} />
    </Layout>
  );
}

function Causes(props: { found: Contradiction; onPoint: (repair?: OfferedRepair) => void }) {
  const { clashes, conflict, repairs } = props.found;
  const sound = repairs.filter((repair) => repair.isUnique);
  const others = repairs.filter((repair) => !repair.isUnique);
  const list = (offered: OfferedRepair[]) => (
    <ul class="repairs">
      {offered.map((repair) => (
        <li
          key={repair.words}
          onPointerEnter={() => props.onPoint(repair)}
          onPointerLeave={() => props.onPoint()}
          onFocusIn={() => props.onPoint(repair)}
        >
          <Button
            small
            variant={sound.length === 1 && repair.isUnique ? "primary" : undefined}
            onClick={() => go(solveLink(repair.text))}
          >
            {repair.words}
          </Button>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="card stack">
      <h2>{repairs.length > 0 ? "A clue may be mistyped" : "Several clues may be mistyped"}</h2>
      {clashes.length > 0 ? (
        <p>{shortList(clashes.map(capitalised), ". ")}.</p>
      ) : conflict.length > 0 ? (
        <p>No digits fit all of these: {shortList(conflict, ", ")}.</p>
      ) : (
        <p>No givens clash, but no digits fit them all.</p>
      )}
      {repairs.length === 0 && <p>No change to a single clue was found that gives a solution.</p>}
      {sound.length > 0 && (
        <p>
          {sound.length === 1
            ? "This change leaves exactly one solution:"
            : "Each of these changes leaves exactly one solution. Compare them with your source:"}
        </p>
      )}
      {sound.length > 0 && list(sound)}
      {others.length > 0 && (
        <details open={sound.length === 0}>
          <summary>Changes that leave several solutions ({others.length})</summary>
          {list(others)}
        </details>
      )}
    </section>
  );
}

function shortList(items: string[], gap: string): string {
  const rest = items.length - MOST_LISTED;
  return [...items.slice(0, MOST_LISTED), ...(rest > 0 ? [`… (${rest} more)`] : [])].join(gap);
}

const VIEWS = [
  { value: "both", label: "Difference" },
  { value: "first", label: "Solution 1" },
  { value: "second", label: "Solution 2" },
] as const;

export function SeveralSolutions(props: { shown: ShownPuzzle; first: number[]; second: number[] }) {
  const { shown, first, second } = props;
  const { text, puzzleText, size, warnings } = shown.info;
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>("both");
  const count = useAnswer(puzzleText, (options) =>
    call("countSolutionsUpTo", [puzzleText, MOST_COUNTED], options),
  );
  const sukaku = useTask<string>();
  const takeNotes = async () => {
    const clues = await sukaku.run((options) => call("takeNotesAsClues", [text], options));
    if (clues) go(solveLink(clues));
  };

  const pairs = first.map((digit, cell) => ({ cell, digit, other: second[cell] ?? 0 }));
  const differing = pairs.filter(({ digit, other }) => digit !== other);
  const words = differing.map(({ cell, digit, other }) => {
    const name = `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
    return `${name} is ${symbolOf(digit)} or ${symbolOf(other)}`;
  });
  const number = count.result.value;
  const headline = number ? counted(number, "solution") : "Several solutions";
  return (
    <Layout
      verdict={
        <>
          <Notice tone="warning">
            <strong>{number === MOST_COUNTED ? `At least ${headline}` : headline}.</strong>
          </Notice>
          <Warnings warnings={warnings} />
        </>
      }
      stage={
        <>
          <Board
            labelled
            label={VIEWS.find(({ value }) => value === view)?.label ?? ""}
            picture={shown.picture}
            digits={{ first, second, both: undefined }[view]}
            candidates={pairs.map(({ digit, other }) =>
              digit === other ? 0 : bitOf(digit) | bitOf(other),
            )}
            shaded={differing.map(({ cell }) => cell)}
          />
          <Segmented label="Show" hideLabel value={view} options={VIEWS} onChange={setView} />
        </>
      }
    >
      <section class="card stack">
        <h2>A clue may be missing</h2>
        <p>
          Two of the solutions differ in {counted(differing.length, "cell")}:{" "}
          {shortList(words, ", ")}.
        </p>
        <p class="muted">Only a puzzle with one solution has a rating and steps.</p>
        {shown.notes.some(Boolean) && (
          <div>
            <Button onClick={takeNotes}>Take the pencil marks as clues</Button>
          </div>
        )}
        <TaskStatus task={sukaku} label="Reading the pencil marks" />
        <TaskStatus task={count} label="Counting the solutions" />
      </section>
      <About shown={shown} />
    </Layout>
  );
}
