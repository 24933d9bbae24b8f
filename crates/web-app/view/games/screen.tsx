import { useComputed, useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import { exportEverything } from "../game/files";
import { revision, session } from "../game/state";
import { StorageNotice } from "../game/storage-notice";
import { Button, LinkButton } from "../ui/button";
import { FileButton, FileDrop } from "../ui/files";
import { Page } from "../ui/page";
import { href } from "../ui/route";
import { GameCard } from "./game-card";
import { ImportNotice, type Outcome, outcomeOf } from "./import";
import { Unreadable } from "./unreadable";
import "./games.css";

export function Screen() {
  const { games, unreadable } = useComputed(() => {
    revision.value;
    return session.games();
  }).value;
  const outcomes = useSignal<Outcome[]>([]);
  const take = async (file: File) => {
    outcomes.value = [];
    const outcome = await outcomeOf(file);
    outcomes.value = [...outcomes.value, outcome];
  };
  const actions = (
    <>
      <FileButton small multiple icon={Upload} accept=".json,application/json" onFile={take}>
        Import
      </FileButton>
      <Button small icon={Download} onClick={exportEverything}>
        Export all
      </Button>
    </>
  );
  return (
    <FileDrop class="games-drop" onFile={take}>
      <Page title="Games" actions={actions}>
        <StorageNotice />
        {outcomes.value.map((outcome) => (
          <ImportNotice key={outcome.file} {...outcome} />
        ))}
        {unreadable.map((entry) => (
          <Unreadable key={entry.key} entry={entry} />
        ))}
        {games.length > 0 ? (
          <ul class="games-list" aria-label="Unfinished games">
            {games.map((game) => (
              <GameCard key={game.name} game={game} />
            ))}
          </ul>
        ) : (
          <div class="card games-none">
            <p>No game is unfinished.</p>
            <LinkButton variant="primary" href={href("play")}>
              Play a game
            </LinkButton>
          </div>
        )}
        <p class="muted games-foot">
          Every move is saved in this browser, and nowhere else. <em>Export all</em> makes one file
          of your games, statistics, settings and drafts, to keep or to import on another device.
          The file of one game also opens in a terminal, with <code>sudoku play FILE</code>.
        </p>
      </Page>
    </FileDrop>
  );
}
