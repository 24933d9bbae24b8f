/** The text or file that a visitor has handed over, and the puzzles in it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { read } from "../engine/read";
import type { PuzzleInfo, Reading } from "../engine/worker";
import { Task } from "./task";
import { toast } from "./toast";

/** The puzzle of a reading that holds nothing else. */
export function onlyPuzzle({ puzzles, problems, hasMore }: Reading): PuzzleInfo | undefined {
  return puzzles.length === 1 && problems.length === 0 && !hasMore ? puzzles[0] : undefined;
}

/** Such as `9×9 jigsaw, killer`. */
export function styleOf({ size, kind }: PuzzleInfo): string {
  return `${size}×${size} ${kind.replace("other", "variant").replaceAll(",", ", ")}`;
}

export class PuzzleSource {
  readonly task = new Task<Reading>();
  /** For each part of a long file up to the present one, how many items come before it. */
  readonly starts = signal([0]);
  private content: string | File = "";

  constructor(readonly onOpen: (puzzle: PuzzleInfo) => void) {}

  get fileName(): string | undefined {
    return this.content instanceof File ? this.content.name : undefined;
  }

  /** What was handed over, as it came. */
  text(): Promise<string> {
    return new Blob([this.content]).text();
  }

  /** Opens the puzzle if there is just one. */
  async take(content: string | File): Promise<void> {
    if (content instanceof File && this.fileName && this.task.busy.peek()) {
      toast(`One file at a time: “${content.name}” was not opened.`, { tone: "warning" });
      return;
    }
    this.content = content;
    this.task.result.value = undefined;
    const reading = await this.turnTo([0]);
    const only = reading && onlyPuzzle(reading);
    if (only) {
      this.task.result.value = undefined;
      this.onOpen(only);
    }
  }

  next({ puzzles, problems }: Reading): void {
    const starts = this.starts.peek();
    this.turnTo([...starts, (starts.at(-1) ?? 0) + puzzles.length + problems.length]);
  }

  previous(): void {
    this.turnTo(this.starts.peek().slice(0, -1));
  }

  private async turnTo(starts: number[]): Promise<Reading | undefined> {
    const reading = await this.task.run((options) => read(this.content, options, starts.at(-1)));
    if (reading) this.starts.value = starts;
    return reading;
  }
}

/** Takes what is pasted anywhere but in a field. */
export function usePaste(take: (content: string | File) => void): void {
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      if (target instanceof Element && target.closest("textarea, input[type=text]")) return;
      const content = clipboardData?.getData("text") || clipboardData?.files[0];
      if (content) take(content);
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [take]);
}
