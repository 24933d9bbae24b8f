import { ArrowUp, Plus, Trash2 } from "lucide-preact";
import { Button, IconButton } from "../ui/button";
import { Field, Select, Switch, TextArea, TextField } from "../ui/fields";
import { type BookForm, MOST_SECTIONS, newSection, type Section } from "./book-file";
import { MOST_IN_BOOK } from "./book-job";
import { BOOK_PAPERS, PER_PAGE } from "./choices";
import { OrderFields, SeedField } from "./order-fields";

interface Props {
  form: BookForm;
  onChange: (changes: Partial<BookForm>) => void;
}

export function BookFields({ form, onChange }: Props) {
  return (
    <section class="card stack">
      <h2>Book</h2>
      <TextField label="Title" value={form.title} onChange={(title) => onChange({ title })} />
      <TextField
        label="Subtitle"
        value={form.subtitle}
        onChange={(subtitle) => onChange({ subtitle })}
      />
      <div class="form-grid print-pairs">
        <TextField
          label="Author"
          placeholder="Your Name"
          value={form.author}
          onChange={(author) => onChange({ author })}
        />
        <Select
          label="Paper"
          value={form.paper}
          options={BOOK_PAPERS}
          onChange={(paper) => onChange({ paper })}
        />
      </div>
      <SeedField seed={form.seed} onChange={(seed) => onChange({ seed })} />
      <Switch
        label="Large print"
        hint="All type is 16 pt or more."
        checked={form.largePrint}
        onChange={(largePrint) => onChange({ largePrint })}
      />
      <Switch
        label="Ready for the press"
        hint="No bookmarks or metadata, as Amazon KDP asks."
        checked={form.pressReady}
        onChange={(pressReady) => onChange({ pressReady })}
      />
    </section>
  );
}

export function CoverFields({ form, onChange }: Props) {
  return (
    <>
      <TextArea
        label="Text on the back"
        rows={3}
        value={form.blurb}
        onChange={(blurb) => onChange({ blurb })}
      />
      <Field
        label="Colour"
        control={(ties) => (
          <input
            type="color"
            class="input print-colour"
            value={form.coverColour}
            {...ties}
            onInput={(event) => onChange({ coverColour: event.currentTarget.value })}
          />
        )}
      />
    </>
  );
}

export function SectionFields({ form: { sections }, onChange }: Props) {
  /** Puts other sections in the place of `count` of them. */
  const splice = (at: number, count: number, ...others: Section[]) =>
    onChange({ sections: [...sections.slice(0, at), ...others, ...sections.slice(at + count)] });
  const total = sections.reduce((sum, section) => sum + section.count, 0);
  return (
    <>
      {sections.map((section, at) => {
        const change = (changes: Partial<Section>) => splice(at, 1, { ...section, ...changes });
        const [name, before] = [`Section ${at + 1}`, sections[at - 1]];
        return (
          <section key={at} class="card stack" aria-label={name}>
            <div class="print-heading">
              <h2>{name}</h2>
              <IconButton
                small
                icon={ArrowUp}
                label={`Move section ${at + 1} up`}
                disabled={!before}
                onClick={() => before && splice(at - 1, 2, section, before)}
              />
              <IconButton
                small
                icon={Trash2}
                label={`Remove section ${at + 1}`}
                disabled={sections.length === 1}
                onClick={() => splice(at, 1)}
              />
            </div>
            <div class="form-grid print-pairs">
              <TextField
                label="Name"
                value={section.title}
                onChange={(title) => change({ title })}
              />
              <Select
                label="Puzzles on a page"
                value={section.perPage}
                options={PER_PAGE}
                onChange={(perPage) => change({ perPage })}
              />
            </div>
            <OrderFields order={section} most={MOST_IN_BOOK} onChange={change} />
          </section>
        );
      })}
      <div class="row">
        <Button
          icon={Plus}
          disabled={sections.length >= MOST_SECTIONS}
          onClick={() => splice(sections.length, 0, newSection("", "hard"))}
        >
          Add a section
        </Button>
        <p class="field-hint">
          {total.toLocaleString("en")} of at most {MOST_IN_BOOK.toLocaleString("en")} puzzles
        </p>
      </div>
    </>
  );
}
