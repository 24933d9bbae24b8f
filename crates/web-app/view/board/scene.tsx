import { useMemo } from "preact/hooks";
import type { ClueInk, Picture } from "../engine/page";
import type { CellState } from "./cell-state";
import { UNIT } from "./geometry";
import { InkMark, Inks } from "./ink";

interface Props {
  picture: Picture;
  viewBox: string;
  labelled: boolean;
  cells: readonly CellState[];
}

/** The grid and its clues. A move redraws them only where a clue makes way for what is written. */
export function Scene({ picture, viewBox, labelled, cells }: Props) {
  const isShown = ({ yieldsIn }: ClueInk) => {
    const cell = cells[yieldsIn ?? -1];
    return !cell || !(cell.digit || cell.candidates || cell.centre || cell.corner);
  };
  const over = picture.over.filter(isShown);
  const hidden = picture.over.flatMap((clue) => (isShown(clue) ? [] : clue.yieldsIn)).join();

  return useMemo(() => {
    const side = picture.size * UNIT;
    const lines = Array.from({ length: picture.size - 1 }, (_, at) => (at + 1) * UNIT);
    const draw = (clue: ClueInk, at: number) => (
      <InkMark key={at} ink={clue.ink} look={clue.look} />
    );
    return (
      <svg class="board-scene" viewBox={viewBox} aria-hidden="true">
        {picture.under.map(draw)}
        <path
          class="grid-line"
          d={lines.map((at) => `M${at} 0v${side}M0 ${at}h${side}`).join("")}
        />
        <path class="grid-line thick" d={picture.borders} />
        {over.map(draw)}
        {labelled && <Inks inks={picture.labels} />}
      </svg>
    );
  }, [picture, viewBox, labelled, hidden]);
}
