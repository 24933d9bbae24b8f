import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { FIXTURES, scratch, shell } from "./programs";

const PUZZLE = "002070100040000070901204805004050700260000013007030200108906507020000090009010600";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const result = (page: Page) => page.getByRole("region", { name: "Result" });

/** Saves what a button downloads. It gives the name that the page suggests. */
async function save(page: Page, name: string, as?: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await file.saveAs(scratch(as ?? file.suggestedFilename()));
  return file.suggestedFilename();
}

async function choose(page: Page, name: string, path: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(path);
}

/** Makes the PDF, and holds it to that of the command on show. It gives the text of the pages. */
async function expectSameAsCommand(page: Page, { status = 0 } = {}): Promise<string> {
  await button(page, "Make the PDF").click();
  const name = await save(page, "Download the PDF", "from-page.pdf");
  shell(await page.locator(".print-command code").innerText(), { status });
  shell(`cmp from-page.pdf ${name}`);
  return shell("pdftotext -raw from-page.pdf -");
}

test("sheets are those of the command, byte for byte", async ({ page, app }) => {
  await page.goto("#/print");
  await expect(result(page)).toContainText("4 puzzles on 2 pages");
  await expect(page.getByAltText("Preview: Page 1 of 2")).toHaveJSProperty("naturalWidth", 794);
  await app.screenshot("print-sheets");

  const title = `-Bob's "4б" $(touch hacked) <b>`;
  await page.getByLabel("How many").fill("7");
  await expect(button(page, "Download the PDF")).toBeHidden();
  await button(page, "Hard").click();
  await page.getByLabel("Seed", { exact: true }).fill("18446744073709551615");
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Paper").selectOption("Letter");
  await page.getByLabel("Puzzles on a page").selectOption("6");
  const text = await expectSameAsCommand(page);
  expect(text).toContain(title);
  expect(text.match(/^Puzzle \d \w+/gm)?.slice(-2)).toEqual(["Puzzle 6 hard", "Puzzle 7 easy"]);
  expect(text).toContain("Solution 7");
  expect(readdirSync(scratch())).not.toContain("hacked");
  await button(page, "Next page").click();
  await expect(page.getByAltText("Preview: Page 2 of 3")).toBeVisible();
  await app.expectAccessible();

  await button(page, "Hard").click();
  await page.getByLabel("How many").fill("2");
  await page.getByLabel("Variant").selectOption("Killer");
  await page.getByLabel("Mixed with").selectOption("Thermo");
  await page.getByLabel("Size").selectOption("6×6");
  expect(await expectSameAsCommand(page)).toMatch(/cage.*thermometer/is);

  // A mistake is named before any puzzle is made, and long work can be cancelled.
  await page.getByLabel("Variant").selectOption("Classic");
  await page.getByLabel("Size").selectOption("25×25");
  await page.getByLabel("How many").fill("1000");
  await page.getByLabel("Title").fill("数独");
  await button(page, "Make the PDF").click();
  await expect(page.getByRole("alert")).toContainText("Title: the font has no '数'");
  await app.screenshot("print-error");
  await page.getByLabel("Title").fill("");
  await button(page, "Make the PDF").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "1000");
  await app.screenshot("print-busy");
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  // The visitor's own: by a link, pasted with a damaged line, and from a file.
  await page.goto(`#/print?puzzle=${PUZZLE}`);
  await expect(result(page)).toContainText("1 puzzle on 2 pages");
  const lines = [PUZZLE, PUZZLE.slice(1), `1${"0".repeat(80)}`, `11${"0".repeat(79)}`];
  await page.getByLabel("Your puzzles").fill(lines.join("\n"));
  expect(await expectSameAsCommand(page, { status: 2 })).toContain("Puzzle 2 several solutions");
  await expect(page.locator(".print-warnings li")).toHaveText([
    /^line 2: .*80/,
    "line 3: more than one solution",
    /^line 4: no solution: r1c1 and r1c2/,
  ]);
  await app.screenshot("print-own");
  copyFileSync(join(FIXTURES, "formats/variants/f-puzzles.json"), scratch("-it's mine.json"));
  await choose(page, "Choose a file", scratch("-it's mine.json"));
  await expectSameAsCommand(page);
});

test("a book and its cover are those of the command @phone", async ({ page, app }) => {
  await page.goto("#/print/book");
  await app.screenshot("print-book-form");
  await page.getByLabel("Title", { exact: true }).fill('A "Sunday" \\ book');
  await page.getByLabel("Author").fill("Your Name");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.getByLabel("Paper").selectOption("8.5 × 11 in");
  await page.getByLabel("Large print").check();
  const section = (number: number) => page.getByRole("region", { name: `Section ${number}` });
  await section(1).getByLabel("How many").fill("3");
  await section(2).getByLabel("How many").fill("2");
  await button(page, "Move section 2 up").click();

  // A mistake is placed in its section.
  await section(1).getByLabel("Size").selectOption("4×4");
  await button(page, "Make the PDF").click();
  await expect(page.getByRole("alert")).toContainText(/^Section 1: .*4×4/);
  await section(1).getByLabel("Size").selectOption("9×9");

  // The form outlasts a reload.
  await page.reload();
  await save(page, "Download the book file");
  expect(await expectSameAsCommand(page)).toMatch(/A "Sunday" \\ book.*Your Name.*Medium.*Easy/s);
  await save(page, "Download the cover", "cover-from-page.pdf");
  shell("cmp cover-from-page.pdf cover.pdf");
  await expect(result(page)).toContainText("KDP needs at least 24");
  await button(page, "Previous page").click();
  await expect(page.getByAltText("Preview: Cover")).toBeVisible();
  await app.screenshot("print-book-result");
  await app.expectAccessible();
  expect(await page.getByRole("main").evaluate((main) => main.scrollWidth)).toBe(360);

  // Its own file fills the form again. Any other is edited as text, with the files that it names.
  await page.getByLabel("Author").fill("");
  await choose(page, "Open a book file", scratch("book.toml"));
  await expect(page.getByLabel("Author")).toHaveValue("Your Name");
  const file = '\ufefftitle = "Моя книга"\r\n[[section]]\r\nfile = "mine.txt"\r\n';
  writeFileSync(scratch("other.toml"), file, "utf16le");
  writeFileSync(scratch("mine.txt"), PUZZLE);
  await choose(page, "Open a book file", scratch("other.toml"));
  await expect(page.getByLabel("other.toml")).toHaveValue(/^title = "Моя книга"/);
  await app.screenshot("print-book-text");
  await button(page, "Make the PDF").click();
  await expect(page.getByRole("alert")).toContainText("Line 3: file: mine.txt: add this file");
  await choose(page, "Add files", scratch("mine.txt"));
  expect(await expectSameAsCommand(page)).toContain("Моя книга");
});

test("no module holds the fonts or writes PNG", () => {
  const font = readFileSync(join(FIXTURES, "../crates/print-sheets/fonts/NotoSans-Regular.ttf"));
  for (const name of ["page", "worker"]) {
    const module = readFileSync(new URL(`../view/engine/wasm/${name}_bg.wasm`, import.meta.url));
    const signs = [font.subarray(200_000, 200_032), "tiny-skia", "IHDR"];
    expect(signs.filter((sign) => module.includes(sign))).toEqual([]);
  }
});
