import { useSignalEffect } from "@preact/signals";
import { ChevronDown, FilePlus2, FolderOpen, Redo2, Share2, Undo2 } from "lucide-preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { keepFocus } from "../board/keypad";
import { Button, IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Select } from "../ui/fields";
import { FileDrop } from "../ui/files";
import { Notice } from "../ui/notice";
import { OpenPuzzle } from "../ui/open-puzzle";
import { Page } from "../ui/page";
import { PuzzleSource, usePaste } from "../ui/puzzle-source";
import { href, navigate } from "../ui/route";
import { analyse, analysis } from "./analysis";
import { Canvas, focusBoard } from "./canvas";
import { Checker } from "./checker";
import { Clues } from "./clues";
import { Details } from "./details";
import { DraftList } from "./draft-list";
import {
  act,
  command,
  draftId,
  draftText,
  openBlank,
  openStored,
  palette,
  picture,
  rememberDraft,
  unsaved,
  view,
} from "./editor";
import { Hand } from "./hand";
import { useKeys } from "./keys";
import { LinkOpener, mayLeaveDraft } from "./opening";
import { Share } from "./share";
import { ToolIcon } from "./tool-icon";
import { Tools } from "./tools";
import { Verdict } from "./verdict";
import "./set.css";

type Sheet = "tools" | "drafts" | "share";

export function Screen() {
  const [sheet, setSheet] = useState<Sheet>();
  const [showsCandidates, setShowsCandidates] = useState(true);
  useKeys(useCallback(() => setSheet("tools"), []));
  useEffect(() => {
    const stop = picture.subscribe(() => analyse(draftText.peek()));
    return () => {
      stop();
      analysis.cancel();
    };
  }, []);
  useSignalEffect(() => rememberDraft(draftId.value));

  const close = () => setSheet(undefined);
  const toBoard = () => {
    close();
    // After the dialog has handed the focus back to its button.
    requestAnimationFrame(focusBoard);
  };
  const turnTo = async (open: () => void) => {
    if (!(await mayLeaveDraft())) return;
    open();
    close();
  };
  const [source] = useState(
    () =>
      new PuzzleSource(({ text }) => {
        close();
        navigate(href("set", { puzzle: text }), { replace: true });
      }),
  );
  const take = (content: string | File) => {
    setSheet("drafts");
    void source.take(content);
  };
  usePaste(take);

  return (
    <Page title="Set" fill>
      <FileDrop class="set" onFile={take}>
        <div class="set-middle">
          <Toolbar onOpen={setSheet} />
          <LinkOpener />
          <Canvas showsCandidates={showsCandidates} />
        </div>
        <div class="set-panel">
          <Verdict showsCandidates={showsCandidates} onShowCandidates={setShowsCandidates} />
          <Hand />
          <Warnings />
          <Checker />
          <Clues />
          <Details />
        </div>
        <section class="set-palette" aria-label="Tools">
          <Size />
          <Tools onChoose={toBoard} />
        </section>
      </FileDrop>
      <Dialog title="Tools" open={sheet === "tools"} onClose={close} wide>
        <Size />
        <Tools onChoose={toBoard} />
      </Dialog>
      <Dialog title="Drafts" open={sheet === "drafts"} onClose={close}>
        <Button variant="primary" icon={FilePlus2} onClick={() => turnTo(openBlank)}>
          New draft
        </Button>
        <DraftList onChoose={(id) => turnTo(() => openStored(id))} />
        <h3>Edit another puzzle</h3>
        <OpenPuzzle source={source} />
      </Dialog>
      <Dialog title="Share" open={sheet === "share"} onClose={close}>
        <Share />
      </Dialog>
    </Page>
  );
}

function Toolbar({ onOpen }: { onOpen: (sheet: Sheet) => void }) {
  const { tool, canUndo, canRedo } = view.value;
  const step = (name: "undo" | "redo", isPossible: boolean) => ({
    "aria-disabled": !isPossible,
    onMouseDown: keepFocus,
    onClick: () => command(name),
  });
  return (
    <div class="set-toolbar">
      <Button
        class="set-tool"
        aria-haspopup="dialog"
        aria-keyshortcuts="T"
        onClick={() => onOpen("tools")}
      >
        <ToolIcon name={tool} />
        <span class="visually-hidden">Tool: </span>
        <span>{tool}</span>
        <ChevronDown />
      </Button>
      <IconButton icon={Undo2} label="Undo" {...step("undo", canUndo)} />
      <IconButton icon={Redo2} label="Redo" {...step("redo", canRedo)} />
      <Button variant="plain" icon={FolderOpen} class="set-roomy" onClick={() => onOpen("drafts")}>
        <span>Drafts</span>
      </Button>
      <Button variant="primary" icon={Share2} class="set-roomy" onClick={() => onOpen("share")}>
        <span>Share</span>
      </Button>
    </div>
  );
}

function Size() {
  return (
    <Select
      label="Size"
      value={picture.value.size}
      options={palette.sizes.map((value) => ({ value, label: `${value}×${value}` }))}
      onChange={(rows) => act((editor) => editor.resize(rows))}
    />
  );
}

function Warnings() {
  const { regionFault, regions } = view.value;
  return (
    <>
      {unsaved.value && (
        <Notice tone="danger">
          This draft is not stored: {unsaved.value}. To keep it, share it as a link or a file.
        </Notice>
      )}
      {regionFault && !regions && <Notice tone="warning">{regionFault}</Notice>}
    </>
  );
}
