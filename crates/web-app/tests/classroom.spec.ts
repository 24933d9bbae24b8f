import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { FIXTURES, scratch, shell } from "./programs";

const EXAMPLE = join(FIXTURES, "solver/puzzles/example.txt");
const link = (puzzle: string) => `#/classroom?puzzle=${encodeURIComponent(puzzle)}`;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const words = (page: Page) => page.locator(".classroom-words");
const slider = (page: Page) => page.getByRole("slider", { name: "Step" });

/** The steps, pushes, pops and depth. */
const counts = (page: Page) => page.getByRole("definition");

/** Holds steps of the page to those that `sudoku-solver --trace` prints. */
async function expectTrace(page: Page, file: string, steps: number[]): Promise<void> {
  const trace = `sudoku-solver '${file}' --trace --max-steps ${Math.max(...steps)}`;
  const lines = shell(`${trace} | grep -E '^Step (${steps.join("|")}):'`).split("\n");
  for (const [at, step] of steps.entries()) {
    await slider(page).fill(String(step));
    const what = await words(page).getByRole("heading").innerText();
    expect(`Step ${step}: ${what.toLowerCase()}`).toBe(lines[at]);
  }
}

test("the example is the search of the exercise, in 1517 steps @both", async ({ page, app }) => {
  await page.goto("#/classroom");
  await expect(words(page)).toContainText("The stack is empty");
  await app.screenshot("classroom-start");
  await button(page, "Step forwards").click();
  await expect(words(page)).toHaveText("Push 3 at (0,0)3 is the lowest value that fits (0,0).");
  const trials = page.getByRole("list", { name: "The values for" }).getByRole("listitem");
  await expect(trials).toHaveText(["1 in row", "2 in row", "3 fits"]);

  // The first dead end.
  await expectTrace(page, EXAMPLE, [7, 8, 9, 700, 1516]);
  await slider(page).fill("9");
  await expect(words(page)).toContainText("8 is the lowest value above 6 that fits (1,0).");
  await app.screenshot("classroom-push");
  await button(page, "Step back").click();
  await expect(words(page)).toContainText("No value fits (1,2)");
  await expect(counts(page)).toHaveText(["8", "7", "1", "6"]);
  const stack = page.getByRole("list", { name: "The stack" }).getByRole("listitem");
  await expect(stack).toContainText(["Just popped: 6 (1,0)", "9 (0,8)", "4 (0,7)", "3 (0,0)"]);
  await app.screenshot("classroom-pop");
  await app.expectAccessible();

  await page.getByLabel("Steps a second").selectOption("10000");
  await button(page, "Play").click();
  await expect(words(page)).toContainText("solution found in 1517 steps!");
  await expect(counts(page)).toHaveText(["1517", "783", "734", "49"]);
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await expect(counts(page).last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/\b5\b/);
  await app.screenshot("classroom-end");
});

test("keys, and puzzles of one's own that are long or have no solution", async ({ page, app }) => {
  await page.goto("#/classroom");
  await expect(slider(page)).toHaveAttribute("max", "1517");
  for (const key of ["End", "ArrowLeft", "PageUp", "n", "ArrowDown"])
    await page.keyboard.press(key);
  await expect(slider(page)).toHaveValue("1516");
  await expect(page.getByLabel("Steps a second")).toHaveValue("1");
  for (const key of ["Home", "Space"]) await page.keyboard.press(key);
  await expect(slider(page)).not.toHaveValue("0");
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();

  // Steps on each side of a kept point, after one that the worker found, and at the end.
  const long = "980000000000003085001020000000507000004000100090000000500000073002010000000040009";
  writeFileSync(scratch("long.txt"), `9 9\n${[...long].join(" ").replace(/.{18}/g, "$&\n")}\n`);
  await page.goto(link(long));
  await expect(slider(page)).toHaveAttribute("max", "2856850");
  await expectTrace(page, "long.txt", [250_000, 250_001, 500_001]);
  await button(page, "To the end").click();
  await expect(words(page)).toContainText("solution found in 2,856,850 steps!");
  await app.screenshot("classroom-long");

  // Only the last row shows that this one has no solution, so the search would take ages.
  await page.goto(link(`${"0".repeat(63)}000000009123456780`));
  await expect(page.getByText("This puzzle has no solution.")).toBeVisible();
  await button(page, "Step forwards").click();
  await expect(words(page)).toContainText("Push 2 at (0,0)");
  await app.screenshot("classroom-counting");
  await button(page, "Cancel").click();
  await expect(button(page, "Count on")).toBeVisible();

  await button(page, "Your own puzzle").click();
  await page.getByLabel("A puzzle or a link").fill(`11${"0".repeat(79)}`);
  await button(page, "Open").click();
  await expect(page.getByText("The givens clash")).toBeVisible();
  await expect(words(page)).toContainText("No solution exists");
  await page.goto(link("not a puzzle"));
  await expect(page.getByRole("alert")).toBeVisible();
  await page.goBack();
  await expect(words(page)).toContainText("No solution exists");
});
