/** Turns to another draft. The present one stays stored, or its setter is asked first. */

import { useEffect } from "preact/hooks";
import { draftIds } from "../engine/drafts";
import { call, type OpenedDraft } from "../engine/worker";
import { Button } from "../ui/button";
import { confirm, Dialog } from "../ui/dialog";
import { href, navigate, route } from "../ui/route";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { toast } from "../ui/toast";
import { act, openText, unsaved } from "./editor";

export async function mayLeaveDraft(): Promise<boolean> {
  const message = "This draft could not be stored. To keep it, share it as a link or a file first.";
  const question = { title: "Leave the draft?", message, action: "Leave it", danger: true };
  return unsaved.peek() === undefined || confirm(question);
}

const leaveLink = () => navigate(href("set"), { replace: true });

/** Opens the puzzle in the address as a draft of its own, and says what that leaves out. */
export function LinkOpener() {
  const task = useTask<OpenedDraft | undefined>();
  const puzzle = route.value.params.get("puzzle");

  useEffect(() => {
    if (puzzle === null) return task.cancel();
    void task.run(async (options) => {
      const opened = await call("openDraft", [puzzle], options);
      const mayOpen = await mayLeaveDraft();
      options.signal.throwIfAborted();
      if (mayOpen) openText(opened.draft);
      if (mayOpen && draftIds.peek().length > 1) toast("Your other drafts are under Drafts.");
      // A reload must bring back the draft with its changes, and not the link's puzzle. The task
      // ends first, as leaving the link would cancel it.
      setTimeout(leaveLink);
      return mayOpen ? opened : undefined;
    });
  }, [puzzle]);

  const { losses = [], filled } = task.result.value ?? {};
  const close = () => {
    task.result.value = undefined;
  };
  const fill = (draft: string) => {
    act((editor) => editor.replace(draft));
    close();
  };
  const hasFailed = task.error.value !== undefined;
  const status = <TaskStatus task={task} label="Opening the puzzle" />;
  return (
    <>
      {!hasFailed && status}
      <Dialog title="The puzzle was not opened" open={hasFailed} onClose={leaveLink}>
        {status}
      </Dialog>
      <Dialog
        title="Not all of it is in the draft"
        open={losses.length > 0}
        onClose={close}
        actions={
          <>
            {filled && <Button onClick={() => fill(filled)}>Keep them as clues</Button>}
            <Button variant="primary" onClick={close}>
              Edit it
            </Button>
          </>
        }
      >
        {losses.map((loss) => (
          <p key={loss}>{loss}</p>
        ))}
      </Dialog>
    </>
  );
}
