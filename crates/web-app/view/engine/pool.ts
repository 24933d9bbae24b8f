/** Lends each call a worker of its own, so that a long one holds up no other. */

/** More than a screen needs at once. It only keeps a burst of calls from using up the memory. */
const MOST_AT_WORK = 6;
const MOST_IDLE = 2;

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let atWork = 0;

export async function borrow(): Promise<Worker> {
  if (atWork < MOST_AT_WORK) atWork += 1;
  else await new Promise<void>((resume) => waiting.push(resume));
  return idle.pop() ?? new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
}

/** Takes a worker back. One that is not `reusable` is ended, with whatever it is doing. */
export function giveBack(worker: Worker, reusable: boolean): void {
  if (reusable && idle.length < MOST_IDLE) idle.push(worker);
  else worker.terminate();
  const next = waiting.shift();
  if (next) next();
  else atWork -= 1;
}
