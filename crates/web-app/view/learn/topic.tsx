/** The lessons that are not about one classic technique. */

import { ChevronLeft } from "lucide-preact";
import type { ListedMove } from "../engine/page";
import { LinkButton } from "../ui/button";
import { Page } from "../ui/page";
import { href } from "../ui/route";
import { membersOf, techniques, variantMoves } from "./catalogue";
import { Cards } from "./contents";
import { Example } from "./example";
import { Prose, titleOf } from "./prose";

export function ToContents() {
  return (
    <LinkButton small variant="plain" icon={ChevronLeft} href={href("learn")}>
      All techniques
    </LinkButton>
  );
}

/** The rules, or the idea of a family. */
export function Topic({ page }: { page: string }) {
  const isBasics = page === "basics";
  const first = techniques.find(({ name }) => name === "hidden-single");
  return (
    <Page title={titleOf(page) ?? ""} class="learn" actions={<ToContents />}>
      <Prose page={page} />
      {isBasics && first && <Example technique={first} />}
      <h2>{isBasics ? "Your first techniques" : "The techniques"}</h2>
      <Cards techniques={membersOf(isBasics ? "singles" : page)} />
    </Page>
  );
}

/** `picked` is the move that a step has led here for. */
export function VariantMoves({ picked }: { picked?: ListedMove }) {
  const title = titleOf("variants") ?? "";
  return (
    <Page
      title={picked?.title ?? title}
      lead={picked?.summary}
      class="learn"
      actions={<ToContents />}
    >
      {picked && <h2>{title}</h2>}
      <Prose page="variants" />
      <dl class="card variant-moves">
        {variantMoves.map(({ name, title: own, summary }) => (
          <div key={name}>
            <dt>{own}</dt>
            <dd class="muted">{summary}</dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
