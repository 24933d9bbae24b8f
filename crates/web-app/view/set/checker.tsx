import { Scissors, Search, WandSparkles } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type CallOptions, call, type DraftPart } from "../engine/worker";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { toast } from "../ui/toast";
import { counted } from "../ui/words";
import { analyseFurther, analysis, findings, PATIENT } from "./analysis";
import { focusBoard } from "./canvas";
import { act, draftText, picture, view } from "./editor";

/** Why the verdict is what it is, and what can be done about it. */
export function Checker() {
  const { solutions, check, rating, isComplete } = findings.value;
  const count = solutions?.count;
  const isCapped = solutions && !solutions.isExact && solutions.count <= PATIENT.most;
  return (
    <section class="card stack" aria-labelledby="set-checker">
      <h2 id="set-checker">Check</h2>
      {count === 0 && check && (
        <Parts parts={check.parts}>
          {["No digits fit the rows, columns and regions.", "Nothing fits this:"][
            check.parts.length
          ] ?? `${check.isRough ? "Some of these" : "These"} contradict each other:`}
        </Parts>
      )}
      {count === 1 && rating?.technique && <p>Hardest step: {rating.technique}.</p>}
      {count === 1 && check?.isMinimal && <p>Every given and clue is needed.</p>}
      {count === 1 && check && check.parts.length > 0 && (
        <details>
          <summary>{counted(check.parts.length, "spare clue")} found</summary>
          <Parts parts={check.parts}>Any one of these can be taken out:</Parts>
        </details>
      )}
      {count !== undefined && count > 1 && (
        <p class="muted">The true candidates are the digits that a cell holds in some solution.</p>
      )}
      <TaskStatus task={analysis} label="Searching" />
      {!analysis.busy.value && !analysis.error.value && (!isComplete || isCapped) && (
        <div class="row">
          <Button small icon={Search} onClick={() => analyseFurther(draftText.peek())}>
            {isComplete ? `Count up to ${PATIENT.most.toLocaleString("en")}` : "Search longer"}
          </Button>
          {!isComplete && <span class="muted">A search was stopped.</span>}
        </div>
      )}
      <Revisions count={count} />
    </section>
  );
}

function Parts({ parts, children }: { parts: DraftPart[]; children: string }) {
  const select = ({ cell, clue }: DraftPart) => {
    act((editor) => (clue === null ? editor.moveTo(cell ?? 0, false) : editor.select(clue)));
    focusBoard();
  };
  return (
    <div class="stack set-parts">
      <p>{children}</p>
      <div class="row">
        {parts.map((part) => (
          <Button small key={`${part.cell} ${part.clue}`} onClick={() => select(part)}>
            {part.name}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Adds givens, or takes them out. */
function Revisions({ count }: { count: number | undefined }) {
  const task = useTask<void>();
  const [isSymmetric, setSymmetric] = useState(false);
  // An answer about the puzzle before would undo what has been drawn since.
  useEffect(() => task.cancel(), [picture.value]);

  type Search = (options: CallOptions) => Promise<Uint8Array | undefined>;
  const revise = (search: Search, done: string) => {
    const asked = picture.peek();
    void task.run(async (options) => {
      const givens = await search(options);
      if (!givens || picture.peek() !== asked) return;
      act((editor) => editor.givens(givens));
      focusBoard();
      const changed = view.peek().highlighted.length;
      if (changed === 0) toast("No given can be taken out.");
      else toast(`${done} ${counted(changed, "given")}.`);
    });
  };
  const makeUnique = () =>
    revise((options) => call("makeDraftUnique", [draftText.peek()], options), "Added");
  const minimise = () => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const search: Search = (options) =>
      call("minimiseDraft", [draftText.peek(), isSymmetric, seed], options);
    revise(search, "Took out");
  };
  return (
    <>
      <div class="row">
        <Button small icon={WandSparkles} disabled={!count || count < 2} onClick={makeUnique}>
          Make unique
        </Button>
        <Button small icon={Scissors} disabled={count !== 1} onClick={minimise}>
          Minimise
        </Button>
      </div>
      {count === 1 && (
        <Switch label="Keep half-turn symmetry" checked={isSymmetric} onChange={setSymmetric} />
      )}
      <TaskStatus task={task} label="Choosing the givens" />
    </>
  );
}
