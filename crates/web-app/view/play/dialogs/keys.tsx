import { symbolOf } from "../../board/digits";
import { Dialog } from "../../ui/dialog";
import { SHORTCUTS } from "../shortcuts";
import { closeDialog } from "../state";

/** The keys that work in a grid of this size. */
export function KeysDialog({ size }: { size: number }) {
  const isFree = (key: string) => !(key.length === 1 && Number.parseInt(key, 36) <= size);
  const rows = [
    { keys: [`1–${symbolOf(size)}`], label: "Write a digit" },
    { keys: ["Shift+digit", "Alt+digit"], label: "Corner note" },
    { keys: ["Ctrl+digit"], label: "Centre note" },
    { keys: ["Ctrl+Shift+digit"], label: "Colour" },
    { keys: ["Delete", "0"], label: "Erase" },
    { keys: ["Arrows"], label: "Move" },
    { keys: ["Shift+arrows"], label: "Select several cells" },
    ...SHORTCUTS.map(({ keys, label }) => ({ keys: keys.filter(isFree), label })),
  ];
  return (
    <Dialog open wide title="Keys" onClose={closeDialog}>
      <dl class="play-keys" tabIndex={0}>
        {rows
          .filter(({ keys }) => keys.length > 0)
          .map(({ keys, label }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
      </dl>
      <p class="muted play-small">On a Mac, Command works as Ctrl.</p>
    </Dialog>
  );
}
