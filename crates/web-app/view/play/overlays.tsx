/** What the Play screen draws over its board, where a cell is 1 wide. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CompletionView } from "../engine/page";

/** A wave through the houses that a digit has completed. It runs on through later moves. */
export function Ripple({ completion, size }: { completion: CompletionView | null; size: number }) {
  const group = useRef<SVGGElement>(null);
  const latest = useRef(completion);
  latest.current = completion ?? latest.current;
  const shown = latest.current;
  const placeOf = (cell: number) => ({ x: cell % size, y: Math.floor(cell / size) });

  useLayoutEffect(() => {
    if (!shown || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { x, y } = placeOf(shown.origin);
    for (const square of group.current?.querySelectorAll("rect") ?? []) {
      const distance = Math.hypot(square.x.baseVal.value - x, square.y.baseVal.value - y);
      const timing = { duration: 450, delay: (400 * distance) / size };
      square.animate({ fillOpacity: [0, 0.35, 0] }, timing);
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

/** The numbers of the rows and columns, for the words of a hint. They take no room from the board. */
export function LineNumbers({ size }: { size: number }) {
  // They are as large in any grid, so their lengths are thousandths of its width.
  const middles = Array.from({ length: size }, (_, line) => (1000 * (line + 0.5)) / size);
  return (
    <g class="play-line-numbers" transform={`scale(${size / 1000})`} font-size={17}>
      {middles.map((middle, line) => (
        <g key={middle}>
          <text x={middle} y={-8}>
            {line + 1}
          </text>
          <text x={-15} y={middle + 6}>
            {line + 1}
          </text>
        </g>
      ))}
    </g>
  );
}
