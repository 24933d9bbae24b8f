import {
  BookOpen,
  Download,
  Eraser,
  Keyboard,
  Lightbulb,
  type LucideIcon,
  PaintBucket,
  PencilLine,
  PencilRuler,
  Printer,
  Rewind,
  RotateCcw,
  Settings,
  Share2,
} from "lucide-preact";
import type { Command } from "../../engine/page";
import { act, exportGame } from "../../game/session";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { handTo } from "../about";
import { closeDialog, focusBoard, isPaused, show } from "../state";

type Item = [label: string, icon: LucideIcon, run: () => void];

const does = (command: Command) => () => {
  isPaused.value = false;
  act(command);
  focusBoard();
};

const WHILE_PLAYING: Item[] = [
  ["Fill notes", PencilLine, does({ type: "fillNotes" })],
  ["Clear notes", Eraser, does({ type: "wipeNotes" })],
  ["Clear colours", PaintBucket, does({ type: "wipeColours" })],
  ["Rewind", Rewind, does({ type: "rewind" })],
  ["Export", Download, exportGame],
];

const ALWAYS: Item[] = [
  ["Restart", RotateCcw, does({ type: "restart" })],
  ["Rules", BookOpen, () => show("rules")],
  ["Share", Share2, () => show("share")],
  ["Open in Solve", Lightbulb, () => handTo("solve")],
  ["Open in Set", PencilRuler, () => handTo("set")],
  ["Print", Printer, () => handTo("print")],
  ["Settings", Settings, () => show("settings")],
  ["Keys", Keyboard, () => show("keys")],
];

export function MenuDialog({ isOver }: { isOver: boolean }) {
  return (
    <Dialog open title="This game" onClose={closeDialog}>
      <div class="play-menu">
        {[...(isOver ? [] : WHILE_PLAYING), ...ALWAYS].map(([label, icon, run]) => (
          <Button
            key={label}
            icon={icon}
            onClick={() => {
              closeDialog();
              run();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
