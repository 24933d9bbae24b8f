import { useMemo } from "preact/hooks";
import type { MarkedCandidate, Marks, Picture } from "../engine/page";
import { symbolOf } from "./digits";
import { cornerOf, roomOf } from "./geometry";
import { DROP, Inks } from "./ink";

/** The rims, arrows and marked candidates of a step. Each role has its own shape. */
export function Step({ picture, marks }: { picture: Picture; marks: Marks }) {
  return useMemo(
    () => (
      <g>
        <g class="rims">
          <Inks inks={marks.rims} />
        </g>
        {marks.arrows.map(({ strong, inks }, at) => (
          <g key={at} class={`link ${strong ? "strong" : "weak"}`}>
            <Inks inks={inks} />
          </g>
        ))}
        {marks.candidates.map((candidate) => (
          <Candidate
            key={`${candidate.cell} ${candidate.digit}`}
            picture={picture}
            {...candidate}
          />
        ))}
      </g>
    ),
    [picture, marks],
  );
}

function Candidate({ picture, cell, digit, role }: MarkedCandidate & { picture: Picture }) {
  const [corner, { places, size }] = [cornerOf(cell, picture.size), roomOf(picture, cell)];
  const place = places[digit - 1];
  if (!place) return null;
  const radius = (role === "placed" ? 0.68 : 0.58) * size;
  return (
    <g
      class={`marked ${role}`}
      transform={`translate(${corner.x + place.x} ${corner.y + place.y})`}
    >
      {role === "off" ? (
        <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx={radius / 3} />
      ) : (
        <circle r={radius} />
      )}
      <text y={DROP * size} font-size={size}>
        {symbolOf(digit)}
      </text>
      {role === "eliminated" && (
        <path d={`M${-radius} ${0.8 * radius}L${radius} ${-0.8 * radius}`} />
      )}
    </g>
  );
}
