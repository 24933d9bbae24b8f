import { Trash2 } from "lucide-preact";
import { begunAt, draftIds, readDraft, removeDraft } from "../engine/drafts";
import { messageOf } from "../engine/failure";
import { summariseDraft } from "../engine/page";
import { Button, IconButton } from "../ui/button";
import { confirm } from "../ui/dialog";
import { counted } from "../ui/words";
import { draftId, openBlank } from "./editor";

function describe(id: string): { title: string; about: string } {
  const date = begunAt(id).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
  try {
    const { title, size, givens, clues } = summariseDraft(readDraft(id) ?? "");
    const counts = `${counted(givens, "given")}, ${counted(clues, "clue")}`;
    return { title: title.trim() || "Untitled", about: `${size}×${size}, ${counts} · ${date}` };
  } catch (error) {
    return { title: "Unreadable draft", about: messageOf(error) };
  }
}

async function remove(id: string, title: string): Promise<void> {
  const message = `“${title}” will be gone for good.`;
  if (!(await confirm({ title: "Delete the draft?", message, action: "Delete", danger: true }))) {
    return;
  }
  removeDraft(id);
  if (id === draftId.peek()) openBlank();
}

/** The drafts on this device. */
export function DraftList({ onChoose }: { onChoose: (id: string) => void }) {
  if (draftIds.value.length === 0) return <p class="muted">What you draw is kept here.</p>;
  return (
    <ul class="set-list">
      {draftIds.value.map((id) => {
        const { title, about } = describe(id);
        return (
          <li key={id}>
            <Button variant="plain" pressed={id === draftId.value} onClick={() => onChoose(id)}>
              <span>
                {title}
                <small class="muted">{about}</small>
              </span>
            </Button>
            <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => remove(id, title)} />
          </li>
        );
      })}
    </ul>
  );
}
