/** The one reader of pasted text, files and links. */

import { type CallOptions, call, type Reading } from "./worker";

/** What a source holds, after its first `skip` puzzles and problems. It rejects if that is too large. */
export async function read(
  source: string | Blob,
  options?: CallOptions,
  skip = 0,
): Promise<Reading> {
  const blob = typeof source === "string" ? new Blob([source]) : source;
  await call("checkInputSize", [blob.size], options);
  return call("readPuzzles", [new Uint8Array(await blob.arrayBuffer()), skip], options);
}
