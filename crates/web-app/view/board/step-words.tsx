import type { StepWords as Words } from "../engine/worker";
import "./step-words.css";

/** The argument of a step, a paragraph for each of its lines, and then its conclusion. */
export function StepWords({ step }: { step: Words }) {
  return (
    <div class="step-words">
      {step.reason.split("\n").map((line, at) => (
        <p key={at} style={{ "--indent": line.length - line.trimStart().length }}>
          {line}
        </p>
      ))}
      <p>
        <strong>{step.conclusion}</strong>
      </p>
    </div>
  );
}
