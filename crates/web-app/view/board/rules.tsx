import type { RuleText } from "../engine/page";
import { viewBoxOf } from "./geometry";
import { Inks } from "./ink";
import "./ink.css";
import "./rules.css";

/** The rules of a picture in words, each kind of line with a sample. */
export function Rules({ rules }: { rules: readonly RuleText[] }) {
  return (
    <ul class="rules">
      {rules.map(({ name, text, sample, sampleBounds, look }) => (
        <li key={name + text}>
          {sample.length > 0 && (
            <svg class={look} viewBox={viewBoxOf(sampleBounds)} aria-hidden="true">
              <Inks inks={sample} />
            </svg>
          )}
          <strong>{name}</strong>
          {text}
        </li>
      ))}
    </ul>
  );
}
