import { useState } from "preact/hooks";
import { techniqueCatalogue, techniquesIn, tidyTechniques } from "../engine/page";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { USUAL_TECHNIQUES } from "./address";

const { families, techniques: ALL } = techniqueCatalogue();

const PRESETS = [
  ["All", "all"],
  ["No uniqueness", "all,-uniqueness"],
  ["Basic", "singles,intersections,subsets"],
  ["Sudoku Explainer’s order", "standard"],
] as const;

interface Props {
  techniques: string;
  onChoose: (techniques: string) => void;
  onClose: () => void;
}

export function TechniqueDialog({ techniques, onChoose, onClose }: Props) {
  const [list, setList] = useState(() => readable(techniques));
  const chosen = new Set(techniquesIn(list));
  const set = (name: string, isOn: boolean) =>
    setList(tidyTechniques(`${list},${isOn ? "" : "-"}${name}`));
  const apply = () => {
    onClose();
    if (list !== techniques) onChoose(list);
  };
  const actions = (
    <Button variant="primary" onClick={apply}>
      Apply
    </Button>
  );
  return (
    <Dialog open title="Techniques" onClose={onClose} actions={actions}>
      <p class="muted">
        They are used from the present step on. Where none of them helps, a digit is taken from the
        solution. A variant’s own moves are always used.
      </p>
      <div class="row">
        {PRESETS.map(([label, preset]) => (
          <Button
            key={preset}
            small
            pressed={tidyTechniques(preset) === list}
            onClick={() => setList(tidyTechniques(preset))}
          >
            {label}
          </Button>
        ))}
      </div>
      <div>
        {families.map(([family, title]) => {
          const members = ALL.filter((it) => it.family === family && it.hasExercises);
          const count = members.filter(({ name }) => chosen.has(name)).length;
          return (
            <div key={family} class="technique-family">
              <input
                type="checkbox"
                aria-label={title}
                checked={count === members.length}
                indeterminate={count > 0 && count < members.length}
                onChange={(event) => set(family, event.currentTarget.checked)}
              />
              <details>
                <summary>
                  {title} <span class="muted">{`${count} of ${members.length}`}</span>
                </summary>
                {members.map(({ name, title: label }) => (
                  <label key={name}>
                    <input
                      type="checkbox"
                      checked={chosen.has(name)}
                      onChange={(event) => set(name, event.currentTarget.checked)}
                    />
                    {label}
                  </label>
                ))}
              </details>
            </div>
          );
        })}
      </div>
    </Dialog>
  );
}

/** The address may hold any text. The walk reports one that is no list. */
function readable(techniques: string): string {
  try {
    return tidyTechniques(techniques);
  } catch {
    return USUAL_TECHNIQUES;
  }
}
