/** The drafts on this device. Each has a key of its own, so that none replaces another. */

import { signal } from "@preact/signals";
import { LocalStore } from "./storage";

const drafts = new LocalStore("sudoku/draft/");
const memory = new LocalStore("sudoku/set/");

/** The ids of the stored drafts, the newest first. It changes whenever a draft does. */
export const draftIds = signal(storedIds());

drafts.onChange(refresh);

function storedIds(): string[] {
  return drafts.keys().sort().reverse();
}

function refresh(): void {
  draftIds.value = storedIds();
}

/** An id starts with the time at which its draft was begun. */
export function newDraftId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function begunAt(id: string): Date {
  return new Date(Number.parseInt(id, 10));
}

export function readDraft(id: string): string | undefined {
  return drafts.get(id);
}

/** Gives the reason if the browser refuses. */
export function writeDraft(id: string, text: string): string | undefined {
  const refusal = drafts.set(id, text);
  if (refusal === undefined) memory.set("last", id);
  refresh();
  return refusal;
}

export function removeDraft(id: string): void {
  drafts.remove(id);
  refresh();
}

/** The draft that was changed last, in any tab. */
export function lastDraftId(): string | undefined {
  return memory.get("last");
}

/** The text of each draft by its id, for a backup. */
export function allDrafts(): Record<string, string | undefined> {
  return Object.fromEntries(storedIds().map((id) => [id, readDraft(id)]));
}

export interface RestoredDrafts {
  added: number;
  /** Why some are left out, as a clause. */
  refusal: string | undefined;
}

/** Adds the drafts of a backup that are not here. None takes the place of another. */
export function restoreDrafts(backup: object): RestoredDrafts {
  const here = allDrafts();
  const known = new Set(Object.values(here));
  const refusals = Object.entries(backup)
    .filter(([, text]) => typeof text === "string" && !known.has(text))
    .map(([id, text]) => drafts.set(id in here ? newDraftId() : id, text));
  refresh();
  return { added: refusals.filter((reason) => !reason).length, refusal: refusals.find(Boolean) };
}
