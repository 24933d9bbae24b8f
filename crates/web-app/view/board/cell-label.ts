import type { CandidateRole, Marks, Picture } from "../engine/page";
import type { CellState } from "./cell-state";
import { digitsOf, symbolOf } from "./digits";

const ROLES: Record<CandidateRole, string> = {
  pattern: "is in the pattern",
  off: "is in the chain",
  eliminated: "is removed",
  placed: "goes here",
};

const TINTS: Partial<Record<CellState["tint"], string>> = {
  area: "in the marked area",
  key: "marked",
  shaded: "marked",
};

/** What a screen reader says of a cell: `r1c2: empty, notes 1 5, cage 12 at r1c1, of 2 cells`. */
export function cellLabel(picture: Picture, state: CellState, marks?: Marks | null): string {
  const { cell, digit } = state;
  const list = (name: string, bits: number) =>
    bits > 0 && `${name} ${digitsOf(bits).map(symbolOf).join(" ")}`;
  const marked = state.marked ? (marks?.candidates ?? []).filter((it) => it.cell === cell) : [];
  const parts = [
    digit ? symbolOf(digit) : "empty",
    state.isGiven && "given",
    state.fault === "clash" ? "clashes" : state.fault,
    list("notes", state.candidates | state.centre),
    list("corner notes", state.corner),
    picture.palette[state.colour - 1]?.name,
    TINTS[state.tint],
    ...marked.map((it) => `${symbolOf(it.digit)} ${ROLES[it.role]}`),
    picture.readings[cell],
  ];
  const name = `r${Math.floor(cell / picture.size) + 1}c${(cell % picture.size) + 1}`;
  return `${name}: ${parts.filter(Boolean).join(", ")}`;
}
