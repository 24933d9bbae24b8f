import type { Page } from "@playwright/test";
import { expect, test } from "./harness";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const guidance = (page: Page) => page.locator(".guidance");

/** The cells' names, and the digits in them that the board describes in these words. */
async function described(page: Page, words: string): Promise<[string, string][]> {
  const labels = await page
    .locator("[role=gridcell]")
    .evaluateAll((all) => all.map((it) => it.ariaLabel ?? ""));
  return labels.flatMap((label) =>
    [...label.matchAll(new RegExp(`(\\d) ${words}`, "g"))].map(
      ([, digit = ""]): [string, string] => [label.slice(0, 4), digit],
    ),
  );
}

async function press(page: Page, [cell, digit]: [string, string]) {
  const own = page.getByRole("gridcell", { name: `${cell}:` });
  if ((await own.getAttribute("aria-selected")) !== "true") await own.click();
  await button(page, digit).click();
}

test("the index leads to the lessons, whose text is the manual's", async ({ page, app }) => {
  await page.goto("#/learn");
  await expect(page.getByRole("heading", { name: "Almost locked sets" })).toBeVisible();
  await app.screenshot("learn-index");
  await page.getByRole("radio", { name: "By level" }).check();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Easy",
    "Medium",
    "Hard",
    "Expert",
    "Extreme",
  ]);

  await page.getByRole("link", { name: "The rules and the words" }).click();
  await expect(page.getByRole("cell", { name: "a row, a column or a box" })).toBeVisible();
  await expect(page.getByRole("grid")).toBeVisible();
  await app.screenshot("learn-basics");
  await page.getByRole("link", { name: "naked single", exact: true }).click();
  await expect(page.getByText("A cell has one candidate left.")).toBeVisible();

  // Any cell with one candidate is a naked single.
  await page.goto("#/learn/naked-single/practice?seed=1");
  await page.getByRole("switch", { name: "Show the candidates" }).check();
  const single = page.getByRole("gridcell", { name: /empty, notes \d$/ }).last();
  const digit = (await single.getAttribute("aria-label"))?.at(-1) ?? "";
  await single.click();
  await page.keyboard.press(digit);
  await page.keyboard.press("Enter");
  await expect(guidance(page)).toContainText("Right!");
  await app.screenshot("learn-single");

  await page.goto("#/learn/xy-chain");
  await expect(page.getByText("In a chain the two kinds take turns")).toBeVisible();
  await expect(page.getByText("Start in a cell with two candidates, and suppose")).toBeVisible();
  await expect(page.getByText("A solid arrow is a strong link")).toBeVisible();
  const conclusion = await page.locator(".step-words strong").innerText();
  await app.screenshot("learn-lesson");
  await app.expectAccessible();
  await page.getByRole("link", { name: "Open it in Solve" }).click();
  await expect(page.locator(".step-card")).toContainText(conclusion);

  // Each move of the variants has a puzzle whose solve uses it.
  await page.goto("#/learn/variants");
  await expect(page.getByRole("link", { name: "Rule of 45" })).toBeVisible();
  for (const title of await page.locator(".lesson-cards a").allInnerTexts()) {
    const turn = page.getByRole("link", { name: new RegExp(`^(Next: )?${title}$`) });
    await turn.dispatchEvent("click");
    await expect(page.getByRole("grid", { name: `Example: ${title}` })).toBeVisible();
    await expect(page.locator(".step-words strong"), title).toContainText(/Place|Remove/);
  }
  await page.goto("#/learn/<b>");
  await expect(page.getByRole("heading", { name: "No such lesson" })).toBeVisible();
});

test("a move is told apart as wrong, partly done, true and right @phone", async ({ page, app }) => {
  await page.goto("#/learn/x-wing/practice?seed=3");
  await button(page, "Show the answer").click();
  await expect(guidance(page)).toContainText("Remove");
  const [first, ...rest] = await described(page, "is removed");
  const pattern = await described(page, "is in the pattern");
  if (!first || rest.length === 0) throw new Error("this seed's step should remove several");
  await app.screenshot("learn-answer");

  await page.reload();
  await expect(guidance(page)).toContainText("Find the move.");
  await expect(button(page, "Check")).toBeInViewport({ ratio: 1 });
  await app.screenshot("learn-practice");
  const hints = [`It is about the digit ${first[1]}.`, "Look at", "The pattern is marked."];
  for (const hint of hints) {
    await button(page, "Hint").click();
    await expect(guidance(page)).toContainText(hint);
  }
  expect(await described(page, "is in the pattern")).toEqual(pattern);
  expect(await described(page, "is removed")).toEqual([]);

  await press(page, first);
  await button(page, "Check").click();
  await expect(guidance(page)).toContainText("Partly done.");
  await app.screenshot("learn-partly");
  await app.expectAccessible();

  // Of two corners in one row, one holds the digit and the other does not.
  const verdicts = [];
  for (const corner of pattern.slice(0, 2)) {
    await press(page, corner);
    await button(page, "Check").click();
    await expect(guidance(page)).toContainText(`striking out ${corner[1]} in ${corner[0]}`);
    verdicts.push(await guidance(page).locator("strong").innerText());
    await button(page, "Erase").click();
  }
  expect(verdicts.sort()).toEqual(["True, but not by this technique.", "Wrong."]);

  for (const candidate of rest) await press(page, candidate);
  await page.keyboard.press("Enter");
  await expect(guidance(page)).toContainText("Right!");
  await app.screenshot("learn-right");
  await button(page, "Next exercise").click();
  await expect(guidance(page)).toContainText("Find the move.");
  await expect(page.getByText("1 found")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/seed=3$/);
});
