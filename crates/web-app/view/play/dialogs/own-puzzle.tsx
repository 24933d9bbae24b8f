import { useLayoutEffect } from "preact/hooks";
import { isSave } from "../../engine/page";
import { play, playSave } from "../../game/session";
import { Dialog } from "../../ui/dialog";
import { OpenPuzzle } from "../../ui/open-puzzle";
import { PuzzleSource } from "../../ui/puzzle-source";
import { closeDialog, show } from "../state";

const source = new PuzzleSource(async ({ text }) => {
  const whole = await source.text();
  closeDialog();
  if (isSave(whole)) playSave(whole);
  else play(text);
});

/** Opens what was pasted. The dialog stays if there is a choice to make, or a problem. */
export function openPasted(content: string | File): void {
  show("own");
  source.take(content);
}

export function OwnPuzzleDialog() {
  useLayoutEffect(() => () => source.task.cancel(), []);
  return (
    <Dialog open title="Your own puzzle" onClose={closeDialog}>
      <OpenPuzzle source={source} />
    </Dialog>
  );
}
