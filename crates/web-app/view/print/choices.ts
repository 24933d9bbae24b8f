/** The values that the forms offer. Each is as it follows its flag, and empty for no flag. */

import { orderChoices } from "../engine/page";
import type { Option } from "../ui/segmented";
import { capitalised } from "../ui/words";

const { levels, kinds, classicSizes, variantSizes } = orderChoices();

/** Which new puzzles to make. */
export interface Order {
  count: number;
  /** They take turns. With none, any level will do. */
  levels: string[];
  size: number;
  /** Up to two kinds of variant, or none for classic puzzles. */
  kinds: string[];
}

function named(value: string): Option<string> {
  return { value, label: value === "xv" ? "XV" : capitalised(value) };
}

export const LEVELS = levels.map(named);
export const KINDS = kinds.map(named);

export function sizesOf(order: Pick<Order, "kinds">): number[] {
  return order.kinds.length > 0 ? variantSizes : classicSizes;
}

export const PER_PAGE = [
  { value: "", label: "Automatic" },
  ...["1", "2", "4", "6"].map((value) => ({ value, label: value })),
];

export const SHEET_PAPERS = ["a4", "letter", "a5", "a3", "a6", "b5", "legal"].map(named);

export const BOOK_PAPERS = [
  ...["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11"].map((sides) => ({
    value: `${sides}in`,
    label: `${sides.replace("x", " × ")} in`,
  })),
  ...["a5", "a4"].map(named),
];

export function isOffered(options: readonly Option<string>[], value: string): boolean {
  return options.some((option) => option.value === value);
}
