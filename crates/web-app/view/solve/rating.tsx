import { CircleCheck } from "lucide-preact";
import { call } from "../engine/worker";
import { Answer, useAnswer } from "../ui/answer";
import { href } from "../ui/route";
import { capitalised } from "../ui/words";

/** The verdict on a puzzle with one solution. */
export function Rating({ puzzle }: { puzzle: string }) {
  const rating = useAnswer(puzzle, (options) => call("ratePuzzle", [puzzle], options));
  return (
    <div class="row rating">
      <span class="badge success" role="status">
        <CircleCheck />
        One solution
      </span>
      <Answer task={rating} label="Rating" again="Rate it">
        {({ level, rating: number, hardest }) => (
          <>
            <span class="badge info">
              {capitalised(level)} {number}
            </span>
            {hardest && (
              <span class="muted hardest">
                <span>Hardest rated step: </span>
                <a href={href(`learn/${hardest[0]}`)}>{hardest[1]}</a>
              </span>
            )}
          </>
        )}
      </Answer>
    </div>
  );
}
