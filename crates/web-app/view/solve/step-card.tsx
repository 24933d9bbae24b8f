import { StepWords } from "../board/step-words";
import type { PlayerMistake } from "../engine/worker";
import { Button, LinkButton } from "../ui/button";
import { Notice } from "../ui/notice";
import { href } from "../ui/route";
import { TaskStatus } from "../ui/task-status";
import { counted } from "../ui/words";
import { solveLink } from "./address";
import type { Walk } from "./walk";

/** The present step in words, and how far the solve has come. */
export function StepCard({ walk, at }: { walk: Walk; at: number }) {
  const { task, mistake, rest } = walk;
  if (mistake.value) return <Mistake mistake={mistake.value} techniques={walk.techniques} />;
  const stops = walk.stops.value;
  if (task.error.value && stops.length === 0)
    return <TaskStatus task={task} label="Finding the steps" />;
  const count = stops.filter((stop) => stop.step).length;
  const step = stops[at - 1]?.step;
  const isSolved = !rest.value && (at > 0 || count === 0);
  return (
    <>
      <section class="card step-card" aria-live="polite" aria-atomic="true">
        {step ? (
          <>
            <header>
              <h2>
                <a href={href(`learn/${step.technique}`)}>{step.title}</a>
              </h2>
              <span class="muted">
                Step {at}
                {!rest.value && ` of ${count}`}
              </span>
            </header>
            <StepWords step={step} />
          </>
        ) : isSolved ? (
          <>
            <h2>Solved</h2>
            <p>
              {count > 0 ? `That took ${counted(count, "step")}.` : "The grid is full and right."}
            </p>
          </>
        ) : (
          <>
            <h2>
              {rest.value ? "The way to the solution" : `${counted(count, "step")} to the solution`}
            </h2>
            <p>
              Press <strong>Next step</strong> under the board for the first.
              <span class="if-keyboard">
                {" "}
                <kbd>←</kbd> and <kbd>→</kbd> work too.
              </span>
            </p>
          </>
        )}
      </section>
      <TaskStatus task={task} label="Finding the steps" />
      {rest.value && !task.busy.value && !task.error.value && (
        <Notice
          action={
            <Button small onClick={() => walk.resume()}>
              Go on
            </Button>
          }
        >
          Stopped after {counted(count, "step")}.
        </Notice>
      )}
    </>
  );
}

function Mistake({ mistake, techniques }: { mistake: PlayerMistake; techniques: string }) {
  const { words, mended, withoutNotes } = mistake;
  const actions = (
    <>
      {withoutNotes && (
        <LinkButton small href={solveLink(withoutNotes, techniques)}>
          Leave out all notes
        </LinkButton>
      )}
      <LinkButton small variant="primary" href={solveLink(mended, techniques)}>
        Put it right
      </LinkButton>
    </>
  );
  return (
    <Notice tone="danger" action={actions}>
      {words}
    </Notice>
  );
}
