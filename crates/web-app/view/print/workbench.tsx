import { Copy, Download, FileCog } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button";
import { download } from "../ui/files";
import { Notice } from "../ui/notice";
import { copyText } from "../ui/share";
import type { Task } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { counted } from "../ui/words";
import { type Job, type Made, make } from "./job";
import { Preview } from "./preview";

const MOST_WARNINGS = 8;

interface Props {
  job: Job;
  task: Task<Made>;
  /** The fields. */
  children: ComponentChildren;
}

/** Brings the result into sight, which on a phone is below the whole form. */
export function showResult(): void {
  document.querySelector(".print-actions")?.scrollIntoView({ block: "nearest" });
}

/** A form, and beside it what comes of it. */
export function Workbench({ job, task, children }: Props) {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const made = task.result.value;
  const current = made?.job === job && !task.busy.value ? made : undefined;
  // An error is about the form as it was.
  useLayoutEffect(() => {
    if (task.error.peek() !== undefined) task.cancel();
  }, [job, task]);
  const submit = (event: Event) => {
    event.preventDefault();
    task.run((options) => make(job, options));
  };
  return (
    <div class="print-workbench">
      <form id={id} ref={form} class="stack" onSubmit={submit}>
        {children}
      </form>
      <section class="stack print-result" aria-label="Result">
        <div class="row print-actions">
          <Button type="submit" form={id} variant={current ? undefined : "primary"} icon={FileCog}>
            Make the PDF
          </Button>
          {current && <Downloads {...current} />}
          <p class="muted" role="status">
            {current ? summary(current) : made && !task.busy.value && "The form has changed."}
          </p>
        </div>
        <TaskStatus
          task={task}
          label="Making the PDF"
          onRetry={() => form.current?.requestSubmit()}
        />
        {current && <Warnings {...current} />}
        <Preview report={made?.printed[0]} isStale={!current} />
        <Command {...job} />
      </section>
    </div>
  );
}

function summary({ printed: [{ puzzleCount, pageCount }] }: Made): string {
  return `${counted(puzzleCount, "puzzle")} on ${counted(pageCount, "page")}`;
}

function Downloads({ job, printed: [, pages, cover] }: Made) {
  const save = (name: string, bytes: Uint8Array) => download(name, bytes, "application/pdf");
  return (
    <>
      <Button variant="primary" icon={Download} onClick={() => save(job.name, pages)}>
        Download the PDF
      </Button>
      {cover && (
        <Button icon={Download} onClick={() => save("cover.pdf", cover)}>
          Download the cover
        </Button>
      )}
    </>
  );
}

function Warnings({ job, printed: [{ warnings }] }: Made) {
  if (warnings.length === 0) return null;
  const more = warnings.length - MOST_WARNINGS;
  return (
    <Notice tone="warning">
      <ul class="print-warnings">
        {warnings.slice(0, MOST_WARNINGS).map((warning, at) => (
          <li key={at}>{job.reword?.(warning) ?? warning}</li>
        ))}
        {more > 0 && <li>And {more} more.</li>}
      </ul>
    </Notice>
  );
}

function Command({ command, needs }: Job) {
  return (
    <div class="card print-command">
      <div class="print-heading">
        <h2>The same in a terminal</h2>
        <Button small icon={Copy} aria-label="Copy the command" onClick={() => copyText(command)}>
          Copy
        </Button>
      </div>
      <code>{command}</code>
      {needs && <p class="field-hint">{needs}</p>}
    </div>
  );
}
