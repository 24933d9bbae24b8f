/** A step, drawn and explained. The children of each example stand under the explanation. */

import { Shuffle, Target } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Rules } from "../board/rules";
import { StepWords } from "../board/step-words";
import type { ListedMove, ListedTechnique } from "../engine/page";
import { call, type Frame, type ShownExercise } from "../engine/worker";
import { Answer, useAnswer } from "../ui/answer";
import { Button, LinkButton } from "../ui/button";
import { href } from "../ui/route";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { practiceLink } from "./catalogue";
import VARIANT_PUZZLES from "./variant-puzzles.json";

export function Example(props: { technique: ListedTechnique; children?: ComponentChildren }) {
  const { name, title, family } = props.technique;
  const [seed, setSeed] = useState(1);
  const task = useTask<ShownExercise>();
  useLayoutEffect(() => {
    task.run((options) => call("makeExercise", [name, seed], options));
  }, [task, name, seed]);
  const example = task.result.value;
  const board = (
    <Answer task={task} label="Finding an example" again="Find an example">
      {({ picture, frame, hints, needsCandidates }) => (
        <Board
          labelled
          label={`Example: ${title}`}
          picture={picture}
          {...frame.position}
          candidates={needsCandidates ? frame.position.candidates : undefined}
          lit={needsCandidates ? 0 : hints[0]?.lit}
        />
      )}
    </Answer>
  );
  const { frame, techniques } = example ?? {};
  return (
    <Layout board={board} below={props.children}>
      <Explanation
        frame={frame}
        isColouring={family === "colouring"}
        link={href("solve", { puzzle: frame?.text, step: 1, techniques })}
      />
      <div class="row">
        <LinkButton variant="primary" icon={Target} href={practiceLink(name)}>
          Practise
        </LinkButton>
        <Button icon={Shuffle} onClick={() => setSeed(seed + 1)}>
          Another example
        </Button>
      </div>
      {example && <TaskStatus task={task} label="Finding an example" />}
    </Layout>
  );
}

/** The first step of its kind in the solve of a puzzle that we made for it. */
export function VariantExample(props: { move: ListedMove; children: ComponentChildren }) {
  const { name, title } = props.move;
  const puzzle = (VARIANT_PUZZLES as Record<string, string>)[name] ?? "";
  const task = useAnswer(name, async (options) => {
    const { picture, info } = await call("showPuzzle", [puzzle], options);
    const { frames } = await call("walkPart", [puzzle, "all"], options);
    const at = frames.findIndex(({ step }) => step?.technique === name);
    return { picture, frame: frames[at], link: href("solve", { puzzle: info.text, step: at + 1 }) };
  });
  const example = task.result.value;
  const board = (
    <Answer task={task} label="Finding an example" again="Find an example">
      {({ picture, frame }) => (
        <Board labelled label={`Example: ${title}`} picture={picture} {...frame?.position} />
      )}
    </Answer>
  );
  return (
    <Layout board={board} below={props.children}>
      <Explanation frame={example?.frame} link={example?.link} />
      {example && <Rules rules={example.picture.rules} />}
    </Layout>
  );
}

function Layout(props: Record<"board" | "below" | "children", ComponentChildren>) {
  return (
    <div class="workspace">
      <div class="example-board">{props.board}</div>
      <div class="stack">
        <section class="card stack">
          <h2>An example</h2>
          {props.children}
        </section>
        {props.below}
      </div>
    </div>
  );
}

function Explanation(props: { frame?: Frame; link?: string; isColouring?: boolean }) {
  const { frame, link, isColouring = false } = props;
  return (
    <>
      <div aria-live="polite">{frame?.step && <StepWords step={frame.step} />}</div>
      {frame && (
        <p class="muted legend">
          {legendOf(frame, isColouring)} <a href={link}>Open it in Solve</a>.
        </p>
      )}
    </>
  );
}

function legendOf(frame: Frame, isColouring: boolean): string {
  const { candidates, arrows } = frame.position.marks;
  const has = (role: string) => candidates.some((it) => it.role === role);
  const pattern = isColouring
    ? [
        "Rings are one colour and squares the other.",
        arrows.length > 0 && "Each arrow joins a pair with one true end.",
      ]
    : [
        has("pattern") && "Ringed candidates make the pattern.",
        has("off") &&
          "Read from the start of the chain, those in squares are false and the others true.",
        arrows.length > 0 && "A solid arrow is a strong link, and a dashed one is weak.",
      ];
  const parts = [
    "r1c2 is the cell in row 1, column 2.",
    ...pattern,
    has("eliminated") && "The candidates that go are struck out.",
    has("placed") && "The digit to place is on a filled disc.",
  ];
  return parts.filter(Boolean).join(" ");
}
