import type { Picture } from "../engine/page";
import { type CellState, useCellElements } from "./cell-state";
import { symbolOf } from "./digits";
import { cornerOf, roomOf, UNIT } from "./geometry";
import { DROP } from "./ink";
import { type NoteGroup, noteGroups } from "./notes";

interface Props {
  picture: Picture;
  cells: readonly CellState[];
  showsStep: boolean;
}

/** A clash is underlined and a wrong digit struck out, so that neither shows by colour alone. */
const FAULTS = {
  clash: "M260 830q60 -70 120 0t120 0t120 0t120 0",
  wrong: "M250 760L750 240",
};

/** The digits, notes and colour signs of the cells. */
export function Writing({ picture, cells, showsStep }: Props) {
  const elements = useCellElements(
    picture,
    cells,
    ({ digit, candidates, centre, corner, marked, lit, colour, fault }) => [
      digit,
      candidates,
      centre,
      corner,
      marked,
      lit,
      colour,
      fault,
      showsStep,
    ],
    (state) => {
      const { cell, digit, fault, colour } = state;
      const { x, y } = cornerOf(cell, picture.size);
      return (
        <g key={cell} transform={`translate(${x} ${y})`}>
          {digit > 0 && (
            <text
              class={`digit ${state.isGiven ? "given" : "entry"} ${fault}`}
              x={UNIT / 2}
              y={UNIT / 2 + DROP * picture.digitSize}
              font-size={picture.digitSize}
            >
              {symbolOf(digit)}
            </text>
          )}
          {fault && <path class="fault" d={FAULTS[fault]} />}
          {noteGroups(state, roomOf(picture, cell), showsStep).map((group) => (
            <Notes key={group.kind} group={group} lit={state.lit} />
          ))}
          {colour > 0 && (
            <text class="sign" x={895} y={955} font-size={220}>
              {picture.palette[colour - 1]?.sign}
            </text>
          )}
        </g>
      );
    },
  );
  return <g>{elements}</g>;
}

/** One element holds them all, as a large grid has thousands of notes. */
function Notes({ group: { kind, size, notes }, lit }: { group: NoteGroup; lit: number }) {
  const picked = notes.find((note) => note.digit === lit);
  const others = notes.filter((note) => note !== picked);
  const width = kind === "centre" ? 0.64 * size : 0.92 * size;
  const write = (some: typeof notes, look: string) => (
    <text
      class={`notes ${look}`}
      x={some.map((note) => Math.round(note.x)).join(" ")}
      y={some.map((note) => Math.round(note.y + DROP * size)).join(" ")}
      font-size={size}
    >
      {some.map((note) => symbolOf(note.digit)).join("")}
    </text>
  );
  return (
    <>
      {others.length > 0 && write(others, kind)}
      {picked && (
        <>
          <rect
            class="lit-note"
            x={picked.x - width / 2}
            y={picked.y - size / 2}
            width={width}
            height={size}
            rx={size / 5}
          />
          {write([picked], "lit")}
        </>
      )}
    </>
  );
}
