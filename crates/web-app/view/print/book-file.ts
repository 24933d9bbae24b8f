/** The book file that the form stands for. `docs/books.md` has its keys. */

import { BOOK_PAPERS, isOffered, KINDS, LEVELS, type Order, PER_PAGE, sizesOf } from "./choices";

export interface Section extends Order {
  title: string;
  perPage: string;
}

export interface BookForm {
  title: string;
  subtitle: string;
  author: string;
  paper: string;
  seed: string;
  largePrint: boolean;
  pressReady: boolean;
  blurb: string;
  coverColour: string;
  sections: Section[];
}

export function newSection(title: string, level: string): Section {
  return { title, count: 24, levels: [level], size: 9, kinds: [], perPage: "" };
}

const SECTION = "\n[[section]]\n";

/** The lines of a table. A key whose value is empty or false is left out. */
function table(keys: Record<string, string | number | boolean>): string {
  const line = ([key, value]: [string, string | number | boolean]) => {
    const isBare = typeof value !== "string" || /^(0|[1-9]\d*)$/.test(value);
    // A string of JSON is one of TOML, once DEL is escaped too.
    return `${key} = ${isBare ? value : JSON.stringify(value).replaceAll("\x7f", "\\u007f")}\n`;
  };
  const given = Object.entries(keys).filter(([, value]) => value !== "" && value !== false);
  return given.map(line).join("");
}

export function bookFileOf(form: BookForm): string {
  const book = table({
    version: 1,
    title: form.title,
    subtitle: form.subtitle,
    author: form.author,
    paper: form.paper,
    seed: form.seed,
    "large-print": form.largePrint,
    "press-ready": form.pressReady,
    blurb: form.blurb,
    "cover-colour": form.coverColour,
  });
  const section = ({ title, count, levels, size, kinds, perPage }: Section) =>
    table({
      title,
      count,
      level: levels.join(","),
      size: size !== 9 && size,
      variant: kinds.join(","),
      "per-page": perPage,
    });
  return [book, ...form.sections.map(section)].join(SECTION);
}

/** The form that gives exactly this file, if there is one. Other files are for the engine to read. */
export function formOf(file: string): BookForm | undefined {
  const [book = () => "", ...sections] = file.split(SECTION).map(keysOf);
  const list = (text: string) => text.split(",").filter(Boolean);
  const form = {
    title: book("title"),
    subtitle: book("subtitle"),
    author: book("author"),
    paper: book("paper"),
    seed: book("seed"),
    largePrint: book("large-print") === "true",
    pressReady: book("press-ready") === "true",
    blurb: book("blurb"),
    coverColour: book("cover-colour"),
    sections: sections.map((key) => ({
      title: key("title"),
      count: Number(key("count")),
      levels: list(key("level")),
      size: Number(key("size") || 9),
      kinds: list(key("variant")),
      perPage: key("per-page"),
    })),
  };
  return bookFileOf(form) === file && canShow(form) ? form : undefined;
}

/** Looks up the keys of a table as `table` writes them. Anything else is empty. */
function keysOf(lines: string): (key: string) => string {
  return (key) => {
    const value = new RegExp(`(?:^|\n)${key} = ([^\n]*)`).exec(lines)?.[1] ?? "";
    try {
      return value.startsWith('"') ? String(JSON.parse(value)) : value;
    } catch {
      return "";
    }
  };
}

export const MOST_SECTIONS = 30;

function canShow({ paper, coverColour, sections }: BookForm): boolean {
  const hasChoices = (section: Section) =>
    section.levels.every((level) => isOffered(LEVELS, level)) &&
    section.kinds.every((kind, at) => at < 2 && isOffered(KINDS, kind)) &&
    sizesOf(section).includes(section.size) &&
    isOffered(PER_PAGE, section.perPage);
  return (
    isOffered(BOOK_PAPERS, paper) &&
    /^#[\da-f]{6}$/.test(coverColour) &&
    sections.length <= MOST_SECTIONS &&
    sections.every(hasChoices)
  );
}

/** A message about a line of the form's file, with the section in place of the line. */
export function inTermsOfForm(message: string, file: string): string {
  return message.replace(/^line (\d+): /i, (_, line: string) => {
    const above = file.split("\n").slice(0, Number(line));
    const section = above.filter((text) => text === SECTION.trim()).length;
    return section > 0 ? `section ${section}: ` : "";
  });
}
