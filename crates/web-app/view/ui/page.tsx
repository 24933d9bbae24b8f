import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "./classes";

interface PageProps {
  /** The heading, and the title of the tab. */
  title: string;
  /** A sentence under the heading. */
  lead?: ComponentChildren;
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  /** Room for a board and a panel side by side. */
  wide?: boolean;
  /** All of the frame, with no padding, and the heading left to screen readers. */
  fill?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** What each screen is wrapped in. */
export function Page({ title, lead, actions, wide, fill, children, ...props }: PageProps) {
  useLayoutEffect(() => {
    document.title = `${title} · Sudoku`;
  }, [title]);
  return (
    <div class={classes(fill ? "page-fill" : "page", wide && "wide", props.class)}>
      <div class={fill ? "visually-hidden" : "page-head"}>
        <h1 tabIndex={-1}>{title}</h1>
        {actions && <div class="row">{actions}</div>}
        {lead && <p class="muted">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
