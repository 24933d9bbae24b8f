import { Board } from "../board/board";
import { classes } from "../ui/classes";
import { analysis, findings, staleFindings } from "./analysis";
import { act, command, picture, view } from "./editor";
import "./canvas.css";

/** Brings the board into sight, which on a phone may have scrolled away, and gives it the keys. */
export function focusBoard(): void {
  document.querySelector(".set-middle")?.scrollIntoView({ block: "nearest" });
  document.querySelector<HTMLElement>('.set-board [tabindex="0"]')?.focus({ preventScroll: true });
}

/** The board, which hands each press and key to the editor. */
export function Canvas({ showsCandidates }: { showsCandidates: boolean }) {
  const { size } = picture.value;
  const { cursor, highlighted, isOutside, regions } = view.value;
  const { solutions, candidates, check } = findings.value;
  const isWaiting = !candidates && analysis.busy.value && solutions?.count !== 0;
  const shown = isWaiting ? staleFindings.value.candidates : candidates;
  // One candidate in each cell is the solution, which is easier to read as digits.
  const isSolution = shown?.every((bits) => (bits & (bits - 1)) === 0);
  // Every digit in every cell would only hide the empty grid.
  const saysSomething =
    shown?.length === size * size && shown.some((bits) => bits !== 2 ** size - 1);
  const notes = showsCandidates && saysSomething && !regions ? shown : undefined;
  return (
    <div class={classes("set-board", isWaiting && "set-waiting")}>
      <Board
        picture={picture.value}
        label="The puzzle that you are setting"
        margin={isOutside ? 1 : 0}
        cursor={cursor}
        selected={highlighted}
        digits={isSolution ? notes?.map((bits) => 32 - Math.clz32(bits)) : undefined}
        candidates={notes}
        clashes={solutions?.count === 0 ? check?.cells : undefined}
        onPress={({ x, y }) => act((editor) => editor.press(x, y))}
        onDrag={({ x, y }) => act((editor) => editor.drag(x, y))}
        onRelease={() => command("release")}
        onMove={(cell, extend) => act((editor) => editor.moveTo(cell, extend))}
        onActivate={() => command("activate")}
      >
        {isOutside && <Margin size={size} />}
        {regions?.map(([cell, count]) => (
          <RegionSize key={cell} cell={cell} count={count} size={size} />
        ))}
      </Board>
    </div>
  );
}

/** The squares in which outside clues stand. */
function Margin({ size }: { size: number }) {
  const squares = Array.from({ length: size }, (_, at) => [
    [at, -1],
    [at, size],
    [-1, at],
    [size, at],
  ]);
  const path = squares.flat().map(([x = 0, y = 0]) => `M${x + 0.1} ${y + 0.1}h.8v.8h-.8z`);
  return <path class="set-margin" d={path.join("")} />;
}

/** A wrong number of cells is in a square, and the right one in a circle. */
function RegionSize({ cell, count, size }: { cell: number; count: number; size: number }) {
  const place = `translate(${(cell % size) + 0.27} ${Math.floor(cell / size) + 0.27}) scale(.01)`;
  return (
    <g class={classes("set-count", count !== size && "set-odd")} transform={place}>
      <rect x={-21} y={-21} width={42} height={42} rx={count === size ? 21 : 5} />
      <text y={10}>{count}</text>
    </g>
  );
}
