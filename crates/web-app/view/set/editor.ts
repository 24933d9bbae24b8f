/** The draft that this tab edits. Every change is stored at once. */

import { batch, effect, signal, untracked } from "@preact/signals";
import { draftIds, lastDraftId, newDraftId, readDraft, writeDraft } from "../engine/drafts";
import { messageOf } from "../engine/failure";
import { DraftEditor, type EditorCommand, editorPalette, type Picture } from "../engine/page";
import { openDialogs } from "../ui/dialog";
import { announce, toast } from "../ui/toast";

export const palette = editorPalette();

let editor = new DraftEditor();
/** What this tab last read from the draft's key, or wrote to it. */
let stored: string | undefined;

export const draftId = signal(newDraftId());
export const view = signal(editor.view());
/** A new object only when the givens, regions or clues change. */
export const picture = signal(editor.newPicture() as Picture);
/** The draft as the worker takes it. */
export const draftText = signal(editor.text());
/** Why the draft is not stored. */
export const unsaved = signal<string>();

function show(): void {
  batch(() => {
    view.value = editor.view();
    picture.value = editor.newPicture() ?? picture.peek();
    draftText.value = editor.text();
  });
}

function save(): void {
  // A tab that slept may have missed a change. Then both versions are kept.
  const theirs = readDraft(draftId.peek());
  if (theirs !== undefined && theirs !== stored) draftId.value = newDraftId();
  const before = stored;
  stored = draftText.peek();
  batch(() => {
    unsaved.value = writeDraft(draftId.peek(), draftText.peek());
    if (unsaved.peek() !== undefined) stored = before;
  });
}

export function act(action: (editor: DraftEditor) => void): void {
  const before = draftText.peek();
  action(editor);
  show();
  if (draftText.peek() !== before) save();
  const { report, isRefused } = view.peek();
  // On a phone the sheet of tools hides the line by the board.
  if (isRefused && openDialogs.peek().length > 0) toast(report, { tone: "warning" });
  else if (report) announce(report);
}

export function command(name: EditorCommand): void {
  act((editor) => editor.command(name));
}

function open(id: string, text?: string): void {
  const opened = new DraftEditor(text);
  editor.free();
  editor = opened;
  stored = readDraft(id);
  batch(() => {
    draftId.value = id;
    unsaved.value = undefined;
    show();
  });
}

/** An empty grid, which is stored with its first change. */
export function openBlank(): void {
  open(newDraftId());
}

/** One that cannot be read stays as it is. */
export function openStored(id: string): void {
  try {
    open(id, readDraft(id));
  } catch (error) {
    toast(messageOf(error), { tone: "danger" });
  }
}

/** Opens a puzzle as a new draft, unless the very same is stored. */
export function openText(text: string): void {
  open(draftIds.peek().find((id) => readDraft(id) === text) ?? newDraftId(), text);
  save();
}

/** Takes over what another tab has done to this draft, as a change that can be undone. */
function follow(): void {
  const theirs = readDraft(draftId.peek());
  if (theirs === undefined || theirs === stored || unsaved.peek() !== undefined) return;
  try {
    editor.replace(theirs);
  } catch {
    // A newer release wrote it. The next change here goes into a draft of its own.
    return;
  }
  stored = theirs;
  show();
}

/** Ties the draft to this entry of the history, so that each tab has its own after a reload. */
export function rememberDraft(id: string): void {
  history.replaceState({ ...history.state, draft: id }, "");
}

const remembered: unknown = history.state?.draft;
const first = typeof remembered === "string" ? remembered : lastDraftId();
if (first !== undefined) openStored(first);

effect(() => {
  if (draftIds.value.includes(draftId.peek())) untracked(follow);
});

addEventListener("beforeunload", (event) => {
  if (unsaved.peek() !== undefined) event.preventDefault();
});
