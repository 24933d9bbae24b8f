import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export type Tone = keyof typeof ICONS;

/** Each tone has a shape as well as a colour. */
export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = ICONS[tone];
  return <Icon class="tone-icon" />;
}

interface NoticeProps {
  tone?: Tone;
  /** Buttons that go with it. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A message that stays in its place on the screen. */
export function Notice({ tone = "info", action, children }: NoticeProps) {
  return (
    <div class={`notice ${tone}`}>
      <ToneIcon tone={tone} />
      <div class="notice-text" role={tone === "danger" ? "alert" : "status"}>
        {children}
      </div>
      {action && <div class="row">{action}</div>}
    </div>
  );
}
