/** The manual's text on techniques, as `build/lessons.ts` prepares them. */

import { type ComponentChild, h } from "preact";
import { lessonLink } from "./catalogue";

type Node = string | { tag: string; href?: string; children: Node[] };

interface Opening {
  title: string;
  body: Node[];
}

const FOLDER = "../../../../docs/techniques/";
const PAGES = import.meta.glob<Opening>("../../../../docs/techniques/*.md", {
  query: "?lesson",
  import: "default",
  eager: true,
});

const [SPOTTING] = Object.values(
  import.meta.glob<Record<string, Node[]>>("../../../../docs/spotting.md", {
    query: "?entries",
    import: "default",
    eager: true,
  }),
);

export function titleOf(page: string): string | undefined {
  return PAGES[`${FOLDER}${page}.md`]?.title;
}

export function Prose({ page }: { page: string }) {
  return <div class="prose stack">{PAGES[`${FOLDER}${page}.md`]?.body.map(draw)}</div>;
}

/** Where to look for a technique or a variant's move, and what to do then. */
export function Spotting({ name }: { name: string }) {
  return (
    <section class="card stack">
      <h2>How to find it</h2>
      {SPOTTING?.[name]?.map(draw)}
    </section>
  );
}

function draw(node: Node): ComponentChild {
  if (typeof node === "string") return node;
  const children = node.children.map(draw);
  if (!node.href)
    return h(node.tag, { class: node.tag === "table" ? "table" : undefined }, children);
  // A link out of the folder leads to a page of the manual that is not here.
  const [, page, technique] = /^(?:techniques\/)?([\w-]+)\.md(?:#(.+))?$/.exec(node.href) ?? [];
  return page ? <a href={lessonLink(technique ?? page)}>{children}</a> : children;
}
