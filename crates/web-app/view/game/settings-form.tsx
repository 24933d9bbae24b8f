import type { Setting } from "../engine/page";
import { Switch } from "../ui/fields";
import { type Option, Segmented } from "../ui/segmented";
import { ThemeChoice } from "../ui/theme";
import { choose, settings } from "./session";
import "./settings-form.css";

const INPUTS = [
  { value: "cell-first", label: "Cell first" },
  { value: "digit-first", label: "Digit first" },
];

const NOTES = [
  { value: "positional", label: "In their places" },
  { value: "centre", label: "In the centre" },
];

/** The settings of play. Each holds from the moment that it is changed. */
export function SettingsForm() {
  return (
    <div class="settings-form">
      <div class="stack">
        <ThemeChoice />
        <Choice setting="input" label="Input" options={INPUTS} />
        <Choice setting="notes" label="Notes" options={NOTES} />
      </div>
      <div class="stack">
        <Toggle
          setting="highlights"
          label="Highlights"
          hint="Shade what the selected cell sees, and its digit everywhere."
        />
        <Toggle setting="clashes" label="Clashes" hint="Mark digits that break a rule." />
        <Toggle
          setting="auto-notes"
          label="Automatic notes"
          hint="Show every possible digit where you have no notes."
        />
        <Toggle setting="timer" label="Timer" hint="Hidden or not, it counts for best times." />
        <Toggle
          setting="mistakes"
          values={["unlimited", "limited"]}
          label="Limit on mistakes"
          hint="Wrong digits show at once, and the sixth loses. For games not yet begun."
        />
      </div>
    </div>
  );
}

interface SettingProps {
  setting: Setting;
  label: string;
}

function Choice({ setting, ...props }: SettingProps & { options: Option<string>[] }) {
  const { value } = settings.value[setting];
  return <Segmented {...props} value={value} onChange={(chosen) => choose(setting, chosen)} />;
}

function Toggle(props: SettingProps & { hint: string; values?: [off: string, on: string] }) {
  const { setting, label, hint, values: [off, on] = ["off", "on"] } = props;
  return (
    <Switch
      label={label}
      hint={hint}
      checked={settings.value[setting].value === on}
      onChange={(isOn) => choose(setting, isOn ? on : off)}
    />
  );
}
