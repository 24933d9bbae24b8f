import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { symbolOf } from "../board/digits";
import { Keypad } from "../board/keypad";
import { digitOf, hasControl, isErase, isTyping } from "../board/keys";
import { messageOf } from "../engine/failure";
import { typedPuzzle } from "../engine/page";
import { Button } from "../ui/button";
import { Select } from "../ui/fields";
import { OpenPuzzle } from "../ui/open-puzzle";
import { Page } from "../ui/page";
import type { PuzzleSource } from "../ui/puzzle-source";
import { toast } from "../ui/toast";
import { go, record, solveLink, typingLink } from "./address";

const SIZES = [4, 6, 8, 9, 12, 16, 25].map((value) => ({ value, label: `${value}×${value}` }));

/** From our generator. Its solve has chains. */
const EXAMPLE = "107030000000060050280010009000000005000800200090620700005200800000007030073000510";

const empty = (size: number) => Array<number>(size * size).fill(0);

interface Props {
  source: PuzzleSource;
  params: URLSearchParams;
  children: ComponentChildren;
}

/** The ways to hand over a puzzle. */
export function Entry({ source, params, children }: Props) {
  return (
    <Page title="Solve" wide>
      {children}
      <div class="workspace entry">
        <section class="card stack">
          <h2>Paste, drop or choose a puzzle</h2>
          <OpenPuzzle source={source} />
          <p class="muted">
            You get its verdict and rating, and each step to the solution, drawn and explained.{" "}
            <a href={solveLink(EXAMPLE)}>Try an example</a>.
          </p>
        </section>
        <Typing params={params} />
      </div>
    </Page>
  );
}

function Typing({ params }: { params: URLSearchParams }) {
  const [givens, setGivens] = useState(() => typedIn(params));
  const [cursor, setCursor] = useState(0);
  useLayoutEffect(() => setGivens(typedIn(params)), [params]);
  const { picture, clashes, text } = useMemo(
    () => typedPuzzle(givens.map(symbolOf).join("")),
    [givens],
  );

  const change = (next: number[], cell: number) => {
    setGivens(next);
    setCursor(Math.min(cell, next.length - 1));
    record(typingLink(next));
  };
  const type = (digit: number) => change(givens.with(cursor, digit), cursor + 1);
  const startAfresh = (size: number) => {
    const undo = { label: "Undo", run: () => change(givens, cursor) };
    if (givens.some(Boolean)) toast("The grid was cleared.", { action: undo });
    change(empty(size), 0);
  };
  const solve = () => givens.some(Boolean) && go(solveLink(text));

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (isTyping(event) || hasControl(event) || event.altKey) return;
      const isOnControl = event.target instanceof Element && event.target.closest("a, button");
      const digit = digitOf(event, picture.size);
      if (digit) type(digit);
      else if (event.key === "Backspace") {
        const cell = givens[cursor] ? cursor : Math.max(cursor - 1, 0);
        change(givens.with(cell, 0), cell);
      } else if (event.key === "Delete") change(givens.with(cursor, 0), cursor);
      else if (isErase(event) || event.key === "." || (event.key === " " && !isOnControl)) type(0);
      else if (event.key === "Enter" && !isOnControl) solve();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <section class="typing">
      <header>
        <h2>Or type its givens</h2>
        <Select
          label="Size"
          hideLabel
          value={picture.size}
          options={SIZES}
          onChange={startAfresh}
        />
      </header>
      <Board
        label="The givens"
        picture={picture}
        cursor={cursor}
        selected={[cursor]}
        clashes={clashes}
        onPress={({ cell }) => setCursor(cell ?? cursor)}
        onMove={setCursor}
      />
      <div class="stack typing-keys">
        <Keypad picture={picture} onDigit={type} onErase={() => type(0)} />
        <div class="row">
          <Button variant="primary" disabled={!givens.some(Boolean)} onClick={solve}>
            Solve
          </Button>
          <Button icon={Trash2} onClick={() => startAfresh(picture.size)}>
            Clear
          </Button>
        </div>
        <p class="muted">
          Each key moves on one cell. The eraser
          <span class="if-keyboard">
            , <kbd>0</kbd> or <kbd>Space</kbd>
          </span>{" "}
          leaves a cell empty.
        </p>
      </div>
    </section>
  );
}

function typedIn(params: URLSearchParams): number[] {
  const typed = params.get("typed");
  try {
    return typed ? typedPuzzle(typed).picture.givens : empty(9);
  } catch (error) {
    toast(`The grid in the link is damaged. ${messageOf(error)}.`, { tone: "warning" });
    return empty(9);
  }
}
