import { signal } from "@preact/signals";

/** Shows the browser's dialog for installing the page, where it lets a page do that. */
export const install = signal<() => void>();

addEventListener("beforeinstallprompt", (event) => {
  // Its own banner would cover the keypad.
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    (event as Event & { prompt(): void }).prompt();
  };
});
