import { Eraser, Hash, type LucideIcon, Puzzle, ToggleRight } from "lucide-preact";
import { viewBoxOf } from "../board/geometry";
import { InkMark } from "../board/ink";
import { palette } from "./editor";
import "./tools.css";

const PLAIN: Record<string, LucideIcon> = { Givens: Hash, Regions: Puzzle, Eraser };

/** One of the tool's clues as the board draws it, or a symbol if it has none. */
export function ToolIcon({ name }: { name: string | null }) {
  const example = palette.tools.find((tool) => tool.name === name)?.example;
  if (!example) {
    const Icon = PLAIN[name ?? ""] ?? ToggleRight;
    return <Icon class="set-icon" />;
  }
  const [{ under, over }, bounds] = example;
  return (
    <span class="set-icon set-example">
      <svg viewBox={viewBoxOf(bounds)} aria-hidden="true">
        {[...under, ...over].map(({ ink, look }, at) => (
          <InkMark key={at} ink={ink} look={look} />
        ))}
      </svg>
    </span>
  );
}
