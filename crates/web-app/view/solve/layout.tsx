import type { ComponentChildren } from "preact";
import type { ShownPuzzle } from "../engine/worker";

/** What an address of the Solve screen stands for. */
export interface Opened {
  shown: ShownPuzzle;
  step: number;
  techniques: string;
}

interface Props {
  verdict: ComponentChildren;
  /** The board and its controls, which stay in sight while the rest scrolls. */
  stage: ComponentChildren;
  children: ComponentChildren;
}

/** On a phone, brings a part of the panel up to just under the board. */
export function reveal(selector: string): void {
  if (matchMedia("(min-width: 900px)").matches) return;
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "start" }));
}

export function Layout({ verdict, stage, children }: Props) {
  return (
    <div class="workspace study">
      <div class="study-verdict stack">{verdict}</div>
      <div class="study-stage">{stage}</div>
      <div class="study-panel stack">{children}</div>
    </div>
  );
}
