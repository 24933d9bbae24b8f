/**
 * No game is lost. `saves/terminal-daily.json` was written by `sudoku play --daily`, and
 * `saves/backup-1.json` by this page. Its entries are also the sample of what the page stores.
 */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness.ts";

const TERMINAL_SAVE = join(import.meta.dirname, "saves/terminal-daily.json");
const BACKUP = join(import.meta.dirname, "saves/backup-1.json");

/** Its solution is 1234 3412 2143 4321. */
const SMALL_LINK = "#/play?puzzle=0004341221434321~";

/** In Auckland this is the last day of 2026. In UTC it is still the day before. */
const NOW = new Date("2026-12-30T20:00:00Z");
test.use({ timezoneId: "Pacific/Auckland" });

function cell(page: Page, index: number) {
  return page.locator(`[role=gridcell][data-cell="${index}"]`);
}

async function write(page: Page, index: number, digit: number): Promise<void> {
  await cell(page, index).click({ force: true });
  await page.keyboard.press(String(digit));
}

async function expectDigit(page: Page, index: number, digit: number): Promise<void> {
  await expect(cell(page, index)).toHaveAttribute("aria-label", new RegExp(`: ${digit}\\b`));
}

async function emptyCells(page: Page): Promise<number[]> {
  const cells = page.locator('[role=gridcell][aria-label*="empty"]');
  await cells.first().waitFor();
  return cells.evaluateAll((all) => all.map((it) => Number(it.getAttribute("data-cell"))));
}

async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

function importFile(page: Page, name: string, text: string): Promise<void> {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

function games(page: Page) {
  return page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");
}

test("moves outlast a reload, a second tab, a link and a closed tab", async ({ page, context }) => {
  // The first game needs no worker.
  await page.route("**/worker_bg*", (request) => request.abort());
  await page.goto("");
  const [a = 0, b = 0, c = 0] = await emptyCells(page);
  await write(page, a, 1);
  await page.reload();
  await expectDigit(page, a, 1);

  const other = await context.newPage();
  await other.goto("");
  await write(other, b, 2);
  await expectDigit(page, b, 2);
  await write(page, c, 3);
  await expectDigit(other, c, 3);

  // The link's game is now the latest, and yet each tab comes back to its own.
  await other.goto(SMALL_LINK);
  await expect(other.getByRole("gridcell")).toHaveCount(16);
  await write(other, 0, 1);
  await page.reload();
  await expectDigit(page, c, 3);
  await other.reload();
  await expect(other.getByRole("gridcell")).toHaveCount(16);
  await expectDigit(other, 0, 1);
  await expect(other.getByRole("heading", { name: "Easy" })).toBeVisible();
  await other.goBack();
  await expectDigit(other, c, 3);
  await other.close();

  await page.goto("#/games");
  await expect(games(page)).toHaveCount(2);
  await games(page).filter({ hasText: "4×4 easy1 of 3" }).getByText("Resume").click();
  await write(page, 1, 2);
  await write(page, 2, 3);
  await page.goto("#/statistics");
  await expect(page.getByRole("row", { name: /^easy 1 of 1 \d+:\d\d –$/ })).toBeVisible();
  await page.goto("#/games");
  await expect(games(page)).toHaveText([/9×9 easy3 of/]);

  // Of the two games that New passes over, only the one with moves is kept.
  await games(page).getByText("Resume").click();
  await page.unrouteAll();
  for (const size of [4, 6]) {
    await page.getByRole("button", { name: "New game" }).click();
    await page.getByLabel("Size").selectOption(`${size}×${size}`);
    await page.getByRole("button", { name: "Start" }).click();
    await expect(page.getByRole("gridcell")).toHaveCount(size * size);
  }
  await page.goto("#/games");
  await expect(games(page)).toHaveText([/6×6 easy0 of/, /9×9 easy3 of/]);
});

test("stored data opens, and what cannot be read is kept @both", async ({ page, app }) => {
  const { entries } = JSON.parse(await readFile(BACKUP, "utf8"));
  const unreadable = { "games/torn/1": '{"version": 1, "sav', "statistics/1": '{"version": 99}' };
  await page.clock.setFixedTime(NOW);
  await page.addInitScript(
    (all: Record<string, string>) => {
      for (const key in all) localStorage.setItem(`sudoku/play/${key}`, all[key] ?? "");
    },
    { ...entries, ...unreadable },
  );

  await page.goto("#/settings");
  await expect(page.getByRole("switch", { name: "Timer" })).not.toBeChecked();
  await page.getByRole("switch", { name: "Clashes" }).click();
  await app.expectAccessible();
  await app.screenshot("settings");

  await page.goto("#/statistics");
  await expect(page.getByRole("row", { name: "easy 1 of 1 – 0:07" })).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["1", "1", "1"]);
  await app.expectAccessible();
  await app.screenshot("statistics");

  await page.goto("#/games");
  await expect(games(page)).toHaveText([/6×6 killer easy2 of 33 filled · 0:05/]);
  await expect(page.getByText("A saved game is damaged")).toBeVisible();
  await expect(page.getByText("newer release (format 99)")).toBeVisible();
  await app.expectAccessible();
  await app.screenshot("games");

  await games(page).getByText("Resume").click();
  await expect(page.getByText("Some stored data cannot be read")).toBeVisible();
  // The 2 clashes with a given, which is no longer pointed out.
  await expect(cell(page, 2)).toHaveAttribute("aria-label", /^r1c3: 2, cage 10/);
  await page.goto("#/games");
  await page.getByRole("button", { name: "Delete 6×6 killer easy" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No game is unfinished.")).toBeVisible();
  expect(JSON.parse(await downloaded(page, "Export all")).entries).toMatchObject(unreadable);
});

test("the terminal's daily game goes in and out, and a backup is merged", async ({ page, app }) => {
  const save = await readFile(TERMINAL_SAVE, "utf8");
  await page.clock.setFixedTime(NOW);
  await page.goto("#/games");
  await importFile(page, "cut.json", save.slice(0, 200));
  await expect(page.getByRole("alert")).toContainText("Not imported: it is no saved game");
  await importFile(page, "daily.json", save);
  await expect(games(page)).toHaveText([/Daily 2026-12-31/]);
  expect(await downloaded(page, "Export 9×9 easy")).toBe(save);

  // The page's own puzzle of that day turns out to be this one.
  await page.goto("#/statistics");
  await page.getByRole("button", { name: "Play today's" }).click();
  await expect(
    page.getByText("Back to your unfinished game of this puzzle.").first(),
  ).toBeVisible();
  await expect(cell(page, 0)).toHaveAttribute("aria-label", "r1c1: empty, notes 3 7");

  await page.goto("#/games");
  const backup = await readFile(BACKUP, "utf8");
  await importFile(page, "backup.json", backup);
  await expect(page.getByText("Imported 1 game, 1 result and the settings.")).toBeVisible();
  await app.screenshot("games-imported");
  await importFile(page, "again.json", backup);
  await expect(page.getByText("You had 1 game of it already.")).toBeVisible();
  await expect(games(page)).toHaveCount(2);

  await test.step("a backup carries the drafts, and none replaces another", async () => {
    await page.evaluate(() => localStorage.setItem("sudoku/draft/1-a", "old"));
    const all = await downloaded(page, "Export all");
    await page.evaluate(() => localStorage.setItem("sudoku/draft/1-a", "new"));
    await importFile(page, "all.json", all);
    await expect(page.getByText("Imported 1 draft and the settings.")).toBeVisible();
    await importFile(page, "all.json", all);
    await expect(page.getByText("Imported the settings.")).toBeVisible();
    const { drafts } = JSON.parse(await downloaded(page, "Export all"));
    expect(Object.values(drafts)).toEqual(["old", "new"]);
  });

  await test.step("a save that is opened in Play keeps its history", async () => {
    await page.evaluate(() => localStorage.clear());
    await page.goto(SMALL_LINK);
    await expect(page.getByRole("gridcell")).toHaveCount(16);
    await page.getByRole("button", { name: "New game" }).click();
    await page.getByRole("button", { name: "Open a puzzle of your own" }).click();
    await importFile(page, "daily.json", save);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByRole("heading", { name: "Daily puzzle" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
  });
});

test("play goes on while storage is full or forbidden @phone", async ({ page, app }) => {
  await page.goto("");
  const [a = 0, b = 0] = await emptyCells(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await write(page, a, 1);
  await expect(page.getByText("Not saved ·")).toBeVisible();
  await expect(page.getByText("the browser's storage is full")).toBeAttached();
  await expectDigit(page, a, 1);
  await app.screenshot("storage-full");
  await page.evaluate(() => localStorage.removeItem(`filler ${1 << 22}`));
  await write(page, b, 2);
  await expect(page.getByText("Not saved")).toHaveCount(0);
  await page.reload();
  await expectDigit(page, a, 1);

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.reload();
  await expect(page.getByText("the browser forbids")).toBeVisible();
  await app.screenshot("storage-forbidden");
  await page.goto(SMALL_LINK);
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await write(page, 0, 1);
  const { entries } = JSON.parse(await downloaded(page, "Export"));
  const saves = Object.values<string>(entries).map((text) => JSON.parse(text).history);
  expect(saves).toEqual([[], ["r1c1=1"]]);
  await page.getByRole("button", { name: "Close the warning" }).click();
  await expect(page.getByText("Not saved")).toHaveText(["Not saved ·"]);
});
