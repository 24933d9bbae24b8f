import type { ComponentChildren } from "preact";
import type { Picture } from "../engine/page";
import { type BoardState, cellStates } from "./cell-state";
import { Cells, type FocusHandlers } from "./cells";
import { UNIT, viewBoxOf, viewOf } from "./geometry";
import { type PressHandlers, usePresses } from "./press";
import { Scene } from "./scene";
import { Step } from "./step";
import { Writing } from "./writing";
import "./ink.css";
import "./board.css";

export type { Press } from "./press";

export interface BoardProps extends BoardState, PressHandlers, FocusHandlers {
  /** The puzzle. Keep the same object for as long as it is the same, and it is drawn only once. */
  picture: Picture;
  /** What a screen reader calls the grid. */
  label: string;
  /** Whether the rows and columns are named. */
  labelled?: boolean | undefined;
  /** So many cells of room round the grid, which can be pressed. */
  margin?: number | undefined;
  /** SVG to draw on top, in which a cell is 1 wide. */
  children?: ComponentChildren;
}

/** A puzzle with whatever is written and marked in it: a square as wide as its parent. */
export function Board(props: BoardProps) {
  const { picture, marks, labelled = false, margin = 0 } = props;
  const view = viewOf(picture, labelled, margin);
  const viewBox = viewBoxOf(view);
  const cells = cellStates(picture, props);
  return (
    <div
      class={`board ${props.onDrag ? "draggable" : ""}`}
      style={{ "--span": view.width / UNIT }}
      {...usePresses(picture, view, props)}
    >
      <Cells
        picture={picture}
        label={props.label}
        view={view}
        cells={cells}
        marks={marks}
        cursor={props.cursor}
        isSelectable={props.selected !== undefined}
        onMove={props.onMove}
        onActivate={props.onActivate}
      />
      <Scene picture={picture} viewBox={viewBox} labelled={labelled} cells={cells} />
      <Writing
        picture={picture}
        viewBox={viewBox}
        cells={cells}
        showsStep={Boolean(marks?.candidates.length)}
      />
      <svg class="board-writing" viewBox={viewBox} aria-hidden="true">
        {marks && <Step picture={picture} marks={marks} />}
        <g transform={`scale(${UNIT})`}>{props.children}</g>
      </svg>
    </div>
  );
}
