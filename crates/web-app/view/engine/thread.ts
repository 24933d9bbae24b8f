/** The script of a worker: it runs one export of the large WebAssembly module at a time. */

import { messageOf } from "./failure";
import type { Outcome, Reply, Request } from "./protocol";
import * as wasm from "./wasm/worker";

/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const MEMORY_TO_KEEP = 128 << 20;

const reply = (message: Reply) => postMessage(message);

// `src/bin/worker/progress.rs` calls it.
Object.assign(globalThis, {
  reportProgress: (done: number, total: number) => reply({ kind: "progress", done, total }),
});

addEventListener("message", ({ data }: MessageEvent<Request>) => reply(run(data)));

function run({ module, name, args }: Request): Outcome {
  try {
    const { memory } = wasm.initSync({ module });
    const value: unknown = Reflect.apply(Reflect.get(wasm, name), undefined, args);
    return { kind: "result", value, spent: memory.buffer.byteLength > MEMORY_TO_KEEP };
  } catch (error) {
    // Rust returns its errors as plain ones. Any other kind has cut it off halfway.
    const spent = error instanceof Error && error.constructor !== Error;
    const message = spent
      ? `The work stopped: it ran out of memory, or met a fault in the program (${error.message}).`
      : messageOf(error);
    return { kind: "error", message, spent };
  }
}
