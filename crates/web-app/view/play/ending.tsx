import { CircleX, Flame, PartyPopper, RotateCcw, Share2, Trophy, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Command, GameView } from "../engine/page";
import { act, seconds } from "../game/session";
import { formatTime } from "../game/time";
import { Button } from "../ui/button";
import { announce } from "../ui/toast";
import { counted } from "../ui/words";
import { focusBoard, show } from "./state";

/** What takes the keypad's place once the game is over. The board stays in sight. */
export function Ending({ view }: { view: GameView }) {
  const { ending, hints, mistakes } = view;
  const isWon = view.status === "won";
  const heading = isWon ? `Solved in ${formatTime(seconds.value)}` : "Too many mistakes";
  const verdict = ending?.verdict ?? "You can take the last one back, and play on with no limit.";
  useEffect(() => announce(`${heading}. ${verdict}`), [heading, verdict]);

  const go = (command: Command) => () => {
    act(command);
    focusBoard();
  };
  const Icon = isWon ? (ending?.isBest ? Trophy : PartyPopper) : CircleX;
  return (
    <section class={`play-ending card ${isWon ? "success" : "danger"}`} aria-label="Result">
      <div class="play-result">
        <span class="play-medal">
          <Icon />
        </span>
        <div>
          <h2>{heading}</h2>
          <p class="muted">{verdict}</p>
        </div>
      </div>
      <div class="row">
        <span class="badge">{counted(mistakes, "mistake")}</span>
        <span class="badge">{counted(hints, "hint")}</span>
        {ending?.streak && (
          <span class="badge warning">
            <Flame />
            Streak {ending.streak.current}, best {ending.streak.best}
          </span>
        )}
      </div>
      <div class="play-options">
        {isWon ? (
          <Button icon={Share2} onClick={() => show("share")}>
            Share
          </Button>
        ) : (
          <>
            <Button icon={Undo2} onClick={go({ type: "undo" })}>
              Play on
            </Button>
            <Button icon={RotateCcw} onClick={go({ type: "restart" })}>
              Restart
            </Button>
          </>
        )}
        <Button variant="primary" onClick={go({ type: "confirm" })}>
          Next puzzle
        </Button>
      </div>
    </section>
  );
}
