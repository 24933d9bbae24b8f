import { Play } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, type Press } from "../board/board";
import type { GameView, Picture } from "../engine/page";
import { act, dealing, settings, stopDealing } from "../game/session";
import { Button } from "../ui/button";
import { Busy } from "../ui/task-status";
import { LineNumbers, Ripple } from "./overlays";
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
      <p class="muted">The clock has stopped.</p>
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
  // A twenty-fifth of a cell is too small to read.
  const hasPlaces = settings.value.notes.value === "positional" && view.size <= 16;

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
      candidates={hasPlaces ? view.centre : undefined}
      centre={hasPlaces ? undefined : view.centre}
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
      {view.hint && view.hint.depth > 1 && <LineNumbers size={view.size} />}
    </Board>
  );
}
