import { CalendarDays, FolderOpen } from "lucide-preact";
import type { Setting } from "../../engine/page";
import { choose, dailyGame, newGame, settings } from "../../game/session";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import { Segmented } from "../../ui/segmented";
import { capitalised } from "../../ui/words";
import { closeDialog, focusBoard, isPaused, show } from "../state";

function choiceOf(setting: Setting, labelOf: (value: string) => string) {
  const { value, values } = settings.value[setting];
  const options = values.map((value) => ({ value, label: labelOf(value) }));
  return { value, options, onChange: (chosen: string) => choose(setting, chosen) };
}

function variantName(kinds: string): string {
  return capitalised(kinds.replace("xv", "XV").replaceAll(",", " and "));
}

function begin(deal: () => void) {
  closeDialog();
  isPaused.value = false;
  deal();
  focusBoard();
}

export function NewGameDialog() {
  const actions = (
    <>
      <Button icon={CalendarDays} onClick={() => begin(dailyGame)}>
        Daily puzzle
      </Button>
      <Button variant="primary" onClick={() => begin(newGame)}>
        Start
      </Button>
    </>
  );
  return (
    <Dialog open title="New game" onClose={closeDialog} actions={actions}>
      <div class="form-grid">
        <Select label="Variant" {...choiceOf("variant", variantName)} />
        <Select label="Size" {...choiceOf("size", (size) => `${size}×${size}`)} />
      </div>
      <div class="play-levels">
        <Segmented label="Level" {...choiceOf("level", capitalised)} />
      </div>
      <p class="muted play-small">
        The daily puzzle is the same for everyone who makes the same choices. A game that you have
        begun waits under Games.
      </p>
      <Button icon={FolderOpen} onClick={() => show("own")}>
        Open a puzzle of your own
      </Button>
    </Dialog>
  );
}
