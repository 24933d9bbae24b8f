import { EllipsisVertical, Pause, Play, Plus } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { GameView } from "../engine/page";
import { seconds, settings, unsaved } from "../game/session";
import { formatTime } from "../game/time";
import { Button, IconButton } from "../ui/button";
import { isPaused, show, toggle } from "./state";
import { headingOf } from "./words";

/** Which game it is, its clock, and the ways to another. */
export function StatusBar({ view }: { view: GameView }) {
  const { name, details } = headingOf(view.about);
  const [limit, mayPause] = [view.mistakeLimit, view.status === "playing"];
  return (
    <div class="play-bar">
      <div class="play-heading">
        <h2>{name}</h2>
        <p class="muted">
          {unsaved.value && <strong class="play-unsaved">Not saved · </strong>}
          {limit !== null && view.status !== "lost" && `Mistakes ${view.mistakes}/${limit} · `}
          {details}
        </p>
      </div>
      {settings.value.timer.value === "on" && <Clock />}
      {useMemo(
        () => (
          <Buttons mayPause={mayPause} />
        ),
        [mayPause],
      )}
    </div>
  );
}

function Buttons({ mayPause }: { mayPause: boolean }) {
  return (
    <>
      {mayPause && (
        <IconButton
          icon={isPaused.value ? Play : Pause}
          label="Pause"
          pressed={isPaused.value}
          onClick={() => toggle(isPaused)}
        />
      )}
      <Button small icon={Plus} aria-label="New game" onClick={() => show("new")}>
        New
      </Button>
      <IconButton icon={EllipsisVertical} label="Game menu" onClick={() => show("menu")} />
    </>
  );
}

function Clock() {
  return (
    <span class="play-clock" role="timer" aria-label="Time">
      {formatTime(seconds.value)}
    </span>
  );
}
