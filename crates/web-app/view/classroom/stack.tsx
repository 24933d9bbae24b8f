import { symbolOf } from "../board/digits";
import type { SearchFrame, StackItem } from "../engine/page";
import { classes } from "../ui/classes";
import { placeOf } from "./words";
import "./stack.css";

/** The stack shows so many items, and counts the others. `stack.css` has room for two more. */
const SHOWN = 10;

/** The stack as it stands on a table, with an item that was just popped above it. */
export function Stack({ frame: { stack, latest }, size }: { frame: SearchFrame; size: number }) {
  const popped = latest && !latest.isPush ? latest.item : undefined;
  // The popped item keeps its place for one step, so that the others are seen to stay.
  const shown = stack.slice(0, popped ? SHOWN - 1 : SHOWN);
  const hidden = stack.length - shown.length;
  const row = ({ cell, value }: StackItem, state?: "pushed" | "popped") => (
    <li key={`${cell} ${state}`} class={classes("classroom-item", state)}>
      {state && <span class="visually-hidden">Just {state}: </span>}
      <b>{symbolOf(value)}</b> <span>{placeOf(cell, size)}</span>
    </li>
  );
  return (
    <div class="classroom-stack">
      <ol aria-label="The stack, from the top">
        {popped && row(popped, "popped")}
        {shown.map((item, at) => row(item, at === 0 && latest?.isPush ? "pushed" : undefined))}
        {hidden > 0 && <li class="classroom-item more">{hidden} more</li>}
      </ol>
      <h2>Stack</h2>
    </div>
  );
}
