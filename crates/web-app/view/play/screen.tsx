import { useLayoutEffect } from "preact/hooks";
import type { GameView, Picture } from "../engine/page";
import { dealing, game, picture, useGame } from "../game/session";
import { StorageNotice } from "../game/storage-notice";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { usePaste } from "../ui/puzzle-source";
import { About } from "./about";
import { Extras, Keys, Tools } from "./controls";
import { Dialogs } from "./dialogs";
import { openPasted } from "./dialogs/own-puzzle";
import { Ending } from "./ending";
import { kindOfNews, News } from "./news";
import { onKeyDown } from "./shortcuts";
import { Dealing, Stage } from "./stage";
import { closeDialog, isPaused, show } from "./state";
import { StatusBar } from "./status-bar";
import "./layout.css";
import "./play.css";

export function Screen() {
  const [view, shown] = [game.value, picture.value];
  useGame(isPaused.value);
  useLayoutEffect(listen, []);
  usePaste(openPasted);
  // A pause is of one game.
  useLayoutEffect(() => {
    isPaused.value = false;
  }, [shown]);

  return (
    <Page title="Play" fill>
      {view && shown ? <Game view={view} picture={shown} /> : <NoGame />}
      <Dialogs view={view} picture={shown} />
    </Page>
  );
}

/** Follows the keyboard and the tab, until the function that it returns is called. */
function listen(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const pauseIfHidden = () => {
    if (document.hidden && game.peek()?.status === "playing") isPaused.value = true;
  };
  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("visibilitychange", pauseIfHidden, { signal });
  addEventListener("popstate", closeDialog, { signal });
  return () => {
    listening.abort();
    closeDialog();
  };
}

function Game(props: { view: GameView; picture: Picture }) {
  const { view, picture } = props;
  const isOver = view.status !== "playing";
  return (
    <div class="play">
      <StatusBar view={view} />
      <Stage {...props} />
      <div
        class="play-controls"
        data-news={isPaused.value ? undefined : kindOfNews(view)}
        inert={isPaused.value || dealing.value !== undefined}
      >
        <StorageNotice closable />
        {!isPaused.value && <News view={view} />}
        {isOver ? (
          <Ending view={view} />
        ) : (
          <>
            <Extras {...props} />
            <Tools view={view} />
            <Keys {...props} />
          </>
        )}
      </div>
      <About about={view.about} picture={picture} />
    </div>
  );
}

function NoGame() {
  return (
    <div class="play-empty">
      <News />
      {dealing.value ? (
        <Dealing activity={dealing.value} />
      ) : (
        <Button variant="primary" onClick={() => show("new")}>
          New game
        </Button>
      )}
    </div>
  );
}
