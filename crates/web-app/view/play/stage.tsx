import { Play } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, type Press } from "../board/board";
import type { CompletionView, GameView, Picture } from "../engine/page";
import { act, dealing, settings, stopDealing } from "../game/session";
import { Button } from "../ui/button";
import { Busy } from "../ui/task-status";
import { moveTo } from "./shortcuts";
import { focusBoard, isAdding, isPaused, toggle } from "./state";

interface Props {
  view: GameView;
  picture: Picture;
}

/** The board, or what stands in its place while the game is paused or another is on its way. */
export function Stage(props: Props) {
  return (
    <div class="play-stage">
      {isPaused.value ? <Pause /> : <GameBoard {...props} />}
      {dealing.value && (
        <div class="play-veil dealing">
          <Dealing activity={dealing.value} />
        </div>
      )}
    </div>
  );
}

export function Dealing({ activity }: { activity: string }) {
  return <Busy label={activity.replace(/…$/, "")} onCancel={stopDealing} />;
}

function Pause() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    button.current?.focus();
    return focusBoard;
  }, []);
  return (
    <div class="play-veil card">
      <h2>Paused</h2>
      <p class="muted">The clock has stopped, and the board is hidden.</p>
      <Button ref={button} variant="primary" icon={Play} onClick={() => toggle(isPaused)}>
        Resume
      </Button>
    </div>
  );
}

function GameBoard({ view, picture }: Props) {
  const { status, marks, held, mode } = view;
  const isOver = status !== "playing";
  // A step's own marks are all that should catch the eye.
  const highlights = isOver || marks ? {} : { peers: view.peers, lit: view.lit };
  const notes = settings.value.notes.value === "centre" ? "centre" : "candidates";

  const onPress = ({ cell, extend }: Press) => {
    if (cell !== null) act({ type: extend || isAdding.peek() ? "toggle" : "select", cell });
  };
  // With a digit in hand, a drag is a brush for notes and colours.
  const onDrag = ({ cell, extend }: Press) => {
    if (cell === null) return;
    if (!held || extend || isAdding.peek()) act({ type: "add", cell });
    else if (mode !== "digit") act({ type: "select", cell });
  };

  return (
    <Board
      picture={picture}
      label={`Sudoku, ${view.about.style}`}
      digits={view.digits}
      {...{ [notes]: view.centre }}
      corner={view.corner}
      colours={view.colours}
      selected={isOver ? [] : view.selected}
      cursor={view.cursor}
      {...highlights}
      clashes={view.clashes}
      wrong={view.wrong}
      marks={marks}
      onPress={onPress}
      onDrag={onDrag}
      onMove={(cell, extend) => moveTo(view, cell, extend)}
    >
      <Ripple completion={view.completion} size={view.size} />
    </Board>
  );
}

/** A wave through the houses that a digit has completed. It runs on through later moves. */
function Ripple({ completion, size }: { completion: CompletionView | null; size: number }) {
  const group = useRef<SVGGElement>(null);
  const latest = useRef(completion);
  latest.current = completion ?? latest.current;
  const shown = latest.current;
  const placeOf = (cell: number) => ({ x: cell % size, y: Math.floor(cell / size) });

  useLayoutEffect(() => {
    if (!shown || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const origin = placeOf(shown.origin);
    for (const square of group.current?.querySelectorAll("rect") ?? []) {
      const distance = Math.hypot(
        square.x.baseVal.value - origin.x,
        square.y.baseVal.value - origin.y,
      );
      square.animate(
        { fillOpacity: [0, 0.35, 0] },
        { duration: 450, delay: (400 * distance) / size },
      );
    }
  }, [shown]);

  return (
    <g ref={group} class="play-ripple">
      {[...new Set(shown?.cells)].map((cell) => (
        <rect key={cell} {...placeOf(cell)} width={1} height={1} />
      ))}
    </g>
  );
}
