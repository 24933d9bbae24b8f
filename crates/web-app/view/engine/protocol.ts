/** The messages between the view and a worker. */

export interface Progress {
  done: number;
  total: number;
}

export interface Request {
  module: WebAssembly.Module;
  name: string;
  args: unknown[];
}

/** The last message of a call. A worker that is `spent` must not be used again. */
export type Outcome =
  | { kind: "result"; value: unknown; spent: boolean }
  | { kind: "error"; message: string; spent: boolean };

export type Reply = Outcome | ({ kind: "progress" } & Progress);
