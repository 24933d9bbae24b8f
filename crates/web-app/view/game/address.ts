/**
 * Ties games to the browser's history. Each entry of Play remembers its game, so that a reload and
 * Back return to it, in each tab to its own.
 */

import { effect, untracked } from "@preact/signals";
import { href, navigate, route } from "../ui/route";
import { toast } from "../ui/toast";
import { change, dealing, game, gameName, session } from "./state";

/** Whether the game on its way is the one that the address links to. */
let isOpeningLink = false;

/** Deals a game that does not come from the address. */
export function deal(begin: () => void): void {
  isOpeningLink = false;
  change(() => {
    session.stopDealing();
    session.dismiss();
    begin();
  });
}

/** Shows the game that the address stands for, until the function that it returns is called. */
export function followAddress(): () => void {
  let shown = gameName.peek();
  // A deal that fails is not tried again and again.
  let mayOpen = true;

  const stopArriving = effect(() => {
    const { screen, params } = route.value;
    if (screen !== "play") return;
    untracked(() => {
      const isSettled = arrive(params.get("puzzle"));
      shown = gameName.value;
      if (isSettled) remember(shown);
    });
  });

  const stopWatching = effect(() => {
    const [name, isDealing, hasGame] = [gameName.value, dealing.value, game.value];
    untracked(() => {
      if (route.value.screen !== "play") return;
      if (name && name !== shown) {
        const before = shown;
        shown = name;
        // It takes over this entry, so Back does not lead to the game before.
        if (before && !isOpeningLink) change(() => session.deleteIfUntouched(before));
        // The address must not go on naming a puzzle that is no longer on show.
        if (!isOpeningLink && route.value.params.has("puzzle")) navigate(href("play"));
        remember(name);
      }
      if (isDealing) return;
      isOpeningLink = false;
      const opens = mayOpen && !hasGame;
      mayOpen = Boolean(hasGame);
      if (opens) change(() => session.open());
      reportUnreadable();
    });
  });

  return () => {
    stopArriving();
    stopWatching();
  };
}

/** Takes up the game of this entry, or else that of its link. Says whether none is on its way. */
function arrive(link: string | null): boolean {
  if (isOpeningLink) deal(() => {});
  const name: unknown = history.state?.game;
  const isBack =
    typeof name === "string" && (name === gameName.value || change(() => session.resume(name)));
  if (isBack || link === null) return true;
  deal(() => session.dealLinked(link));
  isOpeningLink = true;
  return false;
}

function remember(name: string | undefined): void {
  history.replaceState({ ...history.state, game: name }, "");
}

let reported = 0;

function reportUnreadable(): void {
  const count = session.countUnreadable();
  if (count <= reported) return;
  reported = count;
  toast("Some stored data cannot be read. It has been kept as it is.", {
    tone: "warning",
    action: { label: "Show", run: () => navigate(href("games")) },
  });
}
