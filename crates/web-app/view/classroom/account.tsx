import { symbolOf } from "../board/digits";
import type { SearchStep, ValueTrial } from "../engine/page";
import { classes } from "../ui/classes";
import type { Lecture } from "./lecture";
import { accountOf, count, placeOf } from "./words";
import "./account.css";

/** Screen readers cannot keep up with more steps a second. */
const FASTEST_SPOKEN = 1;

const OUTCOMES: Record<ValueTrial["outcome"], string> = {
  tried: "tried",
  row: "in row",
  column: "in column",
  block: "in block",
  fits: "fits",
};

/** What the latest step did, and the counts so far. */
export function Account({ lecture }: { lecture: Lecture }) {
  const frame = lecture.frame.value;
  const { size } = lecture.picture;
  const [what, why] = accountOf(frame, size);
  const isSpoken = !lecture.isPlaying.value || lecture.speed.value <= FASTEST_SPOKEN;
  const tone = frame.latest ? (frame.latest.isPush ? "push" : "pop") : undefined;
  const counts = {
    Steps: frame.point.steps,
    Pushes: frame.pushes,
    Pops: frame.pops,
    Depth: frame.stack.length,
  };
  return (
    <div class="classroom-account">
      <div class="classroom-words" aria-live={isSpoken ? "polite" : "off"} aria-atomic="true">
        <h2 class={tone}>{what}</h2>
        <p>{why}</p>
      </div>
      {frame.latest && <Trials step={frame.latest} size={size} />}
      <dl class="classroom-counts">
        {Object.entries(counts).map(([name, number]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count(number)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Trials({ step, size }: { step: SearchStep; size: number }) {
  return (
    <ol
      class={classes("classroom-trials", size > 9 && "many")}
      aria-label={`The values for ${placeOf(step.cell, size)}`}
    >
      {step.trials.map(({ outcome }, at) => (
        <li key={at} class={outcome}>
          <b>{symbolOf(at + 1)}</b> <span>{OUTCOMES[outcome]}</span>
        </li>
      ))}
    </ol>
  );
}
