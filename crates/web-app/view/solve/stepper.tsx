import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { hasControl, isTyping, letterOf } from "../board/keys";
import { IconButton } from "../ui/button";
import { Slider } from "../ui/fields";
import type { Stop } from "./walk";

interface Props {
  stops: Stop[];
  first: number;
  at: number;
  onMove: (at: number) => void;
}

/** The buttons, the slider and the keys that go through a solve. */
export function Stepper({ stops, first, at, onMove }: Props) {
  const last = stops.length;

  useLayoutEffect(() => {
    const [back, on] = [at - 1, at + 1];
    const keys = new Map(
      Object.entries({ ArrowLeft: back, p: back, ArrowRight: on, n: on, Home: first, End: last }),
    );
    const onKeyDown = (event: KeyboardEvent) => {
      const to = keys.get(letterOf(event) || event.key);
      const isTaken =
        event.defaultPrevented || event.altKey || hasControl(event) || isTyping(event);
      if (to === undefined || isTaken) return;
      event.preventDefault();
      onMove(to);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  // A disabled button would drop the focus.
  const [isFirst, isLast] = [at <= first, at >= last];
  const title = at === 0 ? "The start" : (stops[at - 1]?.step?.title ?? "Solved");
  return (
    <div class="stepper">
      <IconButton
        icon={ChevronFirst}
        label="To the start"
        aria-disabled={isFirst}
        onClick={() => onMove(first)}
      />
      <IconButton
        icon={ChevronLeft}
        variant={undefined}
        label="Previous step"
        aria-disabled={isFirst}
        onClick={() => onMove(at - 1)}
      />
      <Slider
        label="Step"
        hideLabel
        min={first}
        max={last}
        value={at}
        valueText={`${at}: ${title}`}
        onChange={onMove}
      />
      <IconButton
        icon={ChevronRight}
        variant="primary"
        label="Next step"
        aria-disabled={isLast}
        onClick={() => onMove(at + 1)}
      />
      <IconButton
        icon={ChevronLast}
        label="To the end"
        aria-disabled={isLast}
        onClick={() => onMove(last)}
      />
    </div>
  );
}
