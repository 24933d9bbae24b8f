import { Eye, EyeOff } from "lucide-preact";
import type { DraftCount } from "../engine/worker";
import { IconButton } from "../ui/button";
import { type Tone, ToneIcon } from "../ui/notice";
import { capitalised, counted } from "../ui/words";
import { analysis, findings, staleFindings } from "./analysis";

interface Props {
  showsCandidates: boolean;
  onShowCandidates: (shows: boolean) => void;
}

/** A count that has reached its limit is one more than the cap. */
function solutionsInWords({ count, isExact }: DraftCount): string {
  if (!isExact) return `More than ${count > 2 ? counted(count - 1, "solution") : "one solution"}`;
  return ["No solution", "One solution"][count] ?? counted(count, "solution");
}

/** One line beside the board: the number of solutions, and the level. */
export function Verdict({ showsCandidates, onShowCandidates }: Props) {
  const isBusy = analysis.busy.value;
  const isStale = isBusy && !findings.value.solutions;
  const { solutions, level, rating } = isStale ? staleFindings.value : findings.value;
  const tones: Tone[] = ["danger", "success"];
  const tone = solutions || isBusy ? (tones[solutions?.count ?? -1] ?? "info") : "warning";
  const unknown = isBusy ? "Searching…" : "Solutions not known";
  return (
    <div class={`set-verdict ${tone}`} data-stale={isStale}>
      <ToneIcon tone={tone} />
      <p role="status" aria-busy={isBusy} aria-label="Verdict">
        <strong>{solutions ? solutionsInWords(solutions) : unknown}</strong>
        {solutions?.count === 1 && level && ` · ${capitalised(level)} ${rating?.rating ?? ""}`}
      </p>
      {isBusy && <span class="spinner" />}
      <IconButton
        small
        icon={showsCandidates ? Eye : EyeOff}
        label="Show the true candidates"
        pressed={showsCandidates}
        onClick={() => onShowCandidates(!showsCandidates)}
      />
    </div>
  );
}
