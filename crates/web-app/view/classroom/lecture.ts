/** A search that can be shown at any step. */

import { batch, computed, signal } from "@preact/signals";
import { classroomFrame, classroomPicture, type Picture, type SearchPoint } from "../engine/page";
import { type CallOptions, call } from "../engine/worker";

/**
 * The steps between two kept points. A frame is found from the point before it, so this is the most
 * work that the page's own thread does for one: a few milliseconds.
 */
const INTERVAL = 250_000;
const POINTS_IN_A_CALL = 40;

export const MOST_STEPS = 1_000_000_000;

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 25, 100, 1000, 10_000, 100_000, 1e6, 1e7];

export class Lecture {
  readonly picture: Picture;
  readonly step = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal(2);
  /** The furthest point that is known. Unless it is still searching, that is the end. */
  readonly last;
  readonly frame = computed(() => this.frameAt(this.step.value));

  /** One after each `INTERVAL` steps. */
  private readonly points: SearchPoint[];
  /** A task aborts its signal however it ends. */
  private counting?: AbortSignal;

  constructor(readonly givens: Uint8Array) {
    this.picture = classroomPicture(givens);
    const { point } = classroomFrame(givens, INTERVAL);
    this.points = [point];
    this.last = signal(point);
  }

  get canCount(): boolean {
    return this.last.value.status === "searching" && this.last.value.steps < MOST_STEPS;
  }

  /** Runs the search in the worker, until it ends or reaches `MOST_STEPS`. */
  async count({ signal }: CallOptions): Promise<void> {
    this.counting = signal;
    while (this.canCount) {
      const from = this.last.peek();
      const count = Math.min(POINTS_IN_A_CALL, (MOST_STEPS - from.steps) / INTERVAL);
      const points = await call("classroomPoints", [this.givens, from, INTERVAL, count], {
        signal,
      });
      this.points.push(...points);
      this.last.value = points.at(-1) ?? from;
    }
  }

  /** Pauses at a step, or at the nearest that is known. */
  go(step: number): void {
    batch(() => {
      this.isPlaying.value = false;
      this.step.value = Math.max(0, Math.min(step, this.last.peek().steps));
    });
  }

  move(steps: number): void {
    this.go(this.step.peek() + steps);
  }

  /** At the end, it plays from the start. */
  playOrPause(): void {
    if (!this.isPlaying.peek() && this.isOver()) this.step.value = 0;
    this.isPlaying.value = !this.isPlaying.peek() && !this.isOver();
  }

  changeSpeed(notches: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + notches] ?? this.speed.peek();
  }

  /** Plays on the browser's frames, until the function that it gives is called. */
  animate(): () => void {
    // The first step shows at once.
    let [due, before] = [1, performance.now()];
    const draw = (now: number) => {
      // Time in a hidden tab, or on a frame that ran late, is not made up for.
      due += (Math.max(0, Math.min(now - before, 100)) / 1000) * this.speed.peek();
      this.step.value = Math.min(this.step.peek() + Math.floor(due), this.last.peek().steps);
      [due, before] = [due % 1, now];
      if (this.isOver()) this.isPlaying.value = false;
      else request = requestAnimationFrame(draw);
    };
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }

  /** Playing waits for the count, if it catches up with that. */
  private isOver(): boolean {
    const willGrow = this.canCount && this.counting?.aborted === false;
    return this.step.peek() === this.last.peek().steps && !willGrow;
  }

  /** The step itself is always taken anew, which shows why it is made. */
  private frameAt(step: number) {
    const from = this.points[Math.ceil(step / INTERVAL) - 2];
    return classroomFrame(this.givens, step - (from?.steps ?? 0), from);
  }
}
