/** Redraws only the cells that change, which is what keeps a key quick on 625 cells. */

import { Fragment, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Picture } from "../engine/page";
import type { CellState } from "./cell-state";

interface Drawing {
  /** What every cell or row depends on, beside the picture. */
  shared: unknown[];
  /** What one cell depends on. */
  inputs: (state: CellState) => unknown[];
  cell: (state: CellState) => VNode;
  row: (cells: VNode[]) => VNode;
}

/** Preact skips an element that it has seen only if that is a component. */
function kept(key: number, element: VNode): VNode {
  return h(Fragment, { key }, element);
}

/** The rows of a board. A cell or row that is as before is the same element. */
export function useRows(picture: Picture, cells: readonly CellState[], draw: Drawing): VNode[] {
  const { size } = picture;
  const drawn = useMemo(
    () => ({ inputs: [] as unknown[][], cells: [] as VNode[], rows: [] as VNode[] }),
    [picture, ...draw.shared],
  );
  const stale = new Set<number>();
  for (const state of cells) {
    const inputs = draw.inputs(state);
    if (drawn.inputs[state.cell]?.every((input, at) => input === inputs[at])) continue;
    drawn.inputs[state.cell] = inputs;
    drawn.cells[state.cell] = kept(state.cell, draw.cell(state));
    stale.add(Math.floor(state.cell / size));
  }
  for (const row of stale) {
    drawn.rows[row] = kept(row, draw.row(drawn.cells.slice(row * size, (row + 1) * size)));
  }
  return [...drawn.rows];
}
