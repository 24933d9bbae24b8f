/** What the coach says during an exercise, and after it. */

import { StepWords } from "../board/step-words";
import type { ListedTechnique } from "../engine/page";
import type { ExerciseHint, MoveFeedback, StepWords as Words } from "../engine/worker";
import { Notice } from "../ui/notice";

const VERDICTS = {
  right: ["success", "Right!"],
  partly: ["info", "Partly done."],
  otherTechnique: ["warning", "True, but not by this technique."],
  wrong: ["danger", "Wrong."],
} as const;

interface Props {
  technique: ListedTechnique;
  feedback: MoveFeedback | undefined;
  hint: ExerciseHint | undefined;
  /** Which of the hints it is. */
  count: string;
}

export function Guidance({ technique, feedback, hint, count }: Props) {
  if (feedback) {
    const [tone, headline] = VERDICTS[feedback.verdict];
    return (
      <Notice tone={tone}>
        <strong>{headline}</strong> {feedback.words}
      </Notice>
    );
  }
  return (
    <Notice>
      <strong>{hint ? `Hint ${count}.` : "Find the move."}</strong>{" "}
      {hint?.words ?? technique.summary}
    </Notice>
  );
}

/** A forcing chain of the player's own is right without being written out, so it has no step. */
export function Outcome({ isRight, step }: { isRight: boolean; step?: Words | null }) {
  const [tone, headline] = isRight ? VERDICTS.right : (["info", "The answer"] as const);
  return (
    <Notice tone={tone}>
      <strong>{headline}</strong>
      {step && <StepWords step={step} />}
    </Notice>
  );
}
