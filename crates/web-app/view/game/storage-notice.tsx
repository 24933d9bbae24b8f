import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { Button, IconButton } from "../ui/button";
import { Notice } from "../ui/notice";
import { exportEverything } from "./files";
import { unsaved } from "./state";

const isClosed = signal(false);

/**
 * Says that the browser refuses to store something, for as long as it does. A screen that is short of
 * room, and shows `unsaved` in another place too, may let the player close it.
 */
export function StorageNotice({ closable }: { closable?: boolean }) {
  if (!unsaved.value || (closable && isClosed.value)) return null;
  const close = () => {
    isClosed.value = true;
  };
  const actions = (
    <>
      <Button small onClick={exportEverything}>
        Export
      </Button>
      {closable && <IconButton small icon={X} label="Close the warning" onClick={close} />}
    </>
  );
  return (
    <Notice tone="warning" action={actions}>
      <strong>Not saved:</strong> {unsaved.value}.
    </Notice>
  );
}
