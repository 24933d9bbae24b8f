import { X } from "lucide-preact";
import { keepFocus } from "../board/keypad";
import type { Command, GameMessage, GameView, HintView } from "../engine/page";
import { act, dismiss, message } from "../game/session";
import { Button, IconButton } from "../ui/button";
import { ToneIcon } from "../ui/notice";
import { href } from "../ui/route";
import { Busy } from "../ui/task-status";
import { focusBoard } from "./state";

const TONES = { plain: "info", good: "success", bad: "danger" } as const;

/** What `News` shows, for the room that it is given. */
export function kindOfNews({ hint, searching }: GameView): "line" | "hint" | "step" | undefined {
  if (hint && !message.value) return hint.depth === 3 ? "step" : "hint";
  return message.value || searching ? "line" : undefined;
}

/** The hint on show, or else what the game has to say. */
export function News({ view }: { view?: GameView }) {
  const said = message.value;
  return (
    <div class="play-news" aria-live="polite">
      {said ? (
        <Message {...said} mayRewind={view?.status === "playing" && view.wrong.length > 0} />
      ) : view?.hint ? (
        <Hint {...view.hint} />
      ) : (
        view?.searching && <Busy label="Looking for a step" onCancel={leave({ type: "cancel" })} />
      )}
    </div>
  );
}

/** For a button that its own command takes away. */
function leave(command: Command) {
  return () => {
    act(command);
    focusBoard();
  };
}

function Text({ children }: { children: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <p key={children} class="play-text play-scroll" tabIndex={0}>
      {children}
    </p>
  );
}

function Message({ tone, text, mayRewind }: GameMessage & { mayRewind: boolean }) {
  const close = () => {
    dismiss();
    focusBoard();
  };
  return (
    <div class={`play-message ${TONES[tone]}`}>
      <ToneIcon tone={TONES[tone]} />
      <Text>{text}</Text>
      {mayRewind && (
        <Button small onClick={leave({ type: "rewind" })}>
          Rewind
        </Button>
      )}
      <IconButton small icon={X} label="Dismiss" onClick={close} />
    </div>
  );
}

function Hint({ name, technique, text, depth }: HintView) {
  const next = ["Where?", "Show", "Apply"][depth - 1];
  return (
    <section class="play-hint" aria-label={`Hint, ${depth} of 3`}>
      <div class="play-hint-head">
        <h3>
          {technique ? (
            <a href={href(`learn/${technique}`)} title="Learn this technique">
              {name}
            </a>
          ) : (
            name
          )}
        </h3>
        <Button
          small
          variant="primary"
          onMouseDown={keepFocus}
          onClick={depth < 3 ? () => act({ type: "hint" }) : leave({ type: "confirm" })}
        >
          {next}
        </Button>
        <IconButton small icon={X} label="Close the hint" onClick={leave({ type: "cancel" })} />
      </div>
      <Text>{text.replace("\n\n", "\n")}</Text>
    </section>
  );
}
