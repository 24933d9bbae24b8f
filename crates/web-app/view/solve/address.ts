/** The address of the Solve screen, which follows each step without filling the history. */

import { useRef } from "preact/hooks";
import { symbolOf } from "../board/digits";
import { href, navigate, type Route, route } from "../ui/route";

export const USUAL_TECHNIQUES = "all";

/** Safari throws if a page changes its address about three times a second for long. */
const PAUSE = 350;

let written: string | undefined;
let pending: { link: string; from: string } | undefined;
let isPausing = false;

/** The link to a step of the solve from a position. Step 0 is the position itself. */
export function solveLink(puzzle: string, techniques = USUAL_TECHNIQUES, step = 0): string {
  const chosen = techniques === USUAL_TECHNIQUES ? undefined : techniques;
  return href("solve", { puzzle, step: step || undefined, techniques: chosen });
}

/** The link to the form with these digits typed into its grid. */
export function typingLink(givens: readonly number[]): string {
  return href("solve", { typed: givens.map(symbolOf).join("") });
}

/** Puts what the screen already shows in the address, now or in a moment. */
export function record(link: string): void {
  pending = { link, from: location.hash };
  if (!isPausing) writeAndPause();
}

/** Goes somewhere new. Back returns to what the screen shows now. */
export function go(link: string): void {
  write();
  written = undefined;
  navigate(link);
}

/** The route as the visitor last chose it: `record` does not change it. */
export function useRequest(): Route {
  const request = useRef(route.value);
  if (location.hash !== written) {
    request.current = route.value;
    written = undefined;
  }
  return request.current;
}

function writeAndPause(): void {
  isPausing = pending !== undefined;
  write();
  if (isPausing) setTimeout(writeAndPause, PAUSE);
}

function write(): void {
  // The visitor may have left meanwhile.
  if (pending?.from === location.hash) {
    written = new URL(pending.link, location.href).hash;
    navigate(pending.link, { replace: true });
  }
  pending = undefined;
}

// Back must return to the present step after a link is followed.
addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a") && write(),
);
