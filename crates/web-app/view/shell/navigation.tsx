import { useComputed } from "@preact/signals";
import {
  ChartColumn,
  Ellipsis,
  GraduationCap,
  Grid3x3,
  Library,
  Lightbulb,
  type LucideIcon,
  PencilRuler,
  Presentation,
  Printer,
  Settings,
} from "lucide-preact";
import { useRef } from "preact/hooks";
import { href, route } from "../ui/route";
import { ThemeChoice } from "../ui/theme";
import { About } from "./about";

type Place = readonly [screen: string, label: string, icon: LucideIcon];

const ALWAYS: Place[] = [
  ["play", "Play", Grid3x3],
  ["solve", "Solve", Lightbulb],
  ["learn", "Learn", GraduationCap],
  ["set", "Set", PencilRuler],
  ["print", "Print", Printer],
];

/** In the bar of a wide window, and otherwise under More. */
const IF_ROOM: Place[] = [
  ["classroom", "Classroom", Presentation],
  ["games", "Games", Library],
  ["statistics", "Statistics", ChartColumn],
  ["settings", "Settings", Settings],
];

export function Navigation() {
  const current = useComputed(() => route.value.screen).value;
  const menu = useRef<HTMLDivElement>(null);
  const links = (places: Place[], kind: string) =>
    places.map(([screen, label, Icon]) => (
      <a
        key={screen}
        class={kind}
        href={href(screen)}
        aria-current={screen === current ? "page" : undefined}
        onClick={() => menu.current?.hidePopover()}
      >
        <Icon />
        {label}
      </a>
    ));
  return (
    <nav class="navigation" aria-label="Main">
      {links(ALWAYS, "tab")}
      {links(IF_ROOM, "tab if-room")}
      <button type="button" class="tab more" popovertarget="more">
        <Ellipsis />
        More
      </button>
      <div ref={menu} id="more" class="menu" popover="auto">
        {links(IF_ROOM, "menu-item if-no-room")}
        <ThemeChoice />
        <About />
      </div>
    </nav>
  );
}
