import { Keyboard, Lightbulb, Printer, Share2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Rules } from "../board/rules";
import type { GameAbout, Picture } from "../engine/page";
import { positionText, puzzleText } from "../game/session";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { href, navigate } from "../ui/route";
import { show } from "./state";

interface Props {
  about: GameAbout;
  picture: Picture;
}

/** The setter's own words, and then the rules that the game checks. */
export function PuzzleRules({ about, picture }: Props) {
  return (
    <>
      {about.rules && <p class="play-prose">{about.rules}</p>}
      {about.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <Rules rules={picture.rules} />
    </>
  );
}

/** Takes the game to another screen. Only the solver has a use for the player's digits. */
export function handTo(screen: "solve" | "print" | "set"): void {
  navigate(href(screen, { puzzle: screen === "solve" ? positionText() : puzzleText() }));
}

/** What a large window has room to show all the time. */
export function About({ about, picture }: Props) {
  return useMemo(
    () => (
      <div class="play-about">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <section class="card stack play-scroll" aria-label="Rules" tabIndex={0}>
          <h3>{about.title ?? "Rules"}</h3>
          {about.author && <p class="muted">by {about.author}</p>}
          <PuzzleRules about={about} picture={picture} />
        </section>
        <div class="play-options">
          <Button small variant="plain" icon={Share2} onClick={() => show("share")}>
            Share
          </Button>
          <Button small variant="plain" icon={Lightbulb} onClick={() => handTo("solve")}>
            Solve
          </Button>
          <Button small variant="plain" icon={Printer} onClick={() => handTo("print")}>
            Print
          </Button>
          <Button small variant="plain" icon={Keyboard} onClick={() => show("keys")}>
            Keys
          </Button>
        </div>
      </div>
    ),
    [picture, about.title, about.author, about.rules, about.warnings.join()],
  );
}
