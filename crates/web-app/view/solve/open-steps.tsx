import { useLayoutEffect, useState } from "preact/hooks";
import { StepWords } from "../board/step-words";
import { call, type OpenStep, type Position } from "../engine/worker";
import { Answer, useAnswer } from "../ui/answer";
import { Button } from "../ui/button";
import { href } from "../ui/route";
import { counted } from "../ui/words";
import { byTechnique } from "./path";

interface Choosing {
  preview: OpenStep | undefined;
  onPreview: (step: OpenStep | undefined) => void;
  onTake: (step: OpenStep) => void;
}

interface Props extends Choosing {
  position: string;
  techniques: string;
  /** Only the steps that change this cell are listed. */
  cell: number | undefined;
  onAllCells: () => void;
  /** The search has given the candidates of the position. */
  onStart: (start: Position | undefined) => void;
}

/** Every step that a position offers, to look at and to take. */
export function OpenSteps(props: Props) {
  const { position, techniques, cell, onAllCells, onStart, ...choosing } = props;
  const search = useAnswer(`${position} ${techniques}`, (options) =>
    call("openSteps", [position, techniques], options),
  );
  const start = search.result.value?.start ?? undefined;
  useLayoutEffect(() => onStart(start), [start]);
  const isWanted = ({ marks }: OpenStep) =>
    cell === undefined ||
    marks.candidates.some((it) => it.cell === cell && ["eliminated", "placed"].includes(it.role));
  return (
    <Answer task={search} label="Looking for every move" again="Look for every move">
      {({ steps: all }) => {
        const steps = all.filter(isWanted);
        return (
          <section class="card open-steps">
            <header>
              <h2 aria-live="polite">
                {counted(steps.length, "move")} {cell === undefined ? "here" : "in this cell"}
              </h2>
              {cell !== undefined && (
                <Button small onClick={onAllCells}>
                  All cells
                </Button>
              )}
            </header>
            {cell === undefined && all.length > 0 && (
              <p class="muted">Press a move to see it, or a cell to list only its own.</p>
            )}
            {byTechnique(steps, ({ step }) => step.technique).map((group, at) => (
              <Group
                key={`${group[0].step.technique} ${at === 0}`}
                steps={group}
                isFirst={at === 0}
                {...choosing}
              />
            ))}
          </section>
        );
      }}
    </Answer>
  );
}

function Group(props: Choosing & { steps: [OpenStep, ...OpenStep[]]; isFirst: boolean }) {
  const { steps, preview, onPreview, onTake } = props;
  const { technique, title } = steps[0].step;
  // A position can have over a thousand steps, so those of a closed group are not drawn.
  const [isOpen, setOpen] = useState(props.isFirst);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <span class="badge">{steps.length}</span>
      </summary>
      <ul>
        {isOpen &&
          steps.map((own, at) => (
            <li key={at}>
              <button
                type="button"
                aria-expanded={own === preview}
                onClick={() => onPreview(own === preview ? undefined : own)}
              >
                {own.step.conclusion}
              </button>
              {own === preview && (
                <div class="stack">
                  <StepWords step={own.step} />
                  <div class="row">
                    <Button small variant="primary" onClick={() => onTake(own)}>
                      Take this step
                    </Button>
                    <a href={href(`learn/${technique}`)}>Learn it</a>
                  </div>
                </div>
              )}
            </li>
          ))}
      </ul>
    </details>
  );
}
