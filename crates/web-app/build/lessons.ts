import { lexer, type MarkedToken, type Token } from "marked";
import type { Plugin } from "vite";

/** As `view/learn/prose.tsx` takes it. */
type Node = string | { tag: string; href?: string; children: Node[] };

/**
 * Turns `PAGE.md?lesson` and `PAGE.md?entries` into trees of text. So the manual is the one source of
 * that text, and no parser reaches the browser.
 */
export function lessons(): Plugin {
  return {
    name: "lessons",
    transform: {
      filter: { id: /\.md\?(lesson|entries)$/ },
      handler(markdown, id) {
        const value = (id.endsWith("?lesson") ? opening : entries)(lexer(markdown));
        return { code: `export default ${JSON.stringify(value)}`, moduleType: "js" };
      },
    },
  };
}

/** The title of a page, and its text up to the next heading. */
function opening([title, ...rest]: Token[]) {
  const end = rest.findIndex(({ type }) => type === "heading" || type === "html");
  return {
    title: title?.raw.replace("#", "").trim(),
    body: nodes(end < 0 ? rest : rest.slice(0, end)),
  };
}

/** The text of each item such as "- `name`: text", by its name. */
function entries(tokens: Token[]): Record<string, Node[]> {
  const items = (tokens as MarkedToken[]).flatMap((it) => (it.type === "list" ? it.items : []));
  return Object.fromEntries(
    items.map(({ text }) => {
      const [, name, rest = ""] = /^`(.+?)`: (.*)$/s.exec(text) ?? [];
      return [name, nodes(lexer(rest))];
    }),
  );
}

function nodes(tokens: Token[] = []): Node[] {
  return tokens.flatMap((token) => node(token as MarkedToken));
}

function node(token: MarkedToken): Node | Node[] {
  const element = (tag: string, children: Node[]) => ({ tag, children });
  const row = (tag: string, cells: { tokens: Token[] }[]) =>
    element(
      "tr",
      cells.map((cell) => element(tag, nodes(cell.tokens))),
    );
  switch (token.type) {
    case "space":
      return [];
    case "text":
      return token.tokens ? nodes(token.tokens) : token.text;
    case "paragraph":
      return element("p", nodes(token.tokens));
    case "em":
    case "strong":
      return element(token.type, nodes(token.tokens));
    case "codespan":
      return element("code", [token.text]);
    case "link":
      return { ...element("a", nodes(token.tokens)), href: token.href };
    case "list":
      return element(
        token.ordered ? "ol" : "ul",
        token.items.map((item) => element("li", nodes(item.tokens))),
      );
    case "table":
      return element("table", [
        element("thead", [row("th", token.header)]),
        element(
          "tbody",
          token.rows.map((cells) => row("td", cells)),
        ),
      ]);
    default:
      throw new Error(`a lesson cannot hold Markdown of the kind "${token.type}": ${token.raw}`);
  }
}
