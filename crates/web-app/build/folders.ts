import { readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";

/** Cargo's target folder, which takes all that is built. */
export const TARGET = resolve(
  import.meta.dirname,
  "../../..",
  process.env.CARGO_TARGET_DIR ?? "target",
);

/** The built page. */
export const SITE = join(TARGET, "web");

/** The files in a folder and below it, as relative addresses. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}
