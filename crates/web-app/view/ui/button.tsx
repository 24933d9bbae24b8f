import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren, Ref } from "preact";
import { classes } from "./classes";

export interface ButtonLook {
  /** `primary` is the one main action in sight; `plain` has no outline. */
  variant?: "primary" | "plain" | "danger";
  icon?: LucideIcon;
  small?: boolean;
  class?: string;
  children?: ComponentChildren;
}

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof ButtonLook | "ref"> &
  ButtonLook & {
    /** Makes it a toggle. */
    pressed?: boolean;
    ref?: Ref<HTMLButtonElement>;
  };

export function Button({ variant, icon: Icon, small, pressed, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      {...rest}
      class={classes("button", variant, small && "small", rest.class)}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** A button with no text: `label` is its tooltip and its name. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="plain"
      aria-label={label}
      title={label}
      {...rest}
      class={classes("icon-only", rest.class)}
    />
  );
}

interface LinkProps extends ButtonLook {
  href: string;
  target?: "_blank";
  download?: string;
  onClick?: (event: MouseEvent) => void;
}

/** A link that looks like a button. */
export function LinkButton({ variant, icon: Icon, small, children, ...rest }: LinkProps) {
  return (
    <a {...rest} class={classes("button", variant, small && "small", rest.class)}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}
