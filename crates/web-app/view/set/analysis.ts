/** What the worker finds out about the draft, the quickest first. */

import { batch, signal } from "@preact/signals";
import {
  type CallOptions,
  call,
  type DraftCheck,
  type DraftCount,
  type DraftRating,
} from "../engine/worker";
import { Task } from "../ui/task";

export interface Effort {
  /** The count is exact up to this. */
  most: number;
  /** For each search. */
  seconds: number;
}

/** After each change. The time limit spares a phone's battery. */
export const QUICK: Effort = { most: 10_000, seconds: 10 };
/** When the setter asks. */
export const PATIENT: Effort = { most: 10_000_000, seconds: Number.POSITIVE_INFINITY };

/** Each part is absent until it is found. */
export interface Findings {
  solutions?: DraftCount;
  candidates?: number[];
  level?: string;
  rating?: DraftRating;
  check?: DraftCheck;
  /** Whether every search has ended with its answer. */
  isComplete?: boolean;
}

export const findings = signal<Findings>({});
/** Those of the puzzle before, which show faintly until the new ones come. */
export const staleFindings = signal<Findings>({});
export const analysis = new Task<void>();

/** A drag or a number of two figures changes the puzzle again within so many milliseconds. */
const PAUSE = 150;

/** Starts afresh on a changed puzzle, and ends the work on the last. */
export function analyse(draft: string): void {
  batch(() => {
    staleFindings.value = { ...staleFindings.peek(), ...findings.peek() };
    findings.value = {};
  });
  void analysis.run(async (options) => {
    await new Promise((resume) => setTimeout(resume, PAUSE));
    options.signal.throwIfAborted();
    await search(draft, QUICK, options);
  });
}

/** Goes on with what the quick searches have left open. */
export function analyseFurther(draft: string): void {
  void analysis.run((options) => search(draft, PATIENT, options));
}

async function search(draft: string, { most, seconds }: Effort, options: Required<CallOptions>) {
  let isComplete = true;
  const learn = async <K extends keyof Findings>(part: K, answer: Promise<Findings[K]>) => {
    const value = await answer;
    options.signal.throwIfAborted();
    if (value === undefined) isComplete = false;
    else findings.value = { ...findings.peek(), [part]: value };
    return value;
  };
  const count = (limit: number) => call("countDraft", [draft, limit, seconds], options);
  const candidates = async () => {
    const bits = await call("draftCandidates", [draft, seconds], options);
    return bits && [...bits];
  };

  const verdict = findings.peek().solutions ?? (await learn("solutions", count(2)));
  if (!verdict) return;
  if (verdict.count > 0 && !findings.peek().candidates) await learn("candidates", candidates());
  if (verdict.count > 1) {
    await learn("solutions", count(most + 1));
  } else {
    if (verdict.count === 1) await learn("level", call("draftLevel", [draft, seconds], options));
    await learn("check", call("checkDraft", [draft, seconds], options));
    if (findings.peek().level) await learn("rating", call("rateDraft", [draft, seconds], options));
  }
  batch(() => {
    findings.value = { ...findings.peek(), isComplete };
    staleFindings.value = {};
  });
}
