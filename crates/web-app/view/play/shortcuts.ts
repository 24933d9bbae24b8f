/** The keyboard of the Play screen. */

import { digitOf, hasControl, isErase, isTyping, letterOf, moveOf, noteOf } from "../board/keys";
import type { Command, GameView } from "../engine/page";
import { act, dealing, game, stopDealing } from "../game/session";
import { openDialogs } from "../ui/dialog";
import { focusBoard, isPaused, show, toggle } from "./state";

export interface Shortcut {
  /** As `nameOf` gives them. A letter that is a digit of the grid writes that digit instead. */
  keys: string[];
  label: string;
  run: (view: GameView) => void;
}

/** There are so many in a grid of any size. */
const COLOURS = 9;

const does = (command: Command) => () => act(command);

export const SHORTCUTS: Shortcut[] = [
  { keys: ["Ctrl+A"], label: "Select every cell", run: does({ type: "selectAll" }) },
  { keys: ["."], label: "Next empty cell", run: does({ type: "nextEmpty", step: 1 }) },
  { keys: [","], label: "Previous empty cell", run: does({ type: "nextEmpty", step: -1 }) },
  { keys: ["Space", "N"], label: "Switch digits and notes", run: does({ type: "notesMode" }) },
  { keys: ["Z"], label: "Write digits", run: does({ type: "mode", mode: "digit" }) },
  { keys: ["X"], label: "Write corner notes", run: does({ type: "mode", mode: "corner" }) },
  { keys: ["C"], label: "Write centre notes", run: does({ type: "mode", mode: "centre" }) },
  { keys: ["V"], label: "Colour cells", run: does({ type: "mode", mode: "colour" }) },
  { keys: ["F"], label: "Fill notes", run: does({ type: "fillNotes" }) },
  { keys: ["D"], label: "Digit first, or cell first", run: does({ type: "digitFirst" }) },
  { keys: ["Ctrl+Z", "U"], label: "Undo", run: does({ type: "undo" }) },
  { keys: ["Ctrl+Y", "Ctrl+Shift+Z", "R"], label: "Redo", run: does({ type: "redo" }) },
  { keys: ["K"], label: "Check", run: does({ type: "check" }) },
  { keys: ["H", "T"], label: "Hint, or more of it", run: does({ type: "hint" }) },
  {
    keys: ["Enter"],
    label: "Apply the hint, or write the digit in hand",
    run: ({ hint, searching, held }) => {
      if (hint || searching) act({ type: "confirm" });
      else if (held) act({ type: "stamp" });
    },
  },
  { keys: ["Escape"], label: "Close the hint, or deselect", run: does({ type: "cancel" }) },
  { keys: ["P"], label: "Pause", run: ({ status }) => status === "playing" && toggle(isPaused) },
  { keys: ["I"], label: "Rules", run: () => show("rules") },
  { keys: ["G"], label: "New game", run: () => show("new") },
  { keys: ["M"], label: "Menu", run: () => show("menu") },
  { keys: ["?"], label: "Keys", run: () => show("keys") },
];

function nameOf(event: KeyboardEvent): string {
  const key = letterOf(event).toUpperCase() || (event.key === " " ? "Space" : event.key);
  const control = hasControl(event) ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
  return `${control}${event.altKey ? "Alt+" : ""}${key}`;
}

/** Moves the cursor. Unlike a press, that never writes the digit in hand. */
export function moveTo({ cursor, size }: GameView, cell: number, extend: boolean): void {
  const rows = Math.floor(cell / size) - Math.floor(cursor / size);
  act({ type: extend ? "extend" : "go", rows, columns: (cell % size) - (cursor % size) });
}

/** Answers a key wherever the focus is, unless that has its own use for it. */
export function onKeyDown(event: KeyboardEvent): void {
  const view = game.peek();
  const isCovered = openDialogs.peek().length > 0 || document.querySelector(":popover-open");
  if (!view || isCovered || event.defaultPrevented || isTyping(event)) return;
  const action = actionOf(event, view);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionOf(event: KeyboardEvent, view: GameView): (() => void) | undefined {
  const name = nameOf(event);
  const isWithin = (selector: string) =>
    event.target instanceof Element && event.target.closest(selector);
  if (["Enter", "Space"].includes(name) && isWithin("button, a, summary")) return undefined;
  if (dealing.peek()) return name === "Escape" ? stopDealing : undefined;
  if (isPaused.peek()) {
    return ["P", "Space", "Enter", "Escape"].includes(name) ? () => toggle(isPaused) : undefined;
  }

  // A key that is held down must not switch a note on and off.
  const once = (command: Command) => () => event.repeat || act(command);
  const note = noteOf(event);
  const digit = digitOf(event, (note ?? view.mode) === "colour" ? COLOURS : view.size);
  if (digit) return once({ type: note ?? "write", digit });
  if (isErase(event)) return once({ type: "erase" });

  const cell = moveOf(event, view.cursor, view.size);
  if (cell !== undefined && !isWithin(".play-scroll")) {
    return () => {
      moveTo(view, cell, event.shiftKey);
      focusBoard();
    };
  }
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(name));
  return shortcut && (() => shortcut.run(view));
}
