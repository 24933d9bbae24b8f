/** Light, dark, or as the device is. `styles/tokens.css` reads the choice. */

import { effect, signal } from "@preact/signals";
import { Moon, Sun, SunMoon } from "lucide-preact";
import { Segmented } from "./segmented";

const THEMES = [
  { value: "auto", label: "Auto", icon: SunMoon },
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
] as const;

type Theme = (typeof THEMES)[number]["value"];

/** The name carries the version of the format. */
const KEY = "sudoku-theme-1";
const theme = signal<Theme>("auto");

/** Applies the stored choice, now and whenever it or the device changes. */
export function followTheme(): void {
  load();
  addEventListener("storage", ({ key }) => key === KEY && load());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
    tintBrowser();
  });
}

/** Gives the browser's own bar the colour of ours. */
function tintBrowser(): void {
  const colour = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

function load(): void {
  try {
    theme.value = THEMES.find(({ value }) => value === localStorage.getItem(KEY))?.value ?? "auto";
  } catch {
    // Storage is forbidden, which the game reports.
  }
}

function choose(choice: Theme): void {
  theme.value = choice;
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // The choice then lasts for this visit.
  }
}

export function ThemeChoice() {
  return <Segmented label="Theme" value={theme.value} options={THEMES} onChange={choose} />;
}
