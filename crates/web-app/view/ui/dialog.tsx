import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button";
import { classes } from "./classes";
import { Toasts } from "./toast";

/** The ids of the open dialogs, the top one last. */
export const openDialogs = signal<string[]>([]);

interface DialogProps {
  title: string;
  open: boolean;
  /** The visitor wants it gone: by Escape, its cross, or a press outside it. */
  onClose: () => void;
  /** The buttons at its foot, the main one last. */
  actions?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A modal dialog, which is a sheet at the foot of a phone. Its content exists only while it is open. */
export function Dialog(props: DialogProps) {
  return props.open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, onClose, actions, wide, children }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    openDialogs.value = [...openDialogs.peek(), id];
    return () => {
      openDialogs.value = openDialogs.peek().filter((open) => open !== id);
      dialog?.close();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, [id]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key, and the browser handles it.
    <dialog
      ref={ref}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      // The content covers the dialog, so the dialog itself is pressed only through its backdrop.
      onPointerDown={(event) => {
        pressed.current = event.target;
      }}
      onClick={({ currentTarget }) => pressed.current === currentTarget && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      {openDialogs.value.at(-1) === id && <Toasts />}
    </dialog>
  );
}

interface Question {
  title: string;
  message: string;
  /** The words on the button that says yes, such as "Delete". */
  action: string;
  danger?: boolean;
}

const asked = signal<Question & { resolve: (yes: boolean) => void }>();

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => {
    asked.value = { ...question, resolve };
  });
}

function answer(yes: boolean): void {
  asked.peek()?.resolve(yes);
  asked.value = undefined;
}

// Back leaves the screen that asked.
addEventListener("popstate", () => answer(false));

/** Shows the question of `confirm`. The frame has one. */
export function Confirmation() {
  if (!asked.value) return null;
  const { title, message, action, danger } = asked.value;
  const actions = (
    <>
      <Button onClick={() => answer(false)}>Cancel</Button>
      <Button variant={danger ? "danger" : "primary"} onClick={() => answer(true)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog open title={title} onClose={() => answer(false)} actions={actions}>
      <p>{message}</p>
    </Dialog>
  );
}
