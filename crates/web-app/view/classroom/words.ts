/** A step in the words of the exercise, which counts rows and columns from 0. */

import { symbolOf } from "../board/digits";
import type { SearchFrame, SearchStatus, StackItem } from "../engine/page";

export function count(number: number): string {
  return number.toLocaleString("en", { useGrouping: number > 9999 });
}

export function placeOf(cell: number, size: number): string {
  return `(${Math.floor(cell / size)},${cell % size})`;
}

export function itemOf({ value, cell }: StackItem, size: number): string {
  return `${symbolOf(value)} at ${placeOf(cell, size)}`;
}

type Account = [what: string, why: string];

const AT_THE_START: Record<SearchStatus, Account> = {
  searching: [
    "The stack is empty",
    "The search takes the missing cells in reading order, and tries the values from 1 upwards.",
  ],
  solved: ["Solution found in 0 steps", "No cell is missing."],
  noSolution: ["No solution exists", "The search cannot take a single step."],
};

/** What the latest step did, and why. */
export function accountOf({ latest, point }: SearchFrame, size: number): Account {
  if (!latest) return AT_THE_START[point.status];
  const { isPush, item, cell, trials } = latest;
  const [place, value] = [placeOf(cell, size), symbolOf(item.value)];
  const tried = trials.filter((trial) => trial.outcome === "tried").length;
  const values = tried > 0 ? `value above ${symbolOf(tried)}` : "value";
  const deadEnd = tried === size ? `No value is left for ${place}` : `No ${values} fits ${place}`;
  const reason = isPush
    ? `${value} is the lowest ${values} that fits ${place}.`
    : `${deadEnd}, so the top of the stack is taken back.`;
  const ending = {
    searching: "",
    solved: ` No cell is missing: solution found in ${count(point.steps)} steps!`,
    noSolution: " The first cell has no value left either: no solution exists.",
  };
  return [`${isPush ? "Push" : "Pop"} ${itemOf(item, size)}`, reason + ending[point.status]];
}
