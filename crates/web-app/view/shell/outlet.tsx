import { useComputed } from "@preact/signals";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { route } from "../ui/route";
import { Busy } from "../ui/task-status";
import { Failure } from "./failure";
import { loadScreen, screenNamed } from "./screens";

/** The screen that the address names. */
export function Outlet() {
  const name = useComputed(() => route.value.screen).value;
  const path = useComputed(() => `${route.value.screen}/${route.value.rest}`).value;
  const main = useArrival(path, screenNamed(name) !== undefined);
  return (
    <main ref={main} class="main" tabIndex={-1}>
      <Screen key={name} name={name} />
    </main>
  );
}

function Screen({ name }: { name: string }) {
  const [thrown, forget] = useErrorBoundary((error) => console.error(error));
  const [failed, setFailed] = useState<unknown>();
  const Loaded = screenNamed(name);
  useLayoutEffect(() => {
    if (!Loaded) loadScreen(name).catch(setFailed);
  }, [name, Loaded]);
  // Another link to the same screen gets a fresh start.
  useEffect(() => {
    addEventListener("hashchange", forget);
    return () => removeEventListener("hashchange", forget);
  }, [forget]);

  if (thrown ?? failed) return <Failure error={thrown ?? failed} />;
  if (Loaded) return <Loaded />;
  return (
    <div class="loading">
      <Busy label="Loading" />
    </div>
  );
}

/**
 * Does what a browser does for a new document: it starts at the top, or where it was on a return,
 * and a screen reader reads the heading.
 */
function useArrival(path: string, isShown: boolean) {
  const ref = useRef<HTMLElement>(null);
  const here = useRef({ path, scroll: 0 });
  const before = useRef(here.current);

  useEffect(() => {
    const main = ref.current;
    main?.addEventListener("scroll", () => {
      here.current.scroll = main.scrollTop;
    });
  }, []);

  useLayoutEffect(() => {
    const main = ref.current;
    if (!main || !isShown || path === here.current.path) return;
    const next = path === before.current.path ? before.current : { path, scroll: 0 };
    [before.current, here.current] = [here.current, next];
    // By the next frame the screen has drawn itself, and taken the focus if it wants it.
    const { scroll } = next;
    requestAnimationFrame(() => {
      main.scrollTop = scroll;
      if (main.contains(document.activeElement)) return;
      (main.querySelector("h1") ?? main).focus({ preventScroll: true });
    });
  }, [path, isShown]);

  return ref;
}
