import { batch, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine/failure";
import type { CallOptions, Progress } from "../engine/worker";

type Work<T> = (options: Required<CallOptions>) => Promise<T>;

/** Slow work that a screen shows. Only its latest run counts. */
export class Task<T> {
  readonly busy = signal(false);
  readonly progress = signal<Progress>();
  /** Why the latest run failed. */
  readonly error = signal<string>();
  /** The last result. It stays during a run, so that the screen does not flicker. */
  readonly result = signal<T>();

  private running?: AbortController;
  private work?: Work<T>;

  /** Cancels the run before. It gives `undefined` if this one fails or is cancelled. */
  async run(work: Work<T>): Promise<T | undefined> {
    const running = new AbortController();
    batch(() => {
      this.cancel();
      this.busy.value = true;
    });
    this.running = running;
    this.work = work;
    const onProgress = (progress: Progress) => {
      if (!running.signal.aborted) this.progress.value = progress;
    };
    let result: T | undefined;
    let error: string | undefined;
    try {
      result = await work({ signal: running.signal, onProgress });
    } catch (thrown) {
      error = messageOf(thrown);
    }
    if (running.signal.aborted) return undefined;
    batch(() => {
      this.cancel();
      this.result.value = result;
      this.error.value = error;
    });
    return result;
  }

  /** Ends the run, and takes away its error. */
  cancel(): void {
    this.running?.abort();
    batch(() => {
      this.busy.value = false;
      this.progress.value = undefined;
      this.error.value = undefined;
    });
  }

  async retry(): Promise<T | undefined> {
    return this.work && this.run(this.work);
  }
}

/** A task that ends with its component. */
export function useTask<T>(): Task<T> {
  const [task] = useState(() => new Task<T>());
  useEffect(() => () => task.cancel(), [task]);
  return task;
}
