/** Calls the large WebAssembly module, on other threads. */

import { compileOnce } from "./compile";
import { downloadPacked } from "./download";
import { DownloadError } from "./failure";
import { borrow, giveBack } from "./pool";
import type { Outcome, Progress, Reply, Request } from "./protocol";
import type * as wasm from "./wasm/worker";
import url from "./wasm/worker_bg.xz?url";

export type * from "./wasm/worker";
export type { Progress };

type Exports = Omit<typeof wasm, "default" | "initSync">;
type ArgumentsOf<F> = F extends (...args: infer A extends unknown[]) => unknown ? A : never;
type ResultOf<F> = F extends (...args: never) => infer R ? R : never;

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Fetches the module, which all workers share. The first call does so too. */
export const loadWorkerModule = compileOnce(() => downloadPacked(url));

/** Runs an export of `src/bin/worker`. It rejects with words for the visitor, or the signal's reason. */
export async function call<Name extends keyof Exports>(
  name: Name,
  args: ArgumentsOf<Exports[Name]>,
  options: CallOptions = {},
): Promise<ResultOf<Exports[Name]>> {
  const module = await loadWorkerModule();
  const worker = await borrow();
  let reusable = true;
  try {
    options.signal?.throwIfAborted();
    reusable = false;
    const outcome = await exchange(worker, { module, name, args }, options);
    reusable = !outcome.spent;
    if (outcome.kind === "error") throw new Error(outcome.message);
    return outcome.value as ResultOf<Exports[Name]>;
  } finally {
    giveBack(worker, reusable);
  }
}

function exchange(worker: Worker, request: Request, options: CallOptions): Promise<Outcome> {
  const { signal, onProgress } = options;
  const over = new AbortController();
  const untilOver = { signal: over.signal };
  return new Promise<Outcome>((resolve, reject) => {
    const receive = ({ data }: MessageEvent<Reply>) =>
      data.kind === "progress" ? onProgress?.(data) : resolve(data);
    worker.addEventListener("message", receive, untilOver);
    // The script catches all that it throws, so an error means that it did not load.
    worker.addEventListener("error", (event) => reject(new DownloadError(event)), untilOver);
    signal?.addEventListener("abort", () => reject(signal.reason), untilOver);
    worker.postMessage(request);
  }).finally(() => over.abort());
}
