import { Check, Dices } from "lucide-preact";
import { Button, IconButton } from "../ui/button";
import { Field, NumberField, Select } from "../ui/fields";
import { KINDS, LEVELS, type Order, sizesOf } from "./choices";
import { randomSeed } from "./job";

interface OrderProps {
  order: Order;
  most: number;
  onChange: (change: Partial<Order>) => void;
}

/** The count, size, variant and levels of new puzzles. */
export function OrderFields({ order, most, onChange }: OrderProps) {
  const [first = "", second = ""] = order.kinds;
  const setKinds = (...chosen: string[]) => {
    const kinds = [...new Set(chosen)].filter(Boolean);
    onChange({ kinds, size: sizesOf({ kinds }).includes(order.size) ? order.size : 9 });
  };
  const toggle = (level: string) => {
    const isOn = (value: string) => order.levels.includes(value) !== (value === level);
    onChange({ levels: LEVELS.map(({ value }) => value).filter(isOn) });
  };
  return (
    <>
      <div class="form-grid print-pairs">
        <NumberField
          label="How many"
          value={order.count}
          min={1}
          max={most}
          onChange={(count) => onChange({ count })}
        />
        <Select
          label="Size"
          value={order.size}
          options={sizesOf(order).map((value) => ({ value, label: `${value}×${value}` }))}
          onChange={(size) => onChange({ size })}
        />
        <Select
          label="Variant"
          value={first}
          options={[{ value: "", label: "Classic" }, ...KINDS]}
          onChange={(kind) => setKinds(kind, kind && second)}
        />
        <Select
          label="Mixed with"
          value={second}
          disabled={!first}
          options={[{ value: "", label: "Nothing" }, ...KINDS.filter((it) => it.value !== first)]}
          onChange={(kind) => setKinds(first, kind)}
        />
      </div>
      <fieldset class="field">
        <legend>Levels</legend>
        <div class="print-levels">
          {LEVELS.map(({ value, label }) => {
            const isOn = order.levels.includes(value);
            const icon = isOn ? Check : undefined;
            return (
              <Button key={value} small icon={icon} pressed={isOn} onClick={() => toggle(value)}>
                {label}
              </Button>
            );
          })}
        </div>
        {order.levels.length !== 1 && (
          <p class="field-hint">
            {order.levels.length > 0 ? "The levels get equal parts." : "Any level will do."}
          </p>
        )}
      </fieldset>
    </>
  );
}

export function SeedField({ seed, onChange }: { seed: string; onChange: (seed: string) => void }) {
  return (
    <Field
      label="Seed"
      hint="The same number gives the same puzzles."
      control={(ties) => (
        <div class="link-field">
          <input
            type="text"
            class="input"
            inputMode="numeric"
            autocomplete="off"
            required
            pattern="[0-9]+"
            title="A whole number"
            value={seed}
            {...ties}
            onInput={(event) => onChange(event.currentTarget.value.trim())}
          />
          <IconButton icon={Dices} label="New seed" onClick={() => onChange(randomSeed())} />
        </div>
      )}
    />
  );
}
