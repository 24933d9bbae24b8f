import type { GameAbout } from "../engine/page";
import { capitalised } from "../ui/words";

/** The name of a game, and what else there is to say of it in a line. */
export function headingOf({ title, practice, daily, level, style, author }: GameAbout) {
  const name = title ?? practice ?? (daily && "Daily puzzle");
  // The author comes last, as a name may turn the direction of the text that follows it.
  const details = [name && level, style, daily, author && `by ${author}`];
  return {
    name: name ?? capitalised(level ?? "Sudoku"),
    details: details.filter(Boolean).join(" · "),
  };
}
