/** What the player is told of an imported file. */

import { Play } from "lucide-preact";
import type { ImportReport } from "../engine/page";
import { importFile } from "../game/files";
import { resume } from "../game/session";
import { count } from "../game/words";
import { Button } from "../ui/button";
import { Notice, type Tone } from "../ui/notice";

export interface Outcome {
  file: string;
  tone: Tone;
  text: string;
  /** The name of the game, if the file held just one. */
  game?: string | null;
}

export async function outcomeOf(file: File): Promise<Outcome> {
  try {
    const report = await importFile(file);
    const tone = report.unreadable.length > 0 ? "warning" : "success";
    return { file: file.name, tone, text: describe(report), game: report.name };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { file: file.name, tone: "danger", text: `Not imported: ${reason}.` };
  }
}

function describe(report: ImportReport): string {
  const { name, games, knownGames, results, hasSettings, unreadable } = report;
  if (name) return games > 0 ? "The game is imported." : "You have this game already.";
  const added = [
    games > 0 && count(games, "game"),
    results > 0 && count(results, "result"),
    hasSettings && "the settings",
  ].filter((part) => part !== false);
  const [first] = unreadable;
  return [
    added.length > 0
      ? `Imported ${new Intl.ListFormat("en-GB").format(added)}.`
      : "Nothing in it is new.",
    knownGames > 0 && `You had ${count(knownGames, "game")} of it already.`,
    first &&
      `${count(unreadable.length, "part")} could not be read (${first.key}: ${first.reason}).`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function ImportNotice({ file, tone, text, game }: Outcome) {
  const action = game && (
    <Button small icon={Play} onClick={() => resume(game)}>
      Play it
    </Button>
  );
  return (
    <Notice tone={tone} action={action}>
      <strong>{file}</strong>
      <br />
      {text}
    </Notice>
  );
}
