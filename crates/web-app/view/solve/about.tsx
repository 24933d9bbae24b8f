import { Gamepad2, Pencil, Printer, RotateCcw } from "lucide-preact";
import { Rules } from "../board/rules";
import type { ShownPuzzle } from "../engine/worker";
import { LinkButton } from "../ui/button";
import { Notice } from "../ui/notice";
import { styleOf } from "../ui/puzzle-source";
import { absolute, href } from "../ui/route";
import { LinkField } from "../ui/share";
import { capitalised, counted } from "../ui/words";
import { solveLink, typingLink } from "./address";

/** The signs that the puzzle is not all that its setter meant. They go with every verdict. */
export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {warnings.map((warning) => (
        <p key={warning}>{capitalised(warning)}.</p>
      ))}
    </Notice>
  );
}

interface Props {
  shown: ShownPuzzle;
  /** What the board shows. */
  position?: string;
  canBeWon?: boolean;
}

/** The puzzle's rules, and where else to take it. */
export function About({ shown, position, canBeWon = true }: Props) {
  const { info, picture } = shown;
  const { puzzleText, author, rules } = info;
  const here = position ?? info.text;
  const isPlain = info.kind === "classic" && !info.title && !rules;
  return (
    <section class="card stack" aria-label="The puzzle">
      {info.title && <h2>{info.title}</h2>}
      <p>
        <strong>{styleOf(info)}</strong>, {counted(info.givens, "given")}
        {author && `, by ${author}`}
      </p>
      {rules && <p class="setters-rules">{rules}</p>}
      <Rules rules={picture.rules} />
      <div class="row">
        {canBeWon && (
          <LinkButton small icon={Gamepad2} href={href("play", { puzzle: here })}>
            {here === puzzleText ? "Play it" : "Play from here"}
          </LinkButton>
        )}
        <LinkButton
          small
          icon={Pencil}
          href={isPlain ? typingLink(picture.givens) : href("set", { puzzle: puzzleText })}
        >
          Edit
        </LinkButton>
        <LinkButton small icon={Printer} href={href("print", { puzzle: puzzleText })}>
          Print
        </LinkButton>
        {info.isBegun && (
          <LinkButton small icon={RotateCcw} href={solveLink(puzzleText)}>
            Start from the givens
          </LinkButton>
        )}
      </div>
      <LinkField label="Link to the puzzle" url={absolute(solveLink(puzzleText))} />
      {here !== puzzleText && (
        <LinkField label="Link to this position" url={absolute(solveLink(here))} />
      )}
    </section>
  );
}
