/** A document to make, as a form describes it. */

import { downloadPacked } from "../engine/download";
import fontsUrl from "../engine/wasm/fonts.xz?url";
import type { CallOptions, Printed } from "../engine/worker";

export interface Job {
  /** The name of the PDF. */
  name: string;
  /** What makes the same PDF in a terminal, and what must be at hand for that. */
  command: string;
  needs?: string;
  /** Rewords the place at the start of a warning or an error. */
  reword?: (message: string) => string;
  run(fonts: Uint8Array, options: CallOptions): Promise<Printed>;
}

export interface Made {
  job: Job;
  printed: Printed;
}

let fonts: Uint8Array | undefined;

/** The fonts are no part of the worker's module, for which every hint waits. */
export async function make(job: Job, options: CallOptions): Promise<Made> {
  fonts ??= new Uint8Array(await downloadPacked(fontsUrl));
  try {
    return { job, printed: await job.run(fonts, options) };
  } catch (error) {
    if (error instanceof Error && job.reword) throw new Error(job.reword(error.message));
    throw error;
  }
}

/** The bytes of a file, cut short well past what the engine takes, which then names its limit. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, 16 << 20).arrayBuffer());
}

export function randomSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}
