/** The controls of a form, each with its label, its hint and its error. */

import { CircleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { classes } from "./classes";
import type { ChoiceProps } from "./segmented";

interface Labelled {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  hint?: string;
  error?: string;
  disabled?: boolean;
}

interface Control<T> extends Labelled {
  value: T;
  onChange: (value: T) => void;
}

/** The attributes that tie a control to its label and notes. */
interface Ties {
  id: string;
  disabled?: boolean;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

export function Field(
  props: Labelled & { class?: string; control: (ties: Ties) => ComponentChildren },
) {
  const { label, hideLabel, hint, error, disabled } = props;
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div class={classes("field", props.class)}>
      <label for={id} class={classes(hideLabel && "visually-hidden")}>
        {label}
      </label>
      {props.control({ id, disabled, "aria-describedby": noteId, "aria-invalid": Boolean(error) })}
      {noteId && (
        <p id={noteId} class={error ? "field-error" : "field-hint"} aria-live="polite">
          {error && <CircleAlert />}
          {error || hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Control<string> {
  placeholder?: string;
  maxLength?: number;
  inputMode?: "numeric" | "text";
  /** For puzzles and links: equal widths, and no correction of spelling. */
  code?: boolean;
}

function textAttributes({ value, onChange, placeholder, maxLength, inputMode, code }: TextProps) {
  return {
    value,
    placeholder,
    maxLength,
    inputMode,
    class: classes("input", code && "code"),
    spellcheck: !code,
    autocapitalize: code ? ("off" as const) : undefined,
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
}

export function TextField(props: TextProps) {
  return (
    <Field
      {...props}
      control={(ties) => <input type="text" {...ties} {...textAttributes(props)} />}
    />
  );
}

export function TextArea({ rows = 4, ...props }: TextProps & { rows?: number }) {
  return (
    <Field
      {...props}
      control={(ties) => <textarea rows={rows} {...ties} {...textAttributes(props)} />}
    />
  );
}

interface RangeProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
}

/** `onChange` gets only numbers in range. Other text shows an error, and keeps its form from being sent. */
export function NumberField({ value, min, max, step = 1, onChange, ...props }: RangeProps) {
  // What was typed stands only until the value changes in another way.
  const [typed, setTyped] = useState<{ text: string; valid: boolean; value: number }>();
  const shown = typed?.value === value ? typed : { text: String(value), valid: true };
  const take = ({ value: text, valueAsNumber, validity: { valid } }: HTMLInputElement) => {
    setTyped({ text, valid, value: valid ? valueAsNumber : value });
    if (valid) onChange(valueAsNumber);
  };
  const kind = Number.isInteger(step) ? "whole number" : "number";
  return (
    <Field
      {...props}
      error={shown.valid ? props.error : `Give a ${kind} from ${min} to ${max}.`}
      control={(ties) => (
        <input
          type="number"
          class="input"
          required
          {...ties}
          {...{ min, max, step }}
          value={shown.text}
          onInput={(event) => take(event.currentTarget)}
        />
      )}
    />
  );
}

/** `valueText` is what a screen reader says in place of the number. */
export function Slider(props: RangeProps & { valueText?: string }) {
  const { value, min, max, step, valueText, onChange } = props;
  return (
    <Field
      {...props}
      control={(ties) => (
        <input
          type="range"
          {...ties}
          {...{ min, max, step, value }}
          aria-valuetext={valueText}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    />
  );
}

export function Select<T extends string | number>(props: Labelled & ChoiceProps<T>) {
  const choose = (index: number) => {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  };
  return (
    <Field
      {...props}
      control={(ties) => (
        <select
          class="input"
          {...ties}
          value={props.value}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {props.options.map(({ value, label, disabled }) => (
            <option key={value} value={value} disabled={disabled}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function Switch(props: Labelled & { checked: boolean; onChange: (on: boolean) => void }) {
  return (
    <Field
      {...props}
      class="switch"
      control={(ties) => (
        <input
          type="checkbox"
          role="switch"
          {...ties}
          checked={props.checked}
          aria-checked={props.checked}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
      )}
    />
  );
}
