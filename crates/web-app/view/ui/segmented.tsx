import type { LucideIcon } from "lucide-preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";

export interface Option<T> {
  value: T;
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
}

export interface ChoiceProps<T> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  disabled?: boolean;
}

/** One choice among a few, all in sight. It is a group of radio buttons. */
export function Segmented<T extends string | number | boolean>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={classes(props.hideLabel && "visually-hidden")}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label, icon: Icon, disabled }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            {Icon && <Icon />}
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
