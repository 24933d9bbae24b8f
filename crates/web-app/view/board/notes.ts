/** Where the small digits of a cell stand, within the room that its clues leave. */

import type { NoteRoom, Spot } from "../engine/page";
import type { CellState } from "./cell-state";
import { digitsOf } from "./digits";

/** Notes of one kind and one em. */
export interface NoteGroup {
  kind: "candidates" | "centre" | "corner";
  size: number;
  notes: ({ digit: number } & Spot)[];
}

/** The em of notes that have all the room they want. */
const LARGEST = 310;

/**
 * The places round the middle of a 3×3 block, in the order in which they come into use: the corners
 * first. The notes fill those in use in reading order.
 */
const RING = [0, 2, 6, 8, 1, 7, 3, 5];

/** While a step is shown, every note stands at its own place, where the step's arrows expect it. */
export function noteGroups(state: CellState, room: NoteRoom, showsStep: boolean): NoteGroup[] {
  const { candidates, centre, corner, marked } = state;
  const fitsRing = digitsOf(corner).length <= RING.length;
  const groups = (() => {
    if (showsStep) return [atOwnPlaces((candidates | centre || corner) & ~marked, room)];
    if (!corner) return [atOwnPlaces(candidates, room), inCentre(centre, room, false)];
    if (!fitsRing) return [atOwnPlaces(corner | candidates | centre, room)];
    return [inCorners(corner, room), inCentre(candidates | centre, room, true)];
  })();
  return groups.filter((group) => group.notes.length > 0);
}

function atOwnPlaces(bits: number, { places, size }: NoteRoom): NoteGroup {
  const notes = digitsOf(bits).flatMap((digit) => {
    const place = places[digit - 1];
    return place ? { digit, ...place } : [];
  });
  return { kind: "candidates", size, notes };
}

function inCorners(bits: number, { bounds }: NoteRoom): NoteGroup {
  const digits = digitsOf(bits);
  const places = RING.slice(0, digits.length).sort((a, b) => a - b);
  const notes = digits.map((digit, at) => {
    const place = places[at] ?? 0;
    return {
      digit,
      x: bounds.x + bounds.width * (0.14 + 0.36 * (place % 3)),
      y: bounds.y + bounds.height * (0.16 + 0.34 * Math.floor(place / 3)),
    };
  });
  return { kind: "corner", size: Math.min(0.9 * LARGEST, 0.39 * bounds.height), notes };
}

/** In rows of about equal length, or in one row between corner notes. */
function inCentre(bits: number, { bounds, places }: NoteRoom, isBetween: boolean): NoteGroup {
  const digits = digitsOf(bits);
  // Letters are wider than figures.
  const advance = places.length > 9 ? 0.7 : 0.58;
  const most = Math.max(isBetween ? 7 : 5, Math.sqrt(1.5 * digits.length));
  const rows = Math.ceil(digits.length / most);
  const perRow = Math.ceil(digits.length / rows);
  const height = isBetween ? 0.39 * bounds.height : bounds.height;
  const size = Math.min(LARGEST, bounds.width / (perRow * advance), height / rows);
  const notes = digits.map((digit, at) => {
    const row = Math.floor(at / perRow);
    const inRow = Math.min(perRow, digits.length - row * perRow);
    return {
      digit,
      x: bounds.x + bounds.width / 2 + ((at % perRow) - (inRow - 1) / 2) * advance * size,
      y: bounds.y + bounds.height / 2 + (row - (rows - 1) / 2) * 0.95 * size,
    };
  });
  return { kind: "centre", size, notes };
}
