/** The solve from one position, as far as it has arrived. */

import { batch, signal } from "@preact/signals";
import { call, type Frame, type OpenStep, type PlayerMistake } from "../engine/worker";
import { Task } from "../ui/task";
import { solveLink } from "./address";

/** A frame with the link that leads to it. */
export interface Stop extends Frame {
  link: string;
}

const MOST_KEPT = 12;

/** The latest walks, so that Back finds them as they were. */
const kept = new Map<string, Walk>();

export class Walk {
  /** The steps in order, and at last the full grid. */
  readonly stops = signal<Stop[]>([]);
  readonly mistake = signal<PlayerMistake>();
  /** The position from which the solve goes on, unless it is through. */
  readonly rest = signal<string>();
  readonly task = new Task<void>();

  private constructor(
    readonly start: string,
    readonly techniques: string,
    /** The steps that led to `start`, if the visitor came by a step of their own choice. */
    readonly earlier: Stop[],
  ) {
    this.stops.value = earlier;
    this.rest.value = start;
  }

  static of(start: string, techniques: string): Walk {
    return kept.get(solveLink(start, techniques)) ?? new Walk(start, techniques, []).keep();
  }

  /** Takes another step than that of `stops[at]`, and gives the link to the walk that follows. */
  branch(at: number, { step, marks, after }: OpenStep): string {
    const stops = this.stops.peek().slice(0, at + 1);
    const earlier = stops.map((stop, place) =>
      place < at ? stop : { ...stop, step, position: { ...stop.position, marks } },
    );
    new Walk(after, this.techniques, earlier).keep();
    return solveLink(after, this.techniques, 1);
  }

  /** Gives the link to a walk that goes on from `stops[at]` with other techniques. */
  changeTechniques(at: number, techniques: string): string {
    const stops = this.stops.peek();
    const start = stops[at]?.text ?? this.start;
    new Walk(start, techniques, stops.slice(0, at)).keep();
    return solveLink(start, techniques, 1);
  }

  /** Fetches the parts that are missing, until it is cancelled. */
  resume(): void {
    this.task.run(async (options) => {
      for (let from = this.rest.peek(); from; from = this.rest.peek()) {
        const { frames, rest, mistake } = await call("walkPart", [from, this.techniques], options);
        const before = this.stops.peek();
        const first = before.length - this.earlier.length + 1;
        const link = (at: number) => solveLink(this.start, this.techniques, first + at);
        batch(() => {
          this.stops.value = [...before, ...frames.map((it, at) => ({ ...it, link: link(at) }))];
          this.rest.value = rest ?? undefined;
          this.mistake.value = mistake ?? undefined;
        });
      }
    });
  }

  private keep(): this {
    const key = solveLink(this.start, this.techniques);
    kept.delete(key);
    kept.set(key, this);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    return this;
  }
}
