/** What a player has done in an exercise. */

import { bitOf } from "../board/digits";
import type { PlayerMove } from "../engine/worker";

export type Action = keyof PlayerMove;

export const NO_MOVE: PlayerMove = { placed: [], struck: [] };

export function isEmpty({ placed, struck }: PlayerMove): boolean {
  return placed.length + struck.length === 0;
}

/** Places or strikes out a digit in some cells. If that is done in them all, it takes it back. */
export function toggled(
  move: PlayerMove,
  action: Action,
  cells: number[],
  digit: number,
): PlayerMove {
  const isOwn = ([cell, own]: [number, number]) => own === digit && cells.includes(cell);
  const others = move[action].filter((it) => !isOwn(it));
  if (move[action].length - others.length === cells.length) return { ...move, [action]: others };
  // A cell holds one digit.
  const kept = action === "placed" ? others.filter(([cell]) => !cells.includes(cell)) : others;
  return { ...move, [action]: [...kept, ...cells.map((cell) => [cell, digit])] };
}

export function erased({ placed, struck }: PlayerMove, cells: number[]): PlayerMove {
  const isKept = ([cell]: [number, number]) => !cells.includes(cell);
  return { placed: placed.filter(isKept), struck: struck.filter(isKept) };
}

/** Those of the cells in which the action can be done. Any digit can be placed in an empty one. */
export function openTo(
  action: Action,
  cells: number[],
  digit: number,
  candidates: number[],
): number[] {
  return cells.filter(
    (cell) => (candidates[cell] ?? 0) & (action === "placed" ? -1 : bitOf(digit)),
  );
}
