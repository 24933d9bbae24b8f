import type { ComponentChildren } from "preact";
import type { Picture, Spot } from "../engine/page";
import { type CellState, writtenIn } from "./cell-state";
import { symbolOf } from "./digits";
import { cornerOf, roomOf, UNIT } from "./geometry";
import { DROP } from "./ink";
import { type NoteGroup, noteGroups } from "./notes";
import { useRows } from "./rows";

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
  const groupsOf = (state: CellState): NoteGroup[] => {
    const { x, y } = cornerOf(state.cell, picture.size);
    return noteGroups(state, roomOf(picture, state.cell), showsStep).map((group) => ({
      ...group,
      notes: group.notes.map((note) => ({ digit: note.digit, x: x + note.x, y: y + note.y })),
    }));
  };
  // A browser paints each of these again as a whole, so a move should touch small ones.
  const layer = (content: ComponentChildren) => (
    <svg class="board-writing" viewBox={viewBox} aria-hidden="true">
      {content}
    </svg>
  );
  const rows = useRows(picture, cells, {
    shared: [viewBox, showsStep],
    inputs: writtenIn,
    row: layer,
    cell: (state) => {
      const { cell, digit, fault, colour } = state;
      const { x, y } = cornerOf(cell, picture.size);
      return (
        <g>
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
          {fault !== "" && <path class="fault" d={`M${x} ${y}${FAULTS[fault]}`} />}
          {groupsOf(state).map(({ kind, size, notes }) => write(notes, size, kind))}
          {colour > 0 && (
            <text class="sign" x={x + 875} y={y + 945} font-size={210}>
              {picture.palette[colour - 1]?.sign}
            </text>
          )}
        </g>
      );
    },
  });
  const lit = cells
    .filter((state) => state.lit)
    .flatMap((state) =>
      groupsOf(state).map((group) => ({
        ...group,
        notes: group.notes.filter((note) => note.digit === state.lit),
      })),
    );
  return (
    <>
      {rows}
      {layer(<LitNotes groups={lit} />)}
    </>
  );
}

/** Covers the notes that are picked out. They change with most keys, so they are few elements. */
function LitNotes({ groups }: { groups: NoteGroup[] }) {
  const patches = groups.flatMap(({ kind, size, notes }) => {
    const width = (kind === "centre" ? 0.64 : 0.92) * size;
    return notes.map((note) => roundedBox(note, width, size));
  });
  const bySize = Map.groupBy(groups, ({ size }) => size);
  return (
    <>
      <path class="lit-note" d={patches.join("")} />
      {[...bySize].map(([size, some]) =>
        write(
          some.flatMap(({ notes }) => notes),
          size,
          "lit",
        ),
      )}
    </>
  );
}

function roundedBox({ x, y }: Spot, width: number, height: number): string {
  const r = Math.round(height / 5);
  const [across, down] = [Math.round(width) - 2 * r, Math.round(height) - 2 * r];
  return (
    `M${Math.round(x - across / 2)} ${Math.round(y - height / 2)}` +
    `h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} -${r} ${r}` +
    `h-${across}q-${r} 0 -${r} -${r}v-${down}q0 -${r} ${r} -${r}`
  );
}

/** One element holds many notes, as a large grid has thousands. */
function write(notes: NoteGroup["notes"], size: number, look: string) {
  return (
    <text
      class={`notes ${look}`}
      x={notes.map((note) => Math.round(note.x)).join(" ")}
      y={notes.map((note) => Math.round(note.y + DROP * size)).join(" ")}
      font-size={size}
    >
      {notes.map((note) => symbolOf(note.digit)).join("")}
    </text>
  );
}
