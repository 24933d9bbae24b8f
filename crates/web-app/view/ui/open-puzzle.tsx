import { useState } from "preact/hooks";
import type { PuzzleInfo, Reading } from "../engine/worker";
import { Button } from "./button";
import { TextArea } from "./fields";
import { FileButton } from "./files";
import { Notice } from "./notice";
import { type PuzzleSource, styleOf } from "./puzzle-source";
import { TaskStatus } from "./task-status";
import { counted } from "./words";
import "./open-puzzle.css";

const PROBLEMS_IN_SIGHT = 3;

/** A box for text and a button for a file, and then the puzzles to pick from and the problems. */
export function OpenPuzzle({ source }: { source: PuzzleSource }) {
  const [text, setText] = useState("");
  const reading = source.task.result.value;
  return (
    <div class="stack">
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          source.take(text);
        }}
      >
        <TextArea
          code
          rows={3}
          label="A puzzle or a link"
          hint="81 digits, a grid, pencil marks, a saved game, or a link to f-puzzles or SudokuPad."
          value={text}
          onChange={setText}
        />
        <div class="row">
          <Button type="submit" variant="primary" disabled={!text.trim()}>
            Open
          </Button>
          <FileButton onFile={(file) => source.take(file)}>Choose a file</FileButton>
        </div>
      </form>
      <TaskStatus task={source.task} label="Reading" />
      {reading && <Problems problems={reading.problems} fileName={source.fileName} />}
      {reading && <Choice reading={reading} source={source} />}
    </div>
  );
}

function Problems({ problems, fileName }: { problems: string[]; fileName?: string }) {
  if (problems.length === 0) return null;
  const list = (part: string[]) => (
    <ul class="read-problems">
      {part.map((problem) => (
        <li key={problem}>{problem}</li>
      ))}
    </ul>
  );
  const rest = problems.slice(PROBLEMS_IN_SIGHT);
  return (
    <Notice tone="danger">
      <strong>Could not be read{fileName && ` in ${fileName}`}:</strong>
      {list(problems.slice(0, PROBLEMS_IN_SIGHT))}
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          {list(rest)}
        </details>
      )}
    </Notice>
  );
}

function Choice({ reading, source }: { reading: Reading; source: PuzzleSource }) {
  const { puzzles, hasMore } = reading;
  const isFirst = source.starts.value.length === 1;
  const isWhole = isFirst && !hasMore;
  if (puzzles.length === 0 && isWhole) return null;
  return (
    <>
      <p role="status">
        <strong>{counted(puzzles.length, "puzzle")}</strong>
        {source.fileName && ` in ${isWhole ? "" : "this part of "}${source.fileName}`}. Pick one.
      </p>
      <ul class="puzzle-choice" key={source.starts.value.length}>
        {puzzles.map((puzzle, at) => (
          <li key={at}>
            <button type="button" onClick={() => source.onOpen(puzzle)}>
              <strong>{puzzle.title || `Line ${puzzle.line}`}</strong>{" "}
              <span class="muted">{remarks(puzzle)}</span>
            </button>
          </li>
        ))}
      </ul>
      {!isWhole && (
        <div class="row">
          <Button small disabled={isFirst} onClick={() => source.previous()}>
            Earlier puzzles
          </Button>
          <Button small disabled={!hasMore} onClick={() => source.next(reading)}>
            Later puzzles
          </Button>
        </div>
      )}
    </>
  );
}

function remarks(puzzle: PuzzleInfo): string {
  const { label, givens, isBegun } = puzzle;
  return [label, styleOf(puzzle), counted(givens, "given"), isBegun && "begun"]
    .filter(Boolean)
    .join(" · ");
}
