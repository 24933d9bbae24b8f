import { Trash2 } from "lucide-preact";
import type { ClueRow } from "../engine/page";
import { Button, IconButton } from "../ui/button";
import { capitalised, counted } from "../ui/words";
import { findings } from "./analysis";
import { focusBoard } from "./canvas";
import { act, command, picture, view } from "./editor";
import { ToolIcon } from "./tool-icon";

/** Each clue, to select or erase, with what the check says of it. */
export function Clues() {
  const { clues, selected } = view.value;
  const { check, solutions } = findings.value;
  const named = new Set(check?.parts.map((part) => part.clue));
  const givens = picture.value.givens.filter(Boolean).length;

  const badge = ({ tool, fault }: ClueRow, at: number) => {
    if (named.has(at) && solutions?.count === 0) return <span class="badge danger">clashes</span>;
    if (fault) return <span class="badge warning">to mend</span>;
    if (named.has(at)) return <span class="badge">spare</span>;
    return !tool && <span class="badge info">not drawn</span>;
  };
  const select = (at: number) => {
    act((editor) => editor.select(at));
    focusBoard();
  };
  const erase = (at: number) => {
    act((editor) => editor.select(at));
    command("erase");
  };

  return (
    <section class="card stack" aria-labelledby="set-clues">
      <h2 id="set-clues">Clues</h2>
      <p class="muted">
        {counted(givens, "given")} and {counted(clues.length, "other clue")}
      </p>
      {clues.length > 0 && (
        <ul class="set-list">
          {clues.map((clue, at) => (
            <li key={at}>
              <Button
                small
                variant="plain"
                pressed={selected?.at === at}
                onClick={() => select(at)}
              >
                <ToolIcon name={clue.tool} />
                <span>{capitalised(clue.name)}</span>
                {badge(clue, at)}
              </Button>
              <IconButton
                small
                icon={Trash2}
                label={`Erase ${clue.name}`}
                onClick={() => erase(at)}
              />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
