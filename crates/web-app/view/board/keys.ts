/** What a key means on a board, on any layout. */

/** The digit that a key writes in a grid of this size, or 0. */
export function digitOf(event: KeyboardEvent, size: number): number {
  if (event.getModifierState("AltGraph")) return 0;
  // The top row counts by position too: with Shift, or on AZERTY without it, it gives punctuation.
  const figure = /^\d$/.exec(event.key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  // With Ctrl, the letters are the browser's.
  const symbol = figure ?? (hasControl(event) ? "" : letterOf(event));
  const digit = Number.parseInt(symbol, 36);
  return digit <= size ? digit : 0;
}

/** The Latin letter of a key, in lower case. On a layout that has none, its position decides. */
export function letterOf(event: KeyboardEvent): string {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  const isAscii = /^[ -~]$/.test(event.key);
  return isAscii ? "" : (/^Key([A-Z])$/.exec(event.code)?.[1]?.toLowerCase() ?? "");
}

/** Ctrl, or Command on a Mac. */
export function hasControl(event: KeyboardEvent | MouseEvent): boolean {
  return event.ctrlKey || event.metaKey;
}

/** What the keys that are held with a digit make of it, if anything. */
export function noteOf(event: KeyboardEvent): "corner" | "centre" | "colour" | undefined {
  const isFigure = /^\d$/.test(event.key);
  // Windows hides Shift on the number pad, and AZERTY needs it merely to give a figure.
  const isShifted = event.code.startsWith("Numpad")
    ? event.shiftKey || (!isFigure && event.getModifierState("NumLock"))
    : event.shiftKey && !isFigure;
  const isCorner = isShifted || event.altKey;
  if (hasControl(event)) return isCorner ? "colour" : "centre";
  return isCorner ? "corner" : undefined;
}

export function isErase(event: KeyboardEvent): boolean {
  // Ctrl+0 resets the browser's zoom.
  const isZero = event.key === "0" || /^(Digit0|Numpad0|NumpadDecimal)$/.test(event.code);
  return ["Backspace", "Delete"].includes(event.key) || (isZero && !hasControl(event));
}

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where a key takes the cursor from a cell. The arrows wrap at the edges. */
export function moveOf(event: KeyboardEvent, from: number, size: number): number | undefined {
  // Alt and an arrow is Back or Forward.
  if (event.altKey || event.code.startsWith("Numpad")) return undefined;
  const [row, column] = [Math.floor(from / size), from % size];
  const step = ARROWS[event.key];
  if (step) return ((row + step[0] + size) % size) * size + ((column + step[1] + size) % size);
  switch (event.key) {
    case "Home":
      return hasControl(event) ? 0 : row * size;
    case "End":
      return (hasControl(event) ? size : row + 1) * size - 1;
    case "PageUp":
      return hasControl(event) ? undefined : column;
    case "PageDown":
      return hasControl(event) ? undefined : (size - 1) * size + column;
    default:
      return undefined;
  }
}

/** Whether a key belongs to a field or a dialog, so that a board must leave it alone. */
export function isTyping(event: KeyboardEvent): boolean {
  const { target } = event;
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}
