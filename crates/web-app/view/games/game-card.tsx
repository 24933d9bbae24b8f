import { Download, Play, Trash2 } from "lucide-preact";
import type { StoredGame } from "../engine/page";
import { exportStored } from "../game/files";
import { resume } from "../game/session";
import { change, gameName, session } from "../game/state";
import { formatTime } from "../game/time";
import { Button, IconButton } from "../ui/button";
import { confirm } from "../ui/dialog";
import { announce } from "../ui/toast";

export function GameCard({ game }: { game: StoredGame }) {
  const { name, about, givens, digits } = game;
  const kind = [about.style, about.level].filter(Boolean).join(" ");
  const title = about.title ?? kind;
  const empty = (all: number[]) => all.filter((digit) => digit === 0).length;
  const filled = `${empty(givens) - empty(digits)} of ${empty(givens)} filled`;
  const origin = [
    about.title && kind,
    about.author && `by ${about.author}`,
    about.daily && `Daily ${about.daily}`,
    about.practice && `Practice: ${about.practice}`,
  ].filter(Boolean);

  const remove = async () => {
    const message = `${title}, with ${filled}, will be gone for good.`;
    if (!(await confirm({ title: "Delete this game?", message, action: "Delete", danger: true }))) {
      return;
    }
    change(() => session.deleteGame(name));
    announce("The game is deleted.");
    // The button that had the focus is gone.
    requestAnimationFrame(() => document.querySelector("h1")?.focus({ preventScroll: true }));
  };

  return (
    <li class="card game-card">
      <Thumbnail {...game} />
      <div class="game-card-text">
        <h2>{title}</h2>
        {origin.length > 0 && <p class="game-card-origin">{origin.join(" · ")}</p>}
        <p class="muted">
          {filled} · {formatTime(game.seconds)} · <span>{game.age}</span>
        </p>
      </div>
      <div class="game-card-actions">
        <Button
          small
          icon={Play}
          variant={name === gameName.value ? "primary" : undefined}
          aria-label={`Resume ${title}, ${filled}`}
          onClick={() => resume(name)}
        >
          Resume
        </Button>
        <IconButton icon={Download} label={`Export ${title}`} onClick={() => exportStored(game)} />
        <IconButton icon={Trash2} label={`Delete ${title}`} onClick={remove} />
      </div>
    </li>
  );
}

/** The grid in small: a square for each given, and a dot for each of the player's digits. */
function Thumbnail({ size, givens, digits }: StoredGame) {
  const path = (isDrawn: (cell: number) => unknown) =>
    digits
      .map((_, cell) => (isDrawn(cell) ? `M${cell % size} ${Math.floor(cell / size)}h0` : ""))
      .join("");
  return (
    <svg
      class="game-thumbnail"
      viewBox={`-0.75 -0.75 ${size + 0.5} ${size + 0.5}`}
      aria-hidden="true"
    >
      <path class="open" d={path((cell) => !digits[cell])} />
      <path class="given" d={path((cell) => givens[cell])} />
      <path class="entered" d={path((cell) => digits[cell] && !givens[cell])} />
    </svg>
  );
}
