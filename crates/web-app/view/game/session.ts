/** What a screen can see of the player's session, and do with it. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Command, Setting } from "../engine/page";
import { href, navigate } from "../ui/route";
import { deal, followAddress } from "./address";
import { change, runClock, session } from "./state";

export { exportGame } from "./files";
export { dealing, game, message, picture, seconds, settings, unsaved } from "./state";

/** For the screen that shows the game: opens it, and runs its clock while it can be seen. */
export function useGame(paused: boolean): void {
  const [isHidden, setHidden] = useState(document.hidden);
  useLayoutEffect(followAddress, []);
  useEffect(() => {
    const follow = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  useLayoutEffect(() => (paused || isHidden ? undefined : runClock()), [paused, isHidden]);
}

export function act(command: Command): void {
  change(() => session.act(command));
}

export function choose(setting: Setting, value: string): void {
  change(() => session.choose(setting, value));
}

/** Deals a game of the chosen level, size and variant. */
export function newGame(): void {
  deal(() => session.dealChosen());
}

/** Deals today's puzzle of the chosen level, size and variant, or goes on with it. */
export function dailyGame(): void {
  deal(() => session.dealDaily());
}

export function stopDealing(): void {
  change(() => session.stopDealing());
}

/** Takes the message away. */
export function dismiss(): void {
  change(() => session.dismiss());
}

/** Plays the puzzle in some text. */
export function play(text: string): void {
  navigate(href("play", { puzzle: text }));
}

/** Goes on with a save, with the history, colours and clock that a link would leave out. */
export function playSave(text: string): void {
  const { name } = change(() => session.importFile(text));
  if (name) resume(name);
}

/** Goes on with an unfinished game, on the Play screen. */
export function resume(name: string): void {
  deal(() => session.resume(name));
  navigate(href("play"));
}

/** The puzzle in play, for a link. */
export function puzzleText(): string {
  return session.linkText(false) ?? "";
}

/** The same, with the player's digits and notes. */
export function positionText(): string {
  return session.linkText(true) ?? "";
}
