/** Presses and drags of a finger, a pen or a mouse, in the terms of the grid. */

import { useRef } from "preact/hooks";
import type { Bounds, Picture } from "../engine/page";
import { roomOf, UNIT } from "./geometry";
import { hasControl } from "./keys";

export interface Press {
  /** Null outside the grid, where `row` or `column` is -1 or the size. */
  cell: number | null;
  row: number;
  column: number;
  /** In cells, from the top left corner of the grid. */
  x: number;
  y: number;
  /** The digit whose place as a candidate is nearest, or 0 outside the grid. */
  candidate: number;
  /** The cells on both sides of the nearest edge within the grid, in reading order. */
  edge: [number, number] | null;
  /** The cells round the nearest corner within the grid, in reading order. */
  corner: [number, number, number, number] | null;
  /** Whether Shift, Ctrl or Command is held. */
  extend: boolean;
}

export interface PressHandlers {
  onPress?: ((press: Press) => void) | undefined;
  /** Once for each cell that a drag enters. */
  onDrag?: ((press: Press) => void) | undefined;
  onRelease?: (() => void) | undefined;
}

/** How far a pointer moves, in cells, before it drags. A tap near an edge takes no second cell. */
const SLACK = 0.3;
/** A drag enters a cell within this diamond, so that one along a diagonal misses the neighbours. */
const REACH = 0.65;
/** A quick drag reports few places, so the way between them is followed in steps this long. */
const STRIDE = 0.15;

export function pressAt(picture: Picture, x: number, y: number, extend: boolean): Press {
  const { size } = picture;
  const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
  const [row, column] = [clamp(Math.floor(y), -1, size), clamp(Math.floor(x), -1, size)];
  const place = { row, column, x, y, extend };
  if (Math.min(row, column) < 0 || Math.max(row, column) === size) {
    return { ...place, cell: null, candidate: 0, edge: null, corner: null };
  }
  const cell = row * size + column;
  const [lineX, lineY] = [clamp(Math.round(x), 1, size - 1), clamp(Math.round(y), 1, size - 1)];
  const distances = roomOf(picture, cell).places.map((spot) =>
    Math.hypot(column + spot.x / UNIT - x, row + spot.y / UNIT - y),
  );
  const last = lineY * size + lineX;
  return {
    ...place,
    cell,
    candidate: distances.indexOf(Math.min(...distances)) + 1,
    edge:
      Math.abs(x - lineX) < Math.abs(y - lineY)
        ? [row * size + lineX - 1, row * size + lineX]
        : [(lineY - 1) * size + column, lineY * size + column],
    corner: [last - size - 1, last - size, last - 1, last],
  };
}

/** The listeners for the element that shows `view`. */
export function usePresses(picture: Picture, view: Bounds, handlers: PressHandlers) {
  const drag = useRef<{ pointer: number; last: Press; cell: number | null; moved: boolean }>(null);

  const locate = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = view.x + ((event.clientX - box.left) / box.width) * view.width;
    const y = view.y + ((event.clientY - box.top) / box.height) * view.height;
    return pressAt(picture, x / UNIT, y / UNIT, event.shiftKey || hasControl(event));
  };

  const onPointerDown = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0) return;
    const press = locate(event);
    drag.current = { pointer: event.pointerId, last: press, cell: press.cell, moved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    handlers.onPress?.(press);
  };

  const onPointerMove = (event: PointerEvent) => {
    const state = drag.current;
    if (state?.pointer !== event.pointerId) return;
    const [from, to] = [state.last, locate(event)];
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!state.moved && distance < SLACK) return;
    const steps = Math.ceil(distance / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, end: number) => start + ((end - start) * step) / steps;
      const press = pressAt(picture, along(from.x, to.x), along(from.y, to.y), to.extend);
      const offset = Math.abs(press.x - press.column - 0.5) + Math.abs(press.y - press.row - 0.5);
      if (press.cell !== null && press.cell !== state.cell && offset < REACH) {
        state.cell = press.cell;
        handlers.onDrag?.(press);
      }
    }
    state.last = to;
    state.moved = true;
  };

  const onPointerUp = (event: PointerEvent) => {
    if (drag.current?.pointer !== event.pointerId) return;
    drag.current = null;
    handlers.onRelease?.();
  };

  // Chrome takes a quick drag for a fling, though nothing scrolls, and swallows the next tap to stop it.
  const onTouchMove = (event: TouchEvent) => {
    if (handlers.onDrag && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };

  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp, onTouchMove };
}
