import type { Ink } from "../engine/page";

/** From the middle of a figure down to its baseline, in ems. */
export const DROP = 0.355;

/** One mark of a picture. The style sheet gives its shades their colours. */
export function InkMark({ ink, look }: { ink: Ink; look?: string }) {
  if (ink.kind === "text") {
    return (
      <text
        class={`ink filled ${look ?? ""}`}
        style={{ "--fill": `${ink.fill}%` }}
        x={ink.at.x}
        y={ink.at.y + DROP * ink.size}
        font-size={ink.size}
        font-weight={ink.bold ? 700 : 500}
        text-anchor={ink.anchor}
      >
        {ink.text}
      </text>
    );
  }
  const { d, fill, pen } = ink;
  return (
    <path
      class={`ink ${fill == null ? "" : "filled"} ${pen ? "stroked" : ""} ${look ?? ""}`}
      style={{ "--fill": `${fill ?? 0}%`, "--stroke": `${pen?.shade ?? 0}%` }}
      d={d}
      stroke-width={pen?.width}
      stroke-dasharray={pen?.dashes.join(" ") || undefined}
    />
  );
}

export function Inks({ inks }: { inks: readonly Ink[] }) {
  return (
    <>
      {inks.map((ink, at) => (
        <InkMark key={at} ink={ink} />
      ))}
    </>
  );
}
