/** What the visitor has said of a book, and the job that it comes to. */

import { call } from "../engine/worker";
import { type BookForm, bookFileOf, inTermsOfForm } from "./book-file";
import { printCommand } from "./command";
import { bytesOf, type Job } from "./job";

/** The most that the engine takes. */
export const MOST_IN_BOOK = 10_000;

export const MOST_MEGABYTES = 64;

/** A book file that is edited as text, as the form cannot show all of it. */
export interface BookText {
  name: string;
  text: string;
  /** The file as it was opened, until it is edited: its encoding is for the engine to judge. */
  original?: File;
}

export interface BookDraft {
  form: BookForm;
  /** It takes the place of the form. */
  edited?: BookText;
  /** The fonts, masks and puzzles that it names. */
  files: File[];
  withCover: boolean;
}

export function textOf({ form, edited }: BookDraft): BookText {
  return edited ?? { name: "book.toml", text: bookFileOf(form) };
}

export function bookJob(draft: BookDraft): Job {
  const { name, text, original } = textOf(draft);
  const { edited, withCover } = draft;
  const files = edited ? draft.files : [];
  const flags = { "--book": name, "-o": "book.pdf", "--cover": withCover && "cover.pdf" };
  return {
    name: "book.pdf",
    command: printCommand(undefined, flags),
    needs: original ? undefined : "Download the book file first.",
    reword: edited ? undefined : (message) => inTermsOfForm(message, text),
    run: async (fonts, options) => {
      if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES << 20) {
        throw new Error(`The book's files are over ${MOST_MEGABYTES} MB; use the command.`);
      }
      const book = await bytesOf(original ?? new Blob([text]));
      const read = async (file: File) => new Uint8Array(await file.arrayBuffer());
      const [names, bytes] = [files.map((file) => file.name), await Promise.all(files.map(read))];
      return call("printBook", [fonts, book, names, bytes, withCover], options);
    },
  };
}
