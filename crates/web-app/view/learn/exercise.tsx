import { ArrowRight, Check, Eye, Lightbulb } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board, type Press } from "../board/board";
import { symbolOf } from "../board/digits";
import { Keypad, keepFocus } from "../board/keypad";
import { digitOf, hasControl, isErase, isTyping, letterOf, noteOf } from "../board/keys";
import type { ListedTechnique } from "../engine/page";
import { call, type MoveFeedback, type PlayerMove, type ShownExercise } from "../engine/worker";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { Segmented } from "../ui/segmented";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { announce } from "../ui/toast";
import { Guidance, Outcome } from "./guidance";
import { type Action, erased, isEmpty, NO_MOVE, openTo, toggled } from "./move";

const ACTIONS = [
  { value: "struck", label: "Strike out" },
  { value: "placed", label: "Place" },
] as const;

interface Props {
  technique: ListedTechnique;
  exercise: ShownExercise;
  onFound: () => void;
  onNext: () => void;
}

/** One position, in which the player makes a move and has it checked. */
export function Exercise({ technique, exercise, onFound, onNext }: Props) {
  const { picture, frame, hints } = exercise;
  const { digits, candidates } = frame.position;
  const [move, setMove] = useState(NO_MOVE);
  const [action, setAction] = useState<Action>(exercise.places ? "placed" : "struck");
  const [selected, setSelected] = useState<number[]>([]);
  const [hintCount, setHintCount] = useState(0);
  const [isShown, setShown] = useState(false);
  const [wantsCandidates, setWantsCandidates] = useState(false);
  const checking = useTask<MoveFeedback>();

  const feedback = checking.result.value;
  const isRight = feedback?.verdict === "right";
  const isOver = isRight || isShown;
  const hint = hints[hintCount - 1];
  const hasCandidates = exercise.needsCandidates || wantsCandidates || action === "struck";

  const forgetFeedback = () => {
    checking.cancel();
    checking.result.value = undefined;
  };
  const change = (next: PlayerMove) => {
    setMove(next);
    forgetFeedback();
  };
  const write = (digit: number, how = action, cells = selected) => {
    const open = openTo(how, cells, digit, candidates);
    if (open.length > 0) change(toggled(move, how, open, digit));
    else announce(`No selected cell has ${symbolOf(digit)} as a candidate.`);
  };
  const check = async () => {
    if (isEmpty(move)) return;
    const answer = await checking.run((options) =>
      call("checkMove", [frame.text, technique.name, move], options),
    );
    if (answer?.verdict === "right") onFound();
  };
  const giveHint = () => {
    setHintCount(Math.min(hintCount + 1, hints.length));
    forgetFeedback();
  };
  const select = (cell: number | null, extend: boolean) => {
    if (cell === null) return;
    setSelected((cells) => [...(extend ? cells.filter((it) => it !== cell) : []), cell]);
  };
  const press = ({ cell, candidate, extend }: Press) => {
    // A finger cannot hit one candidate.
    const isAimed = hasCandidates && !extend && matchMedia("(pointer: fine)").matches;
    if (isAimed && cell !== null && selected.join() === `${cell}`) write(candidate, action, [cell]);
    select(cell, extend);
  };

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const { target } = event;
      const isRadio = target instanceof HTMLInputElement && target.type === "radio";
      if ((isTyping(event) && !isRadio) || hasControl(event)) return;
      const isOnControl = target instanceof Element && target.closest("a, button");
      const digit = digitOf(event, picture.size);
      const other = action === "placed" ? "struck" : "placed";
      if (event.key === "Enter" && !isOnControl) (isOver ? onNext : check)();
      else if (isOver) return;
      else if (digit) write(digit, noteOf(event) ? other : action);
      else if (isErase(event)) change(erased(move, selected));
      else if (letterOf(event) === "h") giveHint();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const placed = new Map(move.placed);
  const marks = hint?.marks ?? { area: [], rims: [], cells: [], candidates: [], arrows: [] };
  const struck = move.struck.map(([cell, digit]) => ({ cell, digit, role: "eliminated" as const }));
  const isFree = (it: { cell: number; digit: number }) =>
    !struck.some(({ cell, digit }) => cell === it.cell && digit === it.digit);
  const answer = isRight ? feedback.found : isShown ? frame : undefined;
  const own = {
    digits: digits.map((digit, cell) => placed.get(cell) ?? digit),
    candidates: hasCandidates ? candidates : undefined,
    marks: { ...marks, candidates: [...marks.candidates.filter(isFree), ...struck] },
    lit: hint?.lit,
    wrong: feedback?.verdict === "wrong" ? feedback.cells : undefined,
    shaded: feedback?.cells,
  };
  const input = {
    selected,
    cursor: selected.at(-1),
    onPress: press,
    onDrag: ({ cell }: Press) => select(cell, true),
    onMove: select,
  };

  return (
    <div class="workspace exercise">
      <Board
        labelled
        label="The exercise"
        picture={picture}
        {...(answer?.position ?? own)}
        {...(isOver ? {} : input)}
      />
      <div class="stack">
        <div aria-live="polite" class="guidance">
          {isOver ? (
            <Outcome isRight={isRight} step={answer?.step} />
          ) : (
            <Guidance
              technique={technique}
              feedback={feedback}
              hint={hint}
              count={`${hintCount} of ${hints.length}`}
            />
          )}
          <TaskStatus task={checking} label="Checking" onRetry={check} />
        </div>
        {!isOver && (
          <Keypad
            picture={picture}
            onDigit={(digit) => write(digit)}
            onErase={() => change(erased(move, selected))}
          />
        )}
        <div class="row exercise-actions">
          {!isOver && (
            <Segmented
              label="A digit is to"
              hideLabel
              value={action}
              options={ACTIONS}
              onChange={setAction}
            />
          )}
          {/* One button, so that the focus stays on it. */}
          <Button
            variant="primary"
            icon={isOver ? ArrowRight : Check}
            disabled={!isOver && isEmpty(move)}
            onClick={isOver ? onNext : check}
          >
            {isOver ? "Next exercise" : "Check"}
          </Button>
        </div>
        {!isOver && (
          <div class="row">
            <Button
              small
              icon={Lightbulb}
              disabled={hintCount === hints.length}
              onMouseDown={keepFocus}
              onClick={giveHint}
            >
              Hint
            </Button>
            <Button small icon={Eye} onClick={() => setShown(true)}>
              Show the answer
            </Button>
            <Button small variant="plain" onClick={onNext}>
              Skip
            </Button>
          </div>
        )}
        {!isOver && !exercise.needsCandidates && action === "placed" && (
          <Switch
            label="Show the candidates"
            checked={wantsCandidates}
            onChange={setWantsCandidates}
          />
        )}
        {!isOver && (
          <p class="muted exercise-keys">
            Select cells, and press a digit. With <kbd>Shift</kbd> it does the other of Strike out
            and Place. In a selected cell you can also click the candidate. <kbd>Enter</kbd> checks,
            and <kbd>H</kbd> gives a hint.
          </p>
        )}
      </div>
    </div>
  );
}
