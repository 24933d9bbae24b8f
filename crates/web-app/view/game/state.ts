/** The tab's one session, what it shows as signals, and its clock and tasks. */

import { batch, signal } from "@preact/signals";
import { messageOf } from "../engine/failure";
import { type GameMessage, type GameView, type Picture, Session } from "../engine/page";
import { LocalStore } from "../engine/storage";
import { call } from "../engine/worker";

const store = new LocalStore("sudoku/play/");
export const session = new Session(store);

export const game = signal<GameView>();
/** The same object for as long as the puzzle is the same. */
export const picture = signal<Picture>();
/** The name that the game on show is saved under, or was until it ended. */
export const gameName = signal<string>();
export const seconds = signal(0);
export const message = signal<GameMessage>();
/** What to say while a game is on its way. */
export const dealing = signal<string>();
export const settings = signal(session.settings());
/** Why something is only in memory, as a clause. */
export const unsaved = signal<string>();
/** It counts the changes, for the screens that list what is stored. */
export const revision = signal(0);

/** Does something to the session, and then shows the result and starts or stops its tasks. */
export function change<T>(action: () => T): T {
  return batch(() => {
    tick();
    try {
      return action();
    } finally {
      show();
      keepUpWithTasks();
    }
  });
}

function show(): void {
  const state = session.state();
  game.value = state.game ?? undefined;
  picture.value = state.game ? (state.picture ?? picture.peek()) : undefined;
  gameName.value = state.game ? (session.name() ?? gameName.peek()) : undefined;
  dealing.value = state.dealing ?? undefined;
  seconds.value = session.seconds();
  unsaved.value = session.unsaved();
  revision.value = revision.peek() + 1;
  const [said, chosen] = [state.message ?? undefined, session.settings()];
  if (differ(said, message.peek())) message.value = said;
  if (differ(chosen, settings.peek())) settings.value = chosen;
}

function differ<T>(one: T, other: T): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

const running = new Map<number, AbortController>();

function keepUpWithTasks(): void {
  const wanted = session.tasks();
  for (const [id, controller] of running) {
    if (wanted.includes(id)) continue;
    controller.abort();
    running.delete(id);
  }
  for (const id of wanted) {
    if (running.has(id)) continue;
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    call("runTask", [session.taskText(id)], { signal }).then(
      (text) => change(() => session.answer(id, text)),
      (error) => signal.aborted || change(() => session.fail(id, messageOf(error))),
    );
  }
}

const TICK_MS = 250;
let lastTick = performance.now();
let isClockRunning = false;

function tick(): void {
  const now = performance.now();
  session.tick(now - lastTick, isClockRunning);
  lastTick = now;
  seconds.value = session.seconds();
  unsaved.value = session.unsaved();
}

/** Runs the game's clock until the function that it returns is called. */
export function runClock(): () => void {
  tick();
  isClockRunning = true;
  const timer = setInterval(tick, TICK_MS);
  return () => {
    clearInterval(timer);
    save();
    isClockRunning = false;
  };
}

function save(): void {
  change(() => session.save());
}

function catchUp(): void {
  change(() => session.catchUp());
}

store.onChange(catchUp);
// A tab that the browser has frozen hears of no changes, and may be ended with no further event.
document.addEventListener("visibilitychange", () => (document.hidden ? save() : catchUp()));
addEventListener("pagehide", save);
addEventListener("beforeunload", (event) => unsaved.peek() && event.preventDefault());
