/** The real programs, for the page to be compared with. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "@playwright/test";
import { TARGET } from "../build/folders.ts";

export const FIXTURES = join(import.meta.dirname, "../../../fixtures");

/** A file in the folder of the test under way. */
export function scratch(name = ""): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  return join(test.info().outputDir, name);
}

/** Runs a line in a real shell, in that folder, with `cargo build`'s programs. It gives the output. */
export function shell(line: string, { status = 0 } = {}): string {
  const PATH = [join(TARGET, "debug"), process.env.PATH].join(delimiter);
  const options = { cwd: scratch(), env: { PATH }, encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync("sh", ["-c", `${line}\ntest $? = ${status}`], options);
}
