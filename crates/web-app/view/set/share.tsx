import { Copy, Download, ExternalLink, Lightbulb, Play, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { call, type DraftExports, type DraftLinks, type Export } from "../engine/worker";
import { Button, LinkButton } from "../ui/button";
import { download } from "../ui/files";
import { Notice } from "../ui/notice";
import { absolute, href } from "../ui/route";
import { Segmented } from "../ui/segmented";
import { copyText, LinkField } from "../ui/share";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { QUICK } from "./analysis";
import { draftText, view } from "./editor";

const SCREENS = [
  { value: "play", label: "Play" },
  { value: "solve", label: "Solve" },
  { value: "set", label: "Edit" },
];

/** The links and files of the draft. */
export function Share() {
  const [link, exports] = [useTask<DraftLinks>(), useTask<DraftExports>()];
  const [screen, setScreen] = useState("play");
  const draft = draftText.value;
  useEffect(() => {
    void link.run((options) => call("draftLinks", [draft], options));
    void exports.run((options) => call("exportDraft", [draft, QUICK.seconds], options));
  }, [draft]);

  const { whole = "", puzzle } = link.result.value ?? {};
  const others = exports.result.value;
  const shared = href(screen, { puzzle: screen === "set" ? whole : puzzle });
  return (
    <>
      {others && <Soundness solutions={others.solutions} />}
      <TaskStatus task={link} label="Making the link" />
      {puzzle && (
        <>
          <Segmented
            label="The link opens it to"
            value={screen}
            options={SCREENS}
            onChange={setScreen}
          />
          <LinkField label="Link to this page" url={absolute(shared)} />
          <div class="row">
            <LinkButton small icon={Play} href={href("play", { puzzle })}>
              Play it
            </LinkButton>
            <LinkButton small icon={Lightbulb} href={href("solve", { puzzle })}>
              Solve it
            </LinkButton>
            <LinkButton small icon={Printer} href={href("print", { puzzle })}>
              Print it
            </LinkButton>
          </div>
          <TaskStatus task={exports} label="Finding the solution" />
        </>
      )}
      {puzzle && others && (
        <>
          <Site name="SudokuPad" link={others.sudokuPad} />
          <Site name="f-puzzles" link={others.fPuzzles} />
          <h3>As text or a file</h3>
          <AsText name="The whole draft" ending="txt" content={{ text: whole }} />
          <AsText name="f-puzzles JSON" ending="json" content={others.json} />
          <AsText name="ISS text, without the words" ending="iss.txt" content={others.iss} />
        </>
      )}
    </>
  );
}

function Soundness({ solutions }: { solutions: number | null }) {
  if (solutions === 1) {
    return (
      <Notice tone="success">
        It has one solution. The links to SudokuPad and f-puzzles hold it, to check a player's
        answer.
      </Notice>
    );
  }
  const fault = solutions === 0 ? "has no solution" : "has more than one solution";
  return (
    <Notice tone="warning">
      {solutions === null
        ? "No solution was proved in time, so the links hold none."
        : `It ${fault}, so it is not finished. You can share it to edit.`}
    </Notice>
  );
}

function Site({ name, link }: { name: string; link: Export }) {
  if ("refusal" in link) {
    return (
      <Notice tone="info">
        There is no link to {name}. {link.refusal}
      </Notice>
    );
  }
  return (
    <div class="set-site">
      <LinkField label={`Link to ${name}`} url={link.text} />
      <LinkButton
        variant="plain"
        class="icon-only"
        icon={ExternalLink}
        href={link.text}
        target="_blank"
      >
        <span class="visually-hidden">Open in {name}</span>
      </LinkButton>
    </div>
  );
}

function AsText({ name, ending, content }: { name: string; ending: string; content: Export }) {
  if ("refusal" in content) {
    return (
      <p class="muted">
        {name}: {content.refusal}
      </p>
    );
  }
  const file = `${view.peek().title.trim() || "puzzle"}.${ending}`;
  const type = ending === "json" ? "application/json" : "text/plain";
  return (
    <div class="set-text">
      <span>{name}</span>
      <Button small icon={Copy} aria-label={`Copy: ${name}`} onClick={() => copyText(content.text)}>
        Copy
      </Button>
      <Button
        small
        icon={Download}
        aria-label={`Save: ${name}`}
        onClick={() => download(file, `${content.text}\n`, type)}
      >
        Save
      </Button>
    </div>
  );
}
