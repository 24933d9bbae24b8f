import type { ListedMove } from "../engine/page";
import { Page } from "../ui/page";
import { href, navigate } from "../ui/route";
import { Segmented } from "../ui/segmented";
import { capitalised } from "../ui/words";
import { families, lessonLink, membersOf, techniques } from "./catalogue";
import { titleOf } from "./prose";

const ORDERS = [
  { value: false, label: "By family" },
  { value: true, label: "By level" },
];

/** The first technique of each level comes before the first of the next. */
const LEVELS = [...new Set(techniques.map(({ level }) => level))];

export function Contents({ byLevel }: { byLevel: boolean }) {
  const order = (isByLevel: boolean) =>
    navigate(href("learn", { by: isByLevel ? "level" : undefined }), { replace: true });
  return (
    <Page
      title="Learn"
      wide
      class="learn"
      lead="Each technique has a worked example, and as many positions to practise on as you like."
      actions={
        <Segmented label="Order" hideLabel value={byLevel} options={ORDERS} onChange={order} />
      }
    >
      <ul class="lesson-cards">
        <Card name="basics" title={titleOf("basics")} summary="New to Sudoku? Start here." />
        <Card
          name="variants"
          title={titleOf("variants")}
          summary="Cages, lines, dots and other clues."
        />
      </ul>
      {byLevel
        ? LEVELS.map((level) => (
            <section key={level} class="stack">
              <h2>{capitalised(level)}</h2>
              <Cards techniques={techniques.filter((it) => it.level === level)} />
            </section>
          ))
        : families.map(([family, title]) => (
            <section key={family} class="stack">
              <h2>
                <a href={lessonLink(family)}>{title}</a>
              </h2>
              <Cards techniques={membersOf(family)} />
            </section>
          ))}
    </Page>
  );
}

export function Cards({ techniques }: { techniques: ListedMove[] }) {
  return (
    <ul class="lesson-cards">
      {techniques.map((technique) => (
        <Card key={technique.name} {...technique} />
      ))}
    </ul>
  );
}

function Card(props: { name: string; title?: string; summary: string; level?: string }) {
  return (
    <li class="card">
      <div>
        <a href={lessonLink(props.name)}>{props.title}</a>
        {props.level && <span class="badge">{capitalised(props.level)}</span>}
      </div>
      <p class="muted">{props.summary}</p>
    </li>
  );
}
