import { computed } from "@preact/signals";
import { Download, Paperclip, Pencil, Undo2 } from "lucide-preact";
import { Button } from "../ui/button";
import { confirm } from "../ui/dialog";
import { Switch, TextArea } from "../ui/fields";
import { download, FileButton, FileDrop } from "../ui/files";
import { Notice } from "../ui/notice";
import { Task } from "../ui/task";
import { toast } from "../ui/toast";
import { change, draft, unsaved } from "./book-draft";
import { BookFields, CoverFields, SectionFields } from "./book-fields";
import { type BookForm, formOf } from "./book-file";
import { type BookText, bookJob, MOST_MEGABYTES, textOf } from "./book-job";
import { FileChip } from "./file-chip";
import { bytesOf, type Made } from "./job";
import { Workbench } from "./workbench";

const LONGEST_BOOK_FILE = 1 << 20;

const job = computed(() => bookJob(draft.value));
// The PDF outlasts a visit to another screen.
const task = new Task<Made>();

function changeForm(changes: Partial<BookForm>): void {
  change({ form: { ...draft.peek().form, ...changes } });
}

function openBookFile(original: File): void {
  const refuse = (why: string) => toast(`${original.name} ${why}.`, { tone: "danger" });
  if (original.size > LONGEST_BOOK_FILE) {
    refuse("is over 1 MiB, which is too long for a book file");
    return;
  }
  // Unlike `File.text`, it follows the byte order mark of UTF-16.
  const reader = new FileReader();
  reader.onerror = () => refuse("cannot be read");
  reader.onload = () => {
    const text = String(reader.result);
    const form = text.includes("\ufffd") ? undefined : formOf(text);
    change(
      form ? { form, edited: undefined } : { edited: { name: original.name, text, original } },
    );
    toast(`Opened ${original.name}.`, { tone: "success" });
  };
  reader.readAsText(original);
}

function addFile(file: File): void {
  change({ files: [...draft.peek().files.filter(({ name }) => name !== file.name), file] });
}

async function saveBookFile(): Promise<void> {
  const { name, text, original } = textOf(draft.peek());
  download(name, original ? await bytesOf(original) : text, "application/toml");
}

async function backToForm({ text }: BookText): Promise<void> {
  const form = formOf(text);
  const question = {
    title: "Leave the book file?",
    message: "The form cannot show this text. It comes back as you left it, and the text is lost.",
    action: "Back to the form",
  };
  if (form || (await confirm(question))) {
    change({ form: form ?? draft.peek().form, edited: undefined });
  }
}

export function Book() {
  const { form, edited, files, withCover } = draft.value;
  const drop = (file: File) =>
    (edited && !/\.toml$/i.test(file.name) ? addFile : openBookFile)(file);
  return (
    <Workbench job={job.value} task={task}>
      <FileDrop class="stack" onFile={drop}>
        {unsaved.value && (
          <Notice tone="warning">
            This book is not stored: {unsaved.value}. To keep it, download the book file.
          </Notice>
        )}
        {edited ? (
          <Editor edited={edited} files={files} />
        ) : (
          <>
            <BookFields form={form} onChange={changeForm} />
            <SectionFields form={form} onChange={changeForm} />
          </>
        )}
        <section class="card stack">
          <h2>Cover</h2>
          <Switch
            label="Make a cover too"
            hint="The back, the spine and the front, as a PDF of its own."
            checked={withCover}
            onChange={(withCover) => change({ withCover })}
          />
          {withCover && !edited && <CoverFields form={form} onChange={changeForm} />}
        </section>
        <section class="card stack">
          <h2>Book file</h2>
          <p class="field-hint">
            It keeps all of this, and makes the same book again. As text it can also name an ISBN,
            another language, your own font and your own puzzles.
          </p>
          <div class="row">
            <Button small icon={Download} onClick={saveBookFile}>
              Download the book file
            </Button>
            <FileButton small onFile={openBookFile}>
              Open a book file
            </FileButton>
            {!edited && (
              <Button small icon={Pencil} onClick={() => change({ edited: textOf(draft.peek()) })}>
                Edit as text
              </Button>
            )}
          </div>
        </section>
      </FileDrop>
    </Workbench>
  );
}

function Editor({ edited, files }: { edited: BookText; files: File[] }) {
  return (
    <section class="card stack print-editor">
      <div class="print-heading">
        <h2>Book</h2>
        <Button small icon={Undo2} onClick={() => backToForm(edited)}>
          Back to the form
        </Button>
      </div>
      <TextArea
        code
        rows={18}
        label={edited.name}
        value={edited.text}
        onChange={(text) => change({ edited: { name: edited.name, text } })}
      />
      {files.map((file) => (
        <FileChip
          key={file.name}
          file={file}
          onRemove={() => change({ files: files.filter((other) => other !== file) })}
        />
      ))}
      <div class="row">
        <FileButton small multiple icon={Paperclip} onFile={addFile}>
          Add files
        </FileButton>
        <p class="field-hint">The fonts and puzzles that it names, up to {MOST_MEGABYTES} MB.</p>
      </div>
    </section>
  );
}
