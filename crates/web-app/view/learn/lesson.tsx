/** The page of a classic technique, or of a move that only variants have. */

import type { ListedMove, ListedTechnique } from "../engine/page";
import { Page } from "../ui/page";
import { capitalised } from "../ui/words";
import { families, lessonLink, membersOf, variantMoves } from "./catalogue";
import { Example, VariantExample } from "./example";
import { Prose, Spotting, titleOf } from "./prose";
import { ToContents } from "./topic";

const IN_ORDER = families.flatMap(([family]) => membersOf(family));

export function Lesson({ technique }: { technique: ListedTechnique }) {
  const { name, title, summary, family, level } = technique;
  const teaching = <Teaching name={name} family={family} />;
  const lead = (
    <>
      <span class="badge info">{capitalised(level)}</span> {summary}
    </>
  );
  return (
    <Page title={title} wide class="learn" lead={lead} actions={<ToContents />}>
      {technique.hasExercises ? <Example technique={technique}>{teaching}</Example> : teaching}
      <Neighbours own={technique} all={IN_ORDER} />
    </Page>
  );
}

export function VariantLesson({ move }: { move: ListedMove }) {
  return (
    <Page title={move.title} wide class="learn" lead={move.summary} actions={<ToContents />}>
      <VariantExample move={move}>
        <Teaching name={move.name} family="variants" />
      </VariantExample>
      <Neighbours own={move} all={variantMoves} />
    </Page>
  );
}

function Teaching({ name, family }: { name: string; family: string }) {
  return (
    <>
      <Spotting name={name} />
      <section class="card stack">
        <h2>
          The idea: <a href={lessonLink(family)}>{titleOf(family)}</a>
        </h2>
        <Prose page={family} />
        <p class="muted legend">
          <a href={lessonLink("basics")}>{titleOf("basics")}</a> explains <em>house</em>,{" "}
          <em>see</em> and <em>candidate</em>.
        </p>
      </section>
    </>
  );
}

function Neighbours({ own, all }: { own: ListedMove; all: ListedMove[] }) {
  const at = all.indexOf(own);
  const [previous, next] = [all[at - 1], all[at + 1]];
  return (
    <nav class="lesson-turn" aria-label="Lessons">
      {previous && <a href={lessonLink(previous.name)}>Previous: {previous.title}</a>}
      {next && <a href={lessonLink(next.name)}>Next: {next.title}</a>}
    </nav>
  );
}
