import { PenLine } from "lucide-preact";
import { Rules } from "../board/rules";
import type { DraftText } from "../engine/page";
import { Button } from "../ui/button";
import { confirm } from "../ui/dialog";
import { TextArea, TextField } from "../ui/fields";
import { act, command, picture, view } from "./editor";

async function writeRules(): Promise<void> {
  const message = "The rules of the clues will take the place of those in the box.";
  const question = { title: "Replace the rules?", message, action: "Replace" };
  if (!view.peek().rules.trim() || (await confirm(question))) command("standardRules");
}

/** The title, the author and the rules in words. */
export function Details() {
  const field = (which: DraftText) => ({
    value: view.value[which],
    onChange: (text: string) => act((editor) => editor.write(which, text)),
  });
  return (
    <section class="card stack" aria-labelledby="set-details">
      <h2 id="set-details">Title and rules</h2>
      <div class="form-grid">
        <TextField label="Title" maxLength={200} {...field("title")} />
        <TextField label="Author" maxLength={200} {...field("author")} />
      </div>
      <TextArea
        label="Rules in your words"
        hint="Players read these. The check knows only what is drawn or switched on."
        maxLength={10_000}
        {...field("rules")}
      />
      <div class="row">
        <Button small icon={PenLine} onClick={writeRules}>
          Write them from the clues
        </Button>
      </div>
      <details>
        <summary>The rules that are checked</summary>
        <Rules rules={picture.value.rules} />
      </details>
    </section>
  );
}
