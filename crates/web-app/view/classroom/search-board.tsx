import { useMemo } from "preact/hooks";
import { Board } from "../board/board";
import { symbolOf } from "../board/digits";
import type { Picture, SearchFrame, SearchStep } from "../engine/page";

/** The grid, with the latest step marked, and the cells that refused a value shaded. */
export function SearchBoard({ picture, frame }: { picture: Picture; frame: SearchFrame }) {
  const { size } = picture;
  const { digits, latest } = frame;
  const numbers = useMemo(() => <Numbers size={size} />, [size]);
  const blockers = latest?.trials.flatMap((trial) => ("cell" in trial ? trial.cell : []));
  return (
    <Board picture={picture} label="The grid" digits={digits} shaded={blockers} margin={size / 20}>
      {numbers}
      {latest && <StepMarks step={latest} size={size} />}
    </Board>
  );
}

/** Browsers misplace text whose size is a fraction, so it is scaled down from a whole one. */
function Text({ x, y, size, text }: { x: number; y: number; size: number; text: string | number }) {
  return (
    <text y={36} font-size={100} transform={`translate(${x} ${y}) scale(${size / 100})`}>
      {text}
    </text>
  );
}

/** The rows and columns, counted from 0. */
function Numbers({ size }: { size: number }) {
  const [outside, em] = [-size / 36, Math.min(size / 26, 0.55)];
  return (
    <g class="classroom-numbers">
      {Array.from({ length: size }, (_, at) => (
        <g key={at}>
          <Text x={at + 0.5} y={outside} size={em} text={at} />
          <Text x={outside} y={at + 0.5} size={em} text={at} />
        </g>
      ))}
    </g>
  );
}

/** A push is a frame. A pop is its value struck out, and a dashed frame at the dead end. */
function StepMarks({ step: { isPush, item, cell }, size }: { step: SearchStep; size: number }) {
  const at = (cell: number) => `translate(${cell % size} ${Math.floor(cell / size)})`;
  return (
    <g class={`classroom-marks ${isPush ? "push" : "pop"}`}>
      <g transform={at(cell)}>
        <rect x={0.06} y={0.06} width={0.88} height={0.88} rx={0.1} />
        {!isPush && <Text x={0.5} y={0.5} size={0.6} text="?" />}
      </g>
      {!isPush && (
        <g transform={at(item.cell)}>
          <Text x={0.5} y={0.5} size={0.66} text={symbolOf(item.value)} />
          <path d="M.18 .82L.82 .18" />
        </g>
      )}
    </g>
  );
}
