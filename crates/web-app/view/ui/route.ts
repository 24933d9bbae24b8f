/** Where the visitor is. All of it is in the fragment, which no host sees: `#/learn/x-wing?puzzle=…`. */

import { computed, signal } from "@preact/signals";

export interface Route {
  screen: string;
  /** What follows the screen's name, such as `x-wing`. */
  rest: string;
  params: URLSearchParams;
}

const fragment = signal(location.hash);
addEventListener("hashchange", () => {
  fragment.value = location.hash;
});

export const route = computed((): Route => {
  const [, screen, rest = "", query = ""] =
    /^#\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(fragment.value) ?? [];
  // Puzzles in base 64 hold `+`, which a form would take for a space.
  const params = new URLSearchParams(query.replaceAll("+", "%2B"));
  return { screen: screen || "play", rest, params };
});

/** The link to a screen. A parameter that is undefined is left out. */
export function href(
  path: string,
  params: Record<string, string | number | undefined> = {},
): string {
  const query = Object.entries(params)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join("&");
  return query ? `#/${path}?${query}` : `#/${path}`;
}

/** Goes to a link at once. With `replace`, Back does not return to the present one. */
export function navigate(link: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", link);
  else if (absolute(link) !== location.href) history.pushState(null, "", link);
  fragment.value = location.hash;
}

/** The whole address of a link, to share. */
export function absolute(link: string): string {
  return new URL(link, location.href).href;
}
