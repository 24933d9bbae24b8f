import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Select, Switch, TextArea, TextField } from "../ui/fields";
import { FileButton, FileDrop } from "../ui/files";
import { route } from "../ui/route";
import { Segmented } from "../ui/segmented";
import { Task } from "../ui/task";
import { PER_PAGE, SHEET_PAPERS } from "./choices";
import { FileChip } from "./file-chip";
import { type Made, make, randomSeed } from "./job";
import { OrderFields, SeedField } from "./order-fields";
import { MOST_ON_SHEETS, type SheetForm, sheetJob } from "./sheet-job";
import { showResult, Workbench } from "./workbench";

/** A longer link would make its text box slow, and is taken as a file. */
const LONGEST_SHOWN = 20_000;

// The form and its PDF outlast a visit to another screen.
const form = signal<SheetForm>({
  isOwn: false,
  own: "",
  count: 4,
  levels: ["easy"],
  size: 9,
  kinds: [],
  seed: randomSeed(),
  title: "",
  paper: "a4",
  perPage: "",
  solutions: true,
});
const job = computed(() => sheetJob(form.value));
const task = new Task<Made>();
let isFirstVisit = true;

function change(changes: Partial<SheetForm>): void {
  form.value = { ...form.peek(), ...changes };
}

/** It opens with a sheet to look at: that of the link, or else a first one. */
function open(puzzle: string | null): void {
  const makeSheet = () => task.run((options) => make(job.peek(), options));
  if (puzzle !== null) {
    const own = puzzle.length > LONGEST_SHOWN ? new File([puzzle], "link.txt") : puzzle;
    change({ isOwn: true, own });
    void makeSheet().then((made) => made && showResult());
  } else if (isFirstVisit) {
    void makeSheet();
  }
  isFirstVisit = false;
}

const SOURCES = [
  { value: false, label: "New puzzles" },
  { value: true, label: "My own puzzles" },
];

export function Sheets() {
  const puzzle = route.value.params.get("puzzle");
  useLayoutEffect(() => open(puzzle), [puzzle]);
  const { isOwn, own, seed, title, paper, perPage, solutions } = form.value;
  return (
    <Workbench job={job.value} task={task}>
      <section class="card stack">
        <div class="print-heading">
          <h2>Puzzles</h2>
          <p class="field-hint">Up to {MOST_ON_SHEETS.toLocaleString("en")} at a time</p>
        </div>
        <Segmented
          label="Which puzzles"
          hideLabel
          value={isOwn}
          options={SOURCES}
          onChange={(isOwn) => change({ isOwn })}
        />
        {isOwn ? (
          <OwnPuzzles own={own} />
        ) : (
          <>
            <OrderFields order={form.value} most={MOST_ON_SHEETS} onChange={change} />
            <SeedField seed={seed} onChange={(seed) => change({ seed })} />
          </>
        )}
      </section>
      <section class="card stack">
        <h2>Pages</h2>
        <TextField
          label="Title"
          hint="It heads every page, in Latin, Greek or Cyrillic letters."
          value={title}
          maxLength={500}
          onChange={(title) => change({ title })}
        />
        <div class="form-grid print-pairs">
          <Select
            label="Paper"
            value={paper}
            options={SHEET_PAPERS}
            onChange={(paper) => change({ paper })}
          />
          <Select
            label="Puzzles on a page"
            value={perPage}
            options={PER_PAGE}
            onChange={(perPage) => change({ perPage })}
          />
        </div>
        <Switch
          label="Solutions at the back"
          checked={solutions}
          onChange={(solutions) => change({ solutions })}
        />
      </section>
    </Workbench>
  );
}

function OwnPuzzles({ own }: Pick<SheetForm, "own">) {
  const take = (own: string | File) => change({ own });
  return (
    <FileDrop class="stack" onFile={take}>
      {own instanceof File ? (
        <FileChip file={own} onRemove={() => take("")} />
      ) : (
        <TextArea
          code
          rows={7}
          label="Your puzzles"
          hint="Paste them in any format or as links, or drop a file here."
          value={own}
          onChange={take}
        />
      )}
      <div class="row">
        <FileButton onFile={take}>Choose a file</FileButton>
      </div>
    </FileDrop>
  );
}
