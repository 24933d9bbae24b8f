import { Eraser } from "lucide-preact";
import type { Picture } from "../engine/page";
import { symbolOf } from "./digits";
import "./ink.css";
import "./keypad.css";

interface Props {
  picture: Picture;
  onDigit: (digit: number, event: MouseEvent) => void;
  /** With this, there is a key to erase. */
  onErase?: (() => void) | undefined;
  /** How often each digit, from 1, is still to be placed. */
  remaining?: readonly number[] | undefined;
  /** The digit in hand or 0, if the keys take one in hand. */
  held?: number | undefined;
  /** What the keys write. */
  look?: "digit" | "centre" | "corner" | "colour" | undefined;
}

/** A press of a button leaves the focus on the board, where the keyboard works. */
export function keepFocus(event: MouseEvent) {
  event.preventDefault();
}

/** A key for each digit of a puzzle, or for each colour. */
export function Keypad({ picture, onDigit, onErase, remaining, held, look = "digit" }: Props) {
  const count = look === "colour" ? picture.palette.length : picture.size;
  const keys = count + (onErase ? 1 : 0);

  const key = (digit: number) => {
    const swatch = look === "colour" ? picture.palette[digit - 1] : undefined;
    const left = look === "digit" ? remaining?.[digit - 1] : undefined;
    const name = swatch?.name ?? symbolOf(digit);
    return (
      <button
        key={digit}
        type="button"
        class={`key ${left === 0 ? "spent" : ""}`}
        data-colour={swatch && digit}
        aria-label={name}
        aria-description={left === undefined ? undefined : `${left} left`}
        aria-pressed={held === undefined ? undefined : held === digit}
        onMouseDown={keepFocus}
        onClick={(event) => onDigit(digit, event)}
      >
        <span class="symbol" data-left={left === 0 ? "✓" : left}>
          {swatch?.sign ?? name}
        </span>
      </button>
    );
  };

  return (
    <fieldset
      class={`keypad writes-${look} ${keys > 10 ? "many" : ""}`}
      style={{ "--columns": Math.ceil(keys / (keys > 20 ? 3 : keys > 7 ? 2 : 1)) }}
      aria-label={look === "colour" ? "Colours" : "Digits"}
    >
      {Array.from({ length: count }, (_, at) => key(at + 1))}
      {onErase && (
        <button
          type="button"
          class="key erase"
          aria-label="Erase"
          onMouseDown={keepFocus}
          onClick={onErase}
        >
          <Eraser aria-hidden="true" />
        </button>
      )}
    </fieldset>
  );
}
