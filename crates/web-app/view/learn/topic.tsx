/** The lessons that are not about one technique. */

import { ChevronLeft } from "lucide-preact";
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

/** The rules, or the idea of a family or of the moves of variants. */
export function Topic({ page }: { page: string }) {
  const isBasics = page === "basics";
  const first = techniques.find(({ name }) => name === "hidden-single");
  return (
    <Page title={titleOf(page) ?? ""} class="learn" actions={<ToContents />}>
      <Prose page={page} />
      {isBasics && first && <Example technique={first} />}
      <h2>{isBasics ? "Your first techniques" : "The techniques"}</h2>
      <Cards
        techniques={page === "variants" ? variantMoves : membersOf(isBasics ? "singles" : page)}
      />
    </Page>
  );
}
