import type { GameView, Picture } from "../../engine/page";
import { positionText, puzzleText } from "../../game/session";
import { SettingsForm } from "../../game/settings-form";
import { Dialog } from "../../ui/dialog";
import { absolute, href } from "../../ui/route";
import { LinkField } from "../../ui/share";
import { PuzzleRules } from "../about";
import { closeDialog, dialog } from "../state";
import { headingOf } from "../words";
import { KeysDialog } from "./keys";
import { MenuDialog } from "./menu";
import { NewGameDialog } from "./new-game";
import { OwnPuzzleDialog } from "./own-puzzle";
import "./dialogs.css";

/** The dialog that is open, if any. */
export function Dialogs({ view, picture }: { view?: GameView; picture?: Picture }) {
  if (dialog.value === "new") return <NewGameDialog />;
  if (dialog.value === "own") return <OwnPuzzleDialog />;
  if (!view || !picture) return null;
  switch (dialog.value) {
    case "menu":
      return <MenuDialog isOver={view.status !== "playing"} />;
    case "keys":
      return <KeysDialog size={view.size} />;
    case "share":
      return <ShareDialog isOver={view.status !== "playing"} />;
    case "rules":
      return <RulesDialog view={view} picture={picture} />;
    case "settings":
      return (
        <Dialog open title="Settings" onClose={closeDialog}>
          <SettingsForm />
        </Dialog>
      );
    case undefined:
      return null;
  }
}

function RulesDialog({ view, picture }: { view: GameView; picture: Picture }) {
  const { name, details } = headingOf(view.about);
  return (
    <Dialog open title="Rules" onClose={closeDialog}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="stack" tabIndex={0}>
        <div>
          <h3>{name}</h3>
          <p class="muted">{details}</p>
        </div>
        <PuzzleRules about={view.about} picture={picture} />
      </div>
    </Dialog>
  );
}

function ShareDialog({ isOver }: { isOver: boolean }) {
  const link = (puzzle: string) => absolute(href("play", { puzzle }));
  const [puzzle, position] = [puzzleText(), positionText()];
  return (
    <Dialog open title="Share" onClose={closeDialog}>
      <LinkField label="The puzzle" url={link(puzzle)} hint="It opens at the start." />
      {!isOver && position !== puzzle && (
        <LinkField
          label="Your position"
          url={link(position)}
          hint="It opens with your digits and notes."
        />
      )}
    </Dialog>
  );
}
