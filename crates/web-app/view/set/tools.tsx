import { computed } from "@preact/signals";
import type { ToolRow } from "../engine/page";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { act, palette, view } from "./editor";
import { ToolIcon } from "./tool-icon";

const groups = [...new Set(palette.tools.map((tool) => tool.group))];
// As one text, so that a drag does not draw the tools again.
const chosen = computed(() => [view.value.tool, ...view.value.switches].join("\n"));
// Each refusal does, to put back a switch that the browser has already moved.
const refused = computed(() => view.value.isRefused && view.value);

/** Every tool, and the rules for the whole grid. `onChoose` follows the choice of a tool. */
export function Tools({ onChoose }: { onChoose: () => void }) {
  const on = chosen.value.split("\n");
  void refused.value;
  const control = ({ name, isSwitch }: ToolRow) => {
    const choose = () => act((editor) => editor.choose(name));
    if (isSwitch) {
      return <Switch key={name} label={name} checked={on.includes(name)} onChange={choose} />;
    }
    const take = () => {
      choose();
      onChoose();
    };
    return (
      <Button key={name} small variant="plain" pressed={on.includes(name)} onClick={take}>
        <ToolIcon name={name} />
        {name}
      </Button>
    );
  };
  return (
    <div class="set-tools">
      {groups.map((group) => (
        <fieldset key={group}>
          <legend>{group}</legend>
          {palette.tools.filter((tool) => tool.group === group).map(control)}
        </fieldset>
      ))}
    </div>
  );
}
