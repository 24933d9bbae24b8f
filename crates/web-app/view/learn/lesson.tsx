import type { ListedTechnique } from "../engine/page";
import { Page } from "../ui/page";
import { capitalised } from "../ui/words";
import { families, lessonLink, membersOf } from "./catalogue";
import { Example } from "./example";
import { Prose, titleOf } from "./prose";
import { ToContents } from "./topic";

const IN_ORDER = families.flatMap(([family]) => membersOf(family));

export function Lesson({ technique }: { technique: ListedTechnique }) {
  const { title, summary, family, level } = technique;
  const at = IN_ORDER.indexOf(technique);
  const [previous, next] = [IN_ORDER[at - 1], IN_ORDER[at + 1]];
  const idea = (
    <section class="card stack">
      <h2>
        The idea: <a href={lessonLink(family)}>{titleOf(family)}</a>
      </h2>
      <Prose page={family} />
    </section>
  );
  const lead = (
    <>
      <span class="badge info">{capitalised(level)}</span> {summary}
    </>
  );
  return (
    <Page title={title} wide class="learn" lead={lead} actions={<ToContents />}>
      {technique.hasExercises ? <Example technique={technique}>{idea}</Example> : idea}
      <nav class="lesson-turn" aria-label="Lessons">
        {previous && <a href={lessonLink(previous.name)}>Previous: {previous.title}</a>}
        {next && <a href={lessonLink(next.name)}>Next: {next.title}</a>}
      </nav>
    </Page>
  );
}
