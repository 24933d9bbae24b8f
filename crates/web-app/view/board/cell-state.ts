/** What each cell shows. */

import type { Marks, Picture } from "../engine/page";
import { bitOf } from "./digits";

type PerCell = readonly number[] | undefined;
type Cells = readonly number[] | undefined;

/** What lies on a picture. A cell is its place in reading order. */
export interface BoardState {
  /** The digit of each cell, or 0. A given takes precedence. */
  digits?: PerCell;
  /** For each cell, the bits of the digits that stand each at its own place. */
  candidates?: PerCell;
  /** The same for the notes in the centre, and for those in the corners. */
  centre?: PerCell;
  corner?: PerCell;
  /** For each cell, 0 or the digit that stands for its colour. */
  colours?: PerCell;
  marks?: Marks | null | undefined;
  selected?: Cells;
  /** The cell that has the focus. Without it, the board keeps track. */
  cursor?: number | undefined;
  peers?: Cells;
  /** The digit to pick out wherever it stands, in notes too. */
  lit?: number | undefined;
  clashes?: Cells;
  wrong?: Cells;
  /** Cells to draw the eye to. */
  shaded?: Cells;
}

export interface CellState {
  cell: number;
  digit: number;
  isGiven: boolean;
  candidates: number;
  centre: number;
  corner: number;
  /** The candidates that a step draws in its own way. */
  marked: number;
  /** The digit that is picked out, if the cell shows it. */
  lit: number;
  colour: number;
  fault: "" | "clash" | "wrong";
  tint: "" | "peer" | "like" | "area" | "shaded" | "key";
  /** Where the selection ends at this cell, as classes. Undefined if it is not selected. */
  edges: string | undefined;
}

export function cellStates({ size, givens }: Picture, state: BoardState): CellState[] {
  const { marks, lit = 0 } = state;
  const selected = new Set(state.selected);
  const faults = new Map<number, CellState["fault"]>();
  for (const cell of state.clashes ?? []) faults.set(cell, "clash");
  for (const cell of state.wrong ?? []) faults.set(cell, "wrong");
  const tints = new Map<number, CellState["tint"]>();
  for (const [tint, cells] of [
    ["peer", state.peers],
    ["area", marks?.area],
    ["shaded", state.shaded],
    ["key", marks?.cells],
  ] as const) {
    for (const cell of cells ?? []) tints.set(cell, tint);
  }
  const marked = new Map<number, number>();
  for (const { cell, digit } of marks?.candidates ?? []) {
    marked.set(cell, (marked.get(cell) ?? 0) | bitOf(digit));
  }

  const edgesOf = (cell: number) =>
    [
      selected.has(cell - size) ? "" : "top",
      selected.has(cell + 1) && (cell + 1) % size > 0 ? "" : "right",
      selected.has(cell + size) ? "" : "bottom",
      selected.has(cell - 1) && cell % size > 0 ? "" : "left",
    ].join(" ");

  return givens.map((given, cell) => {
    const digit = given || (state.digits?.[cell] ?? 0);
    const notes = (all: PerCell) => (digit ? 0 : (all?.[cell] ?? 0));
    const [candidates, centre, corner] = [
      notes(state.candidates),
      notes(state.centre),
      notes(state.corner),
    ];
    const isLike = digit > 0 && digit === lit;
    return {
      cell,
      digit,
      isGiven: given > 0,
      candidates,
      centre,
      corner,
      marked: digit ? 0 : (marked.get(cell) ?? 0),
      lit: (candidates | centre | corner) & bitOf(lit) ? lit : 0,
      colour: state.colours?.[cell] ?? 0,
      fault: faults.get(cell) ?? "",
      tint: isLike && tints.get(cell) !== "key" ? "like" : (tints.get(cell) ?? ""),
      edges: selected.has(cell) ? edgesOf(cell) : undefined,
    };
  });
}

/** What is written in a cell, as values to compare. */
export function writtenIn(state: CellState): unknown[] {
  const { digit, candidates, centre, corner, marked, colour, fault } = state;
  return [digit, candidates, centre, corner, marked, colour, fault];
}
