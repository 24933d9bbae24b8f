import { hasControl, letterOf } from "../board/keys";
import type { Lecture } from "./lecture";

interface Binding {
  /** As a key event names them. A presenter's remote sends Page Down and Page Up. */
  keys: string[];
  shown: string[];
  effect: string;
  act: (lecture: Lecture) => void;
}

export const BINDINGS: Binding[] = [
  { keys: [" "], shown: ["Space"], effect: "Play or pause", act: (it) => it.playOrPause() },
  {
    keys: ["ArrowRight", "PageDown", "n"],
    shown: ["→", "Page Down", "N"],
    effect: "Step forwards",
    act: (it) => it.move(1),
  },
  {
    keys: ["ArrowLeft", "PageUp", "p"],
    shown: ["←", "Page Up", "P"],
    effect: "Step back",
    act: (it) => it.move(-1),
  },
  {
    keys: ["ArrowUp", "+", "="],
    shown: ["↑", "+"],
    effect: "Faster",
    act: (it) => it.changeSpeed(1),
  },
  {
    keys: ["ArrowDown", "-"],
    shown: ["↓", "−"],
    effect: "Slower",
    act: (it) => it.changeSpeed(-1),
  },
  { keys: ["Home"], shown: ["Home"], effect: "To the start", act: (it) => it.go(0) },
  { keys: ["End"], shown: ["End"], effect: "To the end", act: (it) => it.go(Infinity) },
];

/** Does what a key means, unless it belongs to whatever has the focus. */
export function obey(event: KeyboardEvent, lecture: Lecture): void {
  const owners = `dialog, select, textarea${event.key === " " ? ", button, a" : ""}`;
  const isOwned = event.target instanceof Element && event.target.closest(owners);
  if (isOwned || event.defaultPrevented || event.altKey || hasControl(event)) return;
  const binding = BINDINGS.find(({ keys }) => keys.includes(letterOf(event) || event.key));
  if (!binding) return;
  event.preventDefault();
  binding.act(lecture);
}
