/** The book that the visitor is describing. Each change is stored, as its book file. */

import { signal } from "@preact/signals";
import { LocalStore } from "../engine/storage";
import { type BookForm, formOf, newSection } from "./book-file";
import { type BookDraft, textOf } from "./book-job";
import { randomSeed } from "./job";

const NAME = "book.toml";

const store = new LocalStore("sudoku/print/");

const FIRST: BookForm = {
  title: "Sudoku for Sundays",
  subtitle: "",
  author: "",
  paper: "6x9in",
  seed: randomSeed(),
  largePrint: false,
  pressReady: false,
  blurb: "",
  coverColour: "#1d3557",
  sections: [newSection("Easy", "easy"), newSection("Medium", "medium")],
};

function restore(): BookDraft {
  const text = store.get(NAME);
  const form = text ? formOf(text) : FIRST;
  const edited = text && !form ? { name: NAME, text } : undefined;
  return { form: form ?? FIRST, edited, files: [], withCover: true };
}

export const draft = signal(restore());
/** Why the book is not stored. */
export const unsaved = signal<string>();

export function change(changes: Partial<BookDraft>): void {
  draft.value = { ...draft.peek(), ...changes };
  unsaved.value = store.set(NAME, textOf(draft.peek()).text);
}
