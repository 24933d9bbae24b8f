import { Download, Trash2 } from "lucide-preact";
import type { UnreadableEntry } from "../engine/page";
import { exportEntry } from "../game/files";
import { change, session } from "../game/state";
import { Button } from "../ui/button";
import { confirm } from "../ui/dialog";
import { Notice } from "../ui/notice";

/** An entry of the storage that makes no sense. Only the player removes it. */
export function Unreadable({ entry: { key, isNewer, reason } }: { entry: UnreadableEntry }) {
  const [kind] = key.split("/");
  const what = kind === "games" ? "A saved game" : `A record of your ${kind}`;
  const remove = async () => {
    const message = `${what} that cannot be read will be gone for good.`;
    if (await confirm({ title: "Delete it?", message, action: "Delete", danger: true })) {
      change(() => session.deleteEntry(key));
    }
  };
  const actions = (
    <>
      <Button small icon={Download} onClick={() => exportEntry(key)}>
        Download
      </Button>
      <Button small icon={Trash2} onClick={remove}>
        Delete
      </Button>
    </>
  );
  return (
    <Notice tone="warning" action={actions}>
      {isNewer
        ? `${what} cannot be read: ${reason}. It is kept for when the page has been updated.`
        : `${what} is damaged (${reason}). It is kept as it is.`}
    </Notice>
  );
}
