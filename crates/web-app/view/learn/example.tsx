import { Shuffle, Target } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import { StepWords } from "../board/step-words";
import type { ListedTechnique } from "../engine/page";
import { call, type ShownExercise } from "../engine/worker";
import { Answer } from "../ui/answer";
import { Button, LinkButton } from "../ui/button";
import { href } from "../ui/route";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { practiceLink } from "./catalogue";

/** A step of a technique, drawn and explained. Its children stand under the explanation. */
export function Example(props: { technique: ListedTechnique; children?: ComponentChildren }) {
  const { name, title } = props.technique;
  const [seed, setSeed] = useState(1);
  const task = useTask<ShownExercise>();
  useLayoutEffect(() => {
    task.run((options) => call("makeExercise", [name, seed], options));
  }, [task, name, seed]);
  const example = task.result.value;
  return (
    <div class="workspace">
      <div class="example-board">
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
      </div>
      <div class="stack">
        <section class="card stack">
          <h2>An example</h2>
          <div aria-live="polite">
            {example?.frame.step && <StepWords step={example.frame.step} />}
          </div>
          {example && <Legend example={example} />}
          <div class="row">
            <LinkButton variant="primary" icon={Target} href={practiceLink(name)}>
              Practise
            </LinkButton>
            <Button icon={Shuffle} onClick={() => setSeed(seed + 1)}>
              Another example
            </Button>
          </div>
          {example && <TaskStatus task={task} label="Finding an example" />}
        </section>
        {props.children}
      </div>
    </div>
  );
}

function Legend({ example: { frame, techniques } }: { example: ShownExercise }) {
  const { candidates, arrows } = frame.position.marks;
  const has = (role: string) => candidates.some((it) => it.role === role);
  const parts = [
    has("pattern") && "Ringed candidates make the pattern.",
    has("off") &&
      "Read from the start of the chain, those in squares are false and the others true.",
    arrows.length > 0 && "A solid arrow is a strong link, and a dashed one is weak.",
    has("eliminated") && "The candidates that go are struck out.",
    has("placed") && "The digit to place is on a filled disc.",
  ];
  return (
    <p class="muted legend">
      r1c2 is the cell in row 1, column 2. {parts.filter(Boolean).join(" ")}{" "}
      <a href={href("solve", { puzzle: frame.text, step: 1, techniques })}>Open it in Solve</a>.
    </p>
  );
}
