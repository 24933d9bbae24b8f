import { useEffect } from "preact/hooks";
import { digitOf, hasControl, isErase, isTyping, letterOf } from "../board/keys";
import type { EditorCommand } from "../engine/page";
import { openDialogs } from "../ui/dialog";
import { act, command, picture, view } from "./editor";

function commandOf(event: KeyboardEvent): EditorCommand | undefined {
  if (hasControl(event)) {
    if (letterOf(event) === "z") return event.shiftKey ? "redo" : "undo";
    return letterOf(event) === "y" ? "redo" : undefined;
  }
  const named: Record<string, EditorCommand> = {
    Escape: "cancel",
    Backspace: "backspace",
    Delete: "erase",
  };
  return named[event.key];
}

/** The keys that work wherever the focus is, but in a field. The board has the arrows and Enter. */
export function useKeys(openTools: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const isSwitch = event.target instanceof HTMLInputElement && event.target.role === "switch";
      if ((isTyping(event) && !isSwitch) || openDialogs.peek().length > 0 || event.altKey) return;
      const isNumber = Boolean(view.peek().selected?.value?.range);
      const digit = digitOf(event, isNumber ? 9 : picture.peek().size);
      const name = commandOf(event);
      if (name) command(name);
      else if (hasControl(event)) return;
      else if (digit > 0 || isErase(event)) act((editor) => editor.digit(digit));
      else if (letterOf(event) === "t") openTools();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [openTools]);
}
