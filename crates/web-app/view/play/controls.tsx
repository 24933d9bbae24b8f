import { CheckCheck, Lightbulb, Palette, Redo2, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { cellLabel } from "../board/cell-label";
import { cellStates } from "../board/cell-state";
import { Keypad, keepFocus } from "../board/keypad";
import type { Command, GameView, Mode, Picture } from "../engine/page";
import { act, game } from "../game/session";
import { Button } from "../ui/button";
import { announce } from "../ui/toast";
import { isAdding, show, toggle } from "./state";

interface Props {
  view: GameView;
  picture: Picture;
}

const MODES: [Mode, string, ComponentChildren][] = [
  ["digit", "Digit", <CellIcon key="digit" text="5" x="12" y="17" size={14} />],
  ["corner", "Corner", <CellIcon key="corner" text="123" x="7.5 16.5 7.5" y="11 11 19" size={8} />],
  ["centre", "Centre", <CellIcon key="centre" text="12" x="12" y="15" size={9} />],
  ["colour", "Colour", <Palette key="colour" />],
];

/** A cell with some digits in it. */
function CellIcon({ text, x, y, size }: { text: string; x: string; y: string; size: number }) {
  return (
    <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true">
      <rect
        x="2"
        y="2"
        width="20"
        height="20"
        rx="3"
        fill="none"
        stroke="currentColor"
        stroke-width="1.5"
      />
      <text x={x} y={y} font-size={size} font-weight="700" text-anchor="middle" fill="currentColor">
        {text}
      </text>
    </svg>
  );
}

interface ToolProps {
  label: string;
  icon: ComponentChildren;
  command: Command;
  pressed?: boolean;
  /** It stays in the order of Tab, or undoing the last move would lose the focus. */
  isIdle?: boolean;
}

function Tool({ label, icon, command, pressed, isIdle }: ToolProps) {
  return (
    <Button
      variant="plain"
      class="play-tool"
      pressed={pressed}
      aria-disabled={isIdle}
      onMouseDown={keepFocus}
      onClick={() => act(command)}
    >
      {icon}
      {label}
    </Button>
  );
}

export function Tools({ view }: { view: GameView }) {
  return useMemo(
    () => (
      <div class="play-tools">
        <Tool label="Undo" icon={<Undo2 />} command={{ type: "undo" }} isIdle={!view.canUndo} />
        <Tool label="Redo" icon={<Redo2 />} command={{ type: "redo" }} isIdle={!view.canRedo} />
        <fieldset class="play-modes" aria-label="What the keys write">
          {MODES.map(([mode, label, icon]) => (
            <Tool
              key={mode}
              label={label}
              icon={icon}
              command={{ type: "mode", mode }}
              pressed={view.mode === mode}
            />
          ))}
        </fieldset>
        <Tool label="Check" icon={<CheckCheck />} command={{ type: "check" }} />
        <Tool label="Hint" icon={<Lightbulb />} command={{ type: "hint" }} />
      </div>
    ),
    [view.canUndo, view.canRedo, view.mode],
  );
}

export function Keys({ view, picture }: Props) {
  // The focus is not on the cell, so a screen reader would say nothing of the change.
  const press = (command: Command) => {
    act(command);
    const after = game.peek() ?? view;
    const cursor = cellStates(picture, after)[after.cursor];
    if (cursor && !after.digitFirst) announce(cellLabel(picture, cursor));
  };
  return (
    <Keypad
      picture={picture}
      look={view.mode}
      remaining={view.remaining}
      held={view.digitFirst ? view.held : undefined}
      onDigit={(digit) => press({ type: "write", digit })}
      onErase={() => press({ type: "erase" })}
    />
  );
}

/** The ways of playing, under a line about the cursor's cage or the puzzle's rules. */
export function Extras({ view, picture }: Props) {
  const { cage, about } = view;
  const rule = picture.rules[1] ?? (about.style.includes(" ") ? picture.rules[0] : undefined);
  const rules = about.rules ?? (rule && rule.name + rule.text);
  const option = (label: string, onClick: () => void, pressed?: boolean) => (
    <Button small pressed={pressed} onMouseDown={keepFocus} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <div class="play-extras">
      {cage ? (
        <p class="play-aside">
          <strong>Cage {cage.total}:</strong> {cage.combinations.join(" · ") || "nothing fits"}
        </p>
      ) : (
        rules && <p class="play-aside play-compact">{rules}</p>
      )}
      <div class="play-options">
        {rules && (
          <Button small class="play-compact" onClick={() => show("rules")}>
            Rules
          </Button>
        )}
        {option("Fill notes", () => act({ type: "fillNotes" }))}
        {option("Digit first", () => act({ type: "digitFirst" }), view.digitFirst)}
        {option("Multi-select", () => toggle(isAdding), isAdding.value)}
      </div>
    </div>
  );
}
