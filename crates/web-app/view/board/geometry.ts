import type { Bounds, NoteRoom, Picture, Spot } from "../engine/page";

/** The width of a cell in the lengths of a `Picture`. */
export const UNIT = 1000;

/** The top left corner of a cell. */
export function cornerOf(cell: number, size: number): Spot {
  return { x: (cell % size) * UNIT, y: Math.floor(cell / size) * UNIT };
}

export function roomOf(picture: Picture, cell: number): NoteRoom {
  const room = picture.rooms[picture.roomOf[cell] ?? 0];
  if (!room) throw new RangeError(`the picture has no cell ${cell}`);
  return room;
}

/** The square that a board shows: the picture, and at least `margin` cells round the grid. */
export function viewOf(picture: Picture, labelled: boolean, margin: number): Bounds {
  const { x, y, width, height } = labelled ? picture.labelledBounds : picture.bounds;
  // The outer half of the border needs room too.
  const least = Math.max(margin * UNIT, 5 * picture.size);
  const far = picture.size * UNIT + least;
  const [left, top] = [Math.min(x, -least), Math.min(y, -least)];
  const [right, bottom] = [Math.max(x + width, far), Math.max(y + height, far)];
  const side = Math.max(right - left, bottom - top);
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, width: side, height: side };
}

export function viewBoxOf({ x, y, width, height }: Bounds): string {
  return `${x} ${y} ${width} ${height}`;
}
