/** Games out of the browser, and into it. */

import { allDrafts, type RestoredDrafts, restoreDrafts } from "../engine/drafts";
import type { GameAbout, ImportReport } from "../engine/page";
import { download } from "../ui/files";
import { change, game, session } from "./state";
import { isoDate } from "./time";

/** More than the storage of any browser holds. */
const MOST_MEGABYTES = 16;

/** Downloads the game on show, as a file that `sudoku play` opens. */
export function exportGame(): void {
  const about = game.peek()?.about;
  if (about) exportStored({ about });
}

/** The same for a listed game. */
export function exportStored({ name, about }: { name?: string; about: GameAbout }): void {
  const text = change(() => session.exportGame(name));
  if (text) downloadJson([about.style.replace("×", "x"), about.level ?? ""], text);
}

/** Downloads all games, results, settings and drafts. */
export function exportEverything(): void {
  const backup: object = JSON.parse(change(() => session.backup()));
  downloadJson(["backup"], `${JSON.stringify({ ...backup, drafts: allDrafts() }, null, 2)}\n`);
}

/** Downloads an entry that cannot be read, as it is. */
export function exportEntry(key: string): void {
  downloadJson([key], session.entry(key) ?? "");
}

export interface Imported extends ImportReport {
  drafts: RestoredDrafts;
}

/** Adds what a file holds to what is stored. It rejects with a clause that says why not. */
export async function importFile(file: File): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
  const text = await file.text();
  const report = change(() => session.importFile(text));
  const { drafts }: { drafts?: object } = JSON.parse(text);
  return { ...report, drafts: restoreDrafts(drafts ?? {}) };
}

function downloadJson(words: string[], text: string): void {
  const name = ["sudoku", ...words, isoDate(new Date())].join("-").replace(/\W+/g, "-");
  download(`${name}.json`, text, "application/json");
}
