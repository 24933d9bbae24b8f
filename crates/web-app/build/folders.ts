import { join, resolve } from "node:path";

/** Cargo's target folder, which takes all that is built. */
export const TARGET = resolve(
  import.meta.dirname,
  "../../..",
  process.env.CARGO_TARGET_DIR ?? "target",
);

/** The built page. */
export const SITE = join(TARGET, "web");
