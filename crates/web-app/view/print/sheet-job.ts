/** What the form for sheets holds, and the job that it comes to. */

import { call, type SheetLook } from "../engine/worker";
import type { Order } from "./choices";
import { path, printCommand, quote } from "./command";
import { bytesOf, type Job } from "./job";

export const MOST_ON_SHEETS = 1000;

/** A longer text is not spelt out in the command. */
const LONGEST_IN_COMMAND = 2000;

const NAME = "sudoku.pdf";

export interface SheetForm extends Order, SheetLook {
  seed: string;
  isOwn: boolean;
  /** The visitor's own puzzles. */
  own: string | File;
}

export function sheetJob(form: SheetForm): Job {
  const { title, paper, perPage, solutions, count, size, seed, own } = form;
  const look = { title, paper, perPage, solutions };
  const flags = {
    "--title": title,
    "--paper": paper,
    "--per-page": perPage,
    "--solutions": solutions,
    "-o": NAME,
  };
  if (form.isOwn) {
    return {
      name: NAME,
      ...reading(own, (input) => printCommand(input, flags)),
      run: async (fonts, options) => {
        if (typeof own === "string" && !own.trim()) {
          throw new Error("Paste your puzzles, or choose a file.");
        }
        const bytes = await bytesOf(new Blob([own]));
        return call("printOwnPuzzles", [fonts, look, bytes, MOST_ON_SHEETS], options);
      },
    };
  }
  const [level, variant] = [form.levels.join(","), form.kinds.join(",")];
  const order = { count, level, size, variant, seed };
  const orderFlags = {
    "-n": count,
    "--level": level,
    "--size": size !== 9 && size,
    "--variant": variant,
    "--seed": seed,
  };
  return {
    name: NAME,
    command: printCommand(undefined, { ...orderFlags, ...flags }),
    run: (fonts, options) => call("printNewPuzzles", [fonts, look, order], options),
  };
}

/** The command that reads the visitor's own puzzles. */
function reading(own: string | File, command: (input: string) => string) {
  if (own instanceof File) return { command: command(path(own.name)) };
  if (own.length > LONGEST_IN_COMMAND) {
    return { command: command("puzzles.txt"), needs: "Save your puzzles as puzzles.txt first." };
  }
  return { command: `printf '%s\\n' ${quote(own)} | ${command("-")}` };
}
