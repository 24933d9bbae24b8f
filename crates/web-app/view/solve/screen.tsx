import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { read } from "../engine/read";
import { type CallOptions, call } from "../engine/worker";
import { LinkButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { FileDrop } from "../ui/files";
import { OpenPuzzle } from "../ui/open-puzzle";
import { Page } from "../ui/page";
import { onlyPuzzle, PuzzleSource, usePaste } from "../ui/puzzle-source";
import { href } from "../ui/route";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { go, solveLink, USUAL_TECHNIQUES, useRequest } from "./address";
import { Entry } from "./entry";
import type { Opened } from "./layout";
import { Study } from "./study";
import "./solve.css";

const isChoosing = signal(false);

function choose(isOpen: boolean): void {
  isChoosing.value = isOpen;
}

/** It outlasts the screen, so that the visitor can come back for another puzzle of a file. */
const source = new PuzzleSource(({ text }) => {
  choose(false);
  go(solveLink(text));
});

export function Screen() {
  const { params } = useRequest();
  const opening = useTask<Opened | undefined>();
  const hasPuzzle = Boolean(params.get("puzzle"));
  useLayoutEffect(() => {
    choose(false);
    opening.run((options) => open(params, options));
  }, [params, opening]);
  usePaste(take);

  const opened = hasPuzzle ? opening.result.value : undefined;
  const status = hasPuzzle && <TaskStatus task={opening} label="Reading the puzzle" />;
  return (
    <FileDrop onFile={take} class="solve">
      {opened ? (
        <Study key={opened.shown.info.puzzleText} opened={opened} onOpen={() => choose(true)} />
      ) : hasPuzzle && opening.busy.value ? (
        <Page title="Solve">{status}</Page>
      ) : (
        <Entry source={source} params={params}>
          {status}
        </Entry>
      )}
      <Dialog
        title="Open a puzzle"
        open={Boolean(opened) && isChoosing.value}
        onClose={() => choose(false)}
        actions={<LinkButton href={href("solve")}>Type one into the grid</LinkButton>}
      >
        <OpenPuzzle source={source} />
      </Dialog>
    </FileDrop>
  );
}

/** The form shows the progress, and then any list or error. Over a puzzle, it is in a dialog. */
function take(content: string | File): void {
  choose(true);
  source.take(content);
}

/** The puzzle of a link. Anything else is left to the form, which lists puzzles and problems. */
async function open(params: URLSearchParams, options: CallOptions): Promise<Opened | undefined> {
  const text = params.get("puzzle");
  if (!text) return undefined;
  const only = onlyPuzzle(await read(text, options));
  if (!only) return void (await source.take(text));
  return {
    shown: await call("showPuzzle", [only.text], options),
    step: Math.max(Number.parseInt(params.get("step") ?? "", 10) || 0, 0),
    techniques: params.get("techniques") || USUAL_TECHNIQUES,
  };
}
