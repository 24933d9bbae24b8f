import type { Picture, Spot } from "../engine/page";
import { type CellState, useCellElements } from "./cell-state";
import { symbolOf } from "./digits";
import { cornerOf, roomOf, rowsOf, UNIT } from "./geometry";
import { DROP } from "./ink";
import { type NoteGroup, noteGroups } from "./notes";

interface Props {
  picture: Picture;
  viewBox: string;
  cells: readonly CellState[];
  showsStep: boolean;
}

/** A clash is underlined and a wrong digit struck out, so that neither shows by colour alone. */
const FAULTS = {
  clash: "m260 830q60 -70 120 0t120 0t120 0t120 0",
  wrong: "m250 760l500 -520",
};

/** The digits, notes and colour signs. No cell has a transform, as each one slows every frame. */
export function Writing({ picture, viewBox, cells, showsStep }: Props) {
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
        <g key={cell}>
          {digit > 0 && (
            <text
              class={`digit ${state.isGiven ? "given" : "entry"} ${fault}`}
              x={x + UNIT / 2}
              y={y + UNIT / 2 + DROP * picture.digitSize}
              font-size={picture.digitSize}
            >
              {symbolOf(digit)}
            </text>
          )}
          {fault && <path class="fault" d={`M${x} ${y}${FAULTS[fault]}`} />}
          {noteGroups(state, roomOf(picture, cell), showsStep).map((group) => (
            <Notes key={group.kind} group={group} corner={{ x, y }} lit={state.lit} />
          ))}
          {colour > 0 && (
            <text class="sign" x={x + 875} y={y + 945} font-size={210}>
              {picture.palette[colour - 1]?.sign}
            </text>
          )}
        </g>
      );
    },
  );
  // A browser paints each of these again as a whole, so a move should touch a small one.
  return (
    <>
      {rowsOf(elements, picture.size).map((row, at) => (
        <svg key={at} class="board-writing" viewBox={viewBox} aria-hidden="true">
          {row}
        </svg>
      ))}
    </>
  );
}

/** One element holds them all, as a large grid has thousands. The one that is lit is covered. */
function Notes({ group, corner, lit }: { group: NoteGroup; corner: Spot; lit: number }) {
  const { kind, size } = group;
  const notes = group.notes.map(({ digit, x, y }) => ({ digit, x: corner.x + x, y: corner.y + y }));
  const picked = notes.find((note) => note.digit === lit);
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
      {write(notes, kind)}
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
