import { ArrowLeftRight, Check, Delete, PencilRuler, Trash2, X } from "lucide-preact";
import { Keypad, keepFocus } from "../board/keypad";
import type { EditorCommand, SelectedClue } from "../engine/page";
import { Button, IconButton } from "../ui/button";
import { ToneIcon } from "../ui/notice";
import { capitalised } from "../ui/words";
import { act, command, picture, view } from "./editor";

const type = (digit: number) => act((editor) => editor.digit(digit));
const pressing = (name: EditorCommand) => ({
  small: true,
  onMouseDown: keepFocus,
  onClick: () => command(name),
});

/** What to do next or what is selected, and the keys for it. */
export function Hand() {
  const { selected, isDrawing, regions } = view.value;
  return (
    <section class="set-hand" aria-label="Drawing">
      <div class="set-prompt">
        <Prompt />
        {isDrawing && (
          <>
            <IconButton icon={X} label="Cancel" {...pressing("cancel")} />
            <Button variant="primary" icon={Check} {...pressing("finish")}>
              Done
            </Button>
          </>
        )}
        {selected && !isDrawing && <ClueButtons selected={selected} />}
      </div>
      {regions ? (
        <div class="row">
          <Button {...pressing("usualBoxes")}>Usual boxes</Button>
          <Button {...pressing("noRegions")}>No regions</Button>
        </div>
      ) : selected?.value?.range ? (
        <NumberPad />
      ) : (
        <Keypad picture={picture.value} onDigit={type} onErase={() => command("backspace")} />
      )}
    </section>
  );
}

function Prompt() {
  const { selected, clues, isDrawing, isRefused, report, prompt, regionFault, regions } =
    view.value;
  const clue = clues[selected?.at ?? -1];
  const fault = isRefused ? report : regions && !isDrawing && regionFault;
  if (fault) {
    return (
      <p class="set-fault">
        <ToneIcon tone="warning" />
        {fault}
      </p>
    );
  }
  if (!clue || isDrawing) return <p class="muted">{prompt}</p>;
  const value = selected?.value;
  const wanted = value?.range ? `, ${value.range.join(" to ")}` : "";
  return (
    <p>
      <strong>{capitalised(clue.name)}</strong>
      <small class={clue.fault ? "set-fault" : "muted"}>
        {clue.fault ?? (value ? `Type its ${value.name.toLowerCase()}${wanted}.` : "")}
      </small>
    </p>
  );
}

function ClueButtons({ selected }: { selected: SelectedClue }) {
  return (
    <>
      {selected.canReverse && (
        <IconButton icon={ArrowLeftRight} label="Reverse" {...pressing("reverse")} />
      )}
      {selected.canReshape && (
        <IconButton icon={PencilRuler} label="Change its cells" {...pressing("reshape")} />
      )}
      <IconButton icon={Trash2} label="Erase the clue" {...pressing("erase")} />
    </>
  );
}

/** A total needs a zero, and all ten figures in a grid of any size. */
function NumberPad() {
  return (
    <fieldset class="keypad set-figures" aria-label="Figures">
      {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((figure) => (
        <button
          key={figure}
          type="button"
          class="key"
          onMouseDown={keepFocus}
          onClick={() => type(figure)}
        >
          <span class="symbol">{figure}</span>
        </button>
      ))}
      <button
        type="button"
        class="key erase"
        aria-label="Backspace"
        onMouseDown={keepFocus}
        onClick={() => command("backspace")}
      >
        <Delete />
      </button>
    </fieldset>
  );
}
