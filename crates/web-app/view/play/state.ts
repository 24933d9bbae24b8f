/** What the Play screen keeps for itself. The game is the session's. */

import { signal } from "@preact/signals";

export type DialogName = "new" | "own" | "menu" | "rules" | "share" | "keys" | "settings";

export const dialog = signal<DialogName>();
export const isPaused = signal(false);
/** Whether a press adds to the selection, for those with no Shift key. */
export const isAdding = signal(false);

export function show(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = undefined;
}

export function toggle(flag: typeof isPaused): void {
  flag.value = !flag.peek();
}

/** Gives the keyboard back to the board, once what is about to change has been drawn. */
export function focusBoard(): void {
  requestAnimationFrame(() => {
    const cursor = document.querySelector<HTMLElement>('.play [role="gridcell"][tabindex="0"]');
    cursor?.focus({ preventScroll: true });
  });
}
