/** What the player is told of an imported file. */

import { Play } from "lucide-preact";
import { type Imported, importFile } from "../game/files";
import { resume } from "../game/session";
import { Button } from "../ui/button";
import { Notice, type Tone } from "../ui/notice";
import { counted } from "../ui/words";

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
    const tone = report.unreadable.length > 0 || report.drafts.refusal ? "warning" : "success";
    return { file: file.name, tone, text: describe(report), game: report.name };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { file: file.name, tone: "danger", text: `Not imported: ${reason}.` };
  }
}

function describe(report: Imported): string {
  const { name, games, knownGames, results, drafts, hasSettings, unreadable } = report;
  if (name) return games > 0 ? "The game is imported." : "You have this game already.";
  const added = [
    games > 0 && counted(games, "game"),
    results > 0 && counted(results, "result"),
    drafts.added > 0 && counted(drafts.added, "draft"),
    hasSettings && "the settings",
  ].filter((part) => part !== false);
  const [first] = unreadable;
  return [
    added.length > 0
      ? `Imported ${new Intl.ListFormat("en-GB").format(added)}.`
      : "Nothing in it is new.",
    knownGames > 0 && `You had ${counted(knownGames, "game")} of it already.`,
    drafts.refusal && `Some drafts are left out: ${drafts.refusal}.`,
    first &&
      `${counted(unreadable.length, "part")} could not be read (${first.key}: ${first.reason}).`,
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
