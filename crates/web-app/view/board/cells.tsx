// biome-ignore-all lint/a11y/useSemanticElements: a table cannot give its cells equal fractions.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bounds, Marks, Picture } from "../engine/page";
import { cellLabel } from "./cell-label";
import { type CellState, writtenIn } from "./cell-state";
import { UNIT } from "./geometry";
import { hasControl, moveOf } from "./keys";
import { useRows } from "./rows";

export interface FocusHandlers {
  /** The arrows, Home, End, Page Up or Page Down have moved the cursor. */
  onMove?: ((cell: number, extend: boolean) => void) | undefined;
  /** Enter or Space. */
  onActivate?: ((cell: number) => void) | undefined;
}

interface Props extends FocusHandlers {
  picture: Picture;
  label: string;
  view: Bounds;
  cells: readonly CellState[];
  marks: Marks | null | undefined;
  cursor: number | undefined;
  isSelectable: boolean;
}

/** The cells as an ARIA grid with one stop for Tab. Their backgrounds are the board's tints. */
export function Cells(props: Props) {
  const { picture, view, marks, isSelectable, onMove, onActivate } = props;
  const { size } = picture;
  const grid = useRef<HTMLDivElement>(null);
  const [own, setOwn] = useState(0);
  const cursor = Math.min(props.cursor ?? own, size * size - 1);

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) {
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
  }, [cursor]);

  const cellOf = ({ target }: Event) => Number((target as HTMLElement).dataset.cell ?? cursor);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = moveOf(event, cursor, size);
    if (next !== undefined) {
      event.preventDefault();
      setOwn(next);
      onMove?.(next, event.shiftKey || (hasControl(event) && event.key.startsWith("Arrow")));
    } else if (onActivate && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      onActivate(cursor);
    }
  };

  // A screen reader may click a cell without any pointer.
  const onClick = (event: MouseEvent) => {
    if (event.detail === 0) onMove?.(cellOf(event), false);
  };

  const rows = useRows(picture, props.cells, {
    shared: [isSelectable],
    inputs: (state) => [
      ...writtenIn(state),
      state.tint,
      state.edges,
      state.cell === cursor,
      state.marked && marks,
    ],
    row: (cells) => <div role="row">{cells}</div>,
    cell: (state) => {
      const { cell, tint, fault, colour, edges } = state;
      const selection = edges === undefined ? "" : `selected ${edges}`;
      return (
        <div
          role="gridcell"
          class={`cell ${tint && `tint-${tint}`} ${fault} ${selection}`}
          data-cell={cell}
          data-colour={colour || undefined}
          tabIndex={cell === cursor ? 0 : -1}
          aria-label={cellLabel(picture, state, marks)}
          aria-selected={isSelectable ? edges !== undefined : undefined}
        />
      );
    },
  });

  const share = (length: number) => `${(100 * length) / view.width}%`;
  const side = share(size * UNIT);
  return (
    <div
      ref={grid}
      role="grid"
      class="board-cells"
      style={{ left: share(-view.x), top: share(-view.y), width: side, height: side }}
      aria-label={props.label}
      aria-multiselectable={isSelectable || undefined}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onFocusIn={(event) => props.cursor === undefined && setOwn(cellOf(event))}
    >
      {rows}
    </div>
  );
}
