import { useLayoutEffect, useRef } from "preact/hooks";
import { href } from "../ui/route";
import type { Stop } from "./walk";

/** The items of each technique, in the order of their first. */
export function byTechnique<T>(items: T[], techniqueOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(techniqueOf(item));
    if (group) group.push(item);
    else groups.set(techniqueOf(item), [item]);
  }
  return [...groups.values()];
}

interface Props {
  stops: Stop[];
  at: number;
  onMove: (at: number) => void;
}

/** The techniques of a solve, and the list of its steps. */
export function Path({ stops, at, onMove }: Props) {
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, and not the page with it.
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !row) return;
    const lowest = row.offsetTop + 2 * row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop);
  }, [at]);

  const steps = stops.flatMap(({ step }) => step ?? []);
  if (steps.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Steps</h2>
      <ol class="step-list" aria-label="Steps" ref={list}>
        {steps.map((step, place) => (
          <li key={place}>
            <button
              type="button"
              aria-current={place + 1 === at ? "step" : undefined}
              tabIndex={place + 1 === Math.min(Math.max(at, 1), steps.length) ? 0 : -1}
              onClick={() => onMove(place + 1)}
            >
              <span class="step-number">{place + 1}</span> <strong>{step.title}</strong>{" "}
              <span class="muted">{step.conclusion}</span>
            </button>
          </li>
        ))}
      </ol>
      <h2>Techniques</h2>
      <ul class="row technique-summary" aria-label="Techniques">
        {byTechnique(steps, (step) => step.technique).map((group) => (
          <li key={group[0].technique}>
            <a href={href(`learn/${group[0].technique}`)}>{group[0].title}</a> ×{group.length}
          </li>
        ))}
      </ul>
    </section>
  );
}
