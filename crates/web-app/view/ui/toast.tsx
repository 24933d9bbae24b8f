/** Messages that pass. */

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { Button, IconButton } from "./button";
import { type Tone, ToneIcon } from "./notice";

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run: () => void };
}

interface Message extends ToastOptions {
  id: number;
  text: string;
}

const MOST_SHOWN = 3;
const toasts = signal<Message[]>([]);
const announcement = signal<Message>();
let lastId = 0;

/** Shows a message for a while: longer if it is long, or asks for something. */
export function toast(text: string, options: ToastOptions = {}): void {
  const id = ++lastId;
  const others = toasts.peek().filter((shown) => shown.text !== text);
  toasts.value = [...others, { ...options, id, text }].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(id), (options.action ? 12_000 : 2500) + 60 * text.length);
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  announcement.value = { id: ++lastId, text };
}

function dismiss(id: number): void {
  toasts.value = toasts.peek().filter((shown) => shown.id !== id);
}

/** The live region. The frame has one; so has a dialog, as it makes all behind it inert. */
export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ id, text, tone = "info", action }) => (
        <div key={id} class={`toast ${tone}`}>
          <ToneIcon tone={tone} />
          <p class="notice-text">{text}</p>
          {action && (
            <Button
              small
              onClick={() => {
                dismiss(id);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton small icon={X} label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
      <p key={announcement.value?.id} class="visually-hidden">
        {announcement.value?.text}
      </p>
    </div>
  );
}
