import { LinkButton } from "../ui/button";
import { Page } from "../ui/page";
import { href, route } from "../ui/route";
import { techniques, variantMoves } from "./catalogue";
import { Contents } from "./contents";
import { Lesson, VariantLesson } from "./lesson";
import { Practice } from "./practice";
import { titleOf } from "./prose";
import { Topic } from "./topic";
import "./learn.css";

export function Screen() {
  const { rest, params } = route.value;
  const [name = "", part] = rest.split("/");
  if (!name) return <Contents byLevel={params.get("by") === "level"} />;

  const technique = techniques.find((it) => it.name === name);
  if (technique?.hasExercises && part === "practice") {
    return <Practice key={name} technique={technique} seed={params.get("seed")} />;
  }
  if (technique) return <Lesson key={name} technique={technique} />;
  const move = variantMoves.find((it) => it.name === name);
  if (move) return <VariantLesson key={name} move={move} />;
  if (titleOf(name)) return <Topic page={name} />;
  return (
    <Page title="No such lesson" lead="The link may have been cut short or mistyped.">
      <div class="row">
        <LinkButton variant="primary" href={href("learn")}>
          All techniques
        </LinkButton>
      </div>
    </Page>
  );
}
