import type { Page } from "@playwright/test";
import { expect, test } from "./harness";

/** `sudoku generate --level easy --seed 7`, and the same with `--size 6`. */
const CLASSIC = {
  puzzle: ".81.9572.97.4.2...2...8.4.1.1.3.6....9.....5.5.4....8..4.2..6...25.6..7.8...39214",
  solution: "481695723973412568256783491718356942692841357534927186149278635325164879867539214",
};
const SMALL = {
  puzzle: "..6..315...66.2...5.14..3156..2..3.1",
  solution: "426513153246642135531462315624264351",
};
/** `sudoku generate --variant killer --size 4 --level easy --seed 3` */
const KILLER =
  ".Shape~4x4.Cage~5~R1C1~R2C1.Cage~6~R1C2~R1C3.Cage~8~R1C4~R2C4~R3C4.Cage~8~R2C2~R2C3~R3C3" +
  ".Cage~7~R3C1~R3C2~R4C1.Cage~6~R4C2~R4C3~R4C4.~R1C2_4~R2C3_4";

const cell = (page: Page, index: number) => page.locator(`[data-cell="${index}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function open(page: Page, puzzle: string, firstCell: string | RegExp) {
  await page.goto(`#/play?puzzle=${puzzle}`);
  await expect(cell(page, 0)).toHaveAccessibleName(firstCell);
}

function selection(page: Page): Promise<number[]> {
  const selected = page.locator('[role="gridcell"][aria-selected="true"]');
  return selected.evaluateAll((cells) => cells.map((it) => Number(it.dataset.cell)));
}

/** The middle of each element, so that many presses need no search each. */
function middles(page: Page, selector: string): Promise<[number, number][]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.map((element): [number, number] => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );
}

function at(places: [number, number][], index: number): [number, number] {
  const place = places[index];
  if (!place) throw new Error(`nothing is at ${index}`);
  return place;
}

async function expectAllInSight(page: Page) {
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.999 });
  await expect(page.getByRole("group", { name: "Digits" })).toBeInViewport({ ratio: 0.999 });
  const spill = await page
    .getByRole("main")
    .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
  expect(spill).toEqual([0, 0]);
}

test("a classic game is played to the end by keyboard", async ({ page, app }) => {
  const { keyboard } = page;
  await open(page, CLASSIC.puzzle, /^r1c1: empty/);
  await expect(cell(page, 1)).toHaveAccessibleName("r1c2: 8, given");

  await keyboard.press("Shift+Digit4");
  await keyboard.press("Control+Digit3");
  await keyboard.press("Control+Digit6");
  await keyboard.press("Control+Shift+Digit2");
  await expect(cell(page, 0)).toHaveAccessibleName("r1c1: empty, notes 3 6, corner notes 4, blue");

  await test.step("other layouts and the number pad write digits", async () => {
    const send = (init: KeyboardEventInit) =>
      cell(page, 0).dispatchEvent("keydown", { ...init, bubbles: true });
    await send({ key: "-", code: "Digit6" });
    await expect(cell(page, 0)).toHaveAccessibleName("r1c1: 6, blue");
    await send({ key: "3", code: "Digit3", shiftKey: true });
    await expect(cell(page, 0)).toHaveAccessibleName("r1c1: 3, blue");
    await send({ key: "ArrowUp", code: "Numpad8" });
    await expect(cell(page, 0)).toHaveAccessibleName("r1c1: 8, clashes, blue");
    await send({ key: "я", code: "KeyZ", ctrlKey: true });
    await expect(cell(page, 0)).toHaveAccessibleName("r1c1: 3, blue");
  });

  await test.step("the cursor's digit is picked out in the notes", async () => {
    await keyboard.press("f");
    const noted = await page.getByRole("gridcell", { name: /notes[ \d]* 3/ }).count();
    await expect(page.locator(".notes.lit")).toHaveText("3".repeat(noted));
    expect(noted).toBeGreaterThan(0);
    await keyboard.press("u");
    await expect(page.locator(".notes")).toHaveCount(0);
  });

  await keyboard.press("k");
  await expect(cell(page, 0)).toHaveAccessibleName("r1c1: 3, wrong, blue");
  await button(page, "Rewind").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/^r1c1: empty/);
  await expect(cell(page, 0)).toBeFocused();

  await test.step("a drag along a diagonal takes no neighbours", async () => {
    const cells = await middles(page, '[role="gridcell"]');
    const [[fromX, fromY], [toX, toY]] = [at(cells, 0), at(cells, 30)];
    await page.mouse.move(fromX + 8, fromY - 8);
    await page.mouse.down();
    await page.mouse.move(toX + 8, toY - 8, { steps: 2 });
    await page.mouse.up();
    await keyboard.press("Shift+ArrowRight");
    expect(await selection(page)).toEqual([0, 10, 20, 30, 31]);
    await expect(cell(page, 31)).toBeFocused();
  });
  await app.expectAccessible();

  await keyboard.press("p");
  await expect(page.getByRole("grid")).toHaveCount(0);
  await keyboard.press("5");
  await keyboard.press("Enter");
  await expect(cell(page, 31)).toBeFocused();
  await expect(cell(page, 31)).toHaveAccessibleName("r4c5: empty");

  await keyboard.press("Control+Home");
  const missing = [...CLASSIC.solution].filter((_, index) => CLASSIC.puzzle[index] === ".");
  await keyboard.type(missing.join("."));
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText(/Solved in \d+:\d\d/);
  await expect(result).toContainText("Your first best time with help.");
});

test("a classic game is played to the end by touch @phone", async ({ page, app }) => {
  await open(page, SMALL.puzzle, /^r1c1: empty/);
  await expectAllInSight(page);
  await expect(button(page, "4")).toHaveAccessibleDescription("5 left");
  const cells = await middles(page, '[role="gridcell"]');

  await test.step("a finger drags over cells, which share a note", async () => {
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove", [x, y]: [number, number]) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    await touch("touchStart", at(cells, 0));
    await touch("touchMove", at(cells, 3));
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => selection(page)).toEqual([0, 1, 2, 3]);
    await button(page, "Corner").tap();
    await button(page, "4").tap();
    await expect(cell(page, 1)).toHaveAccessibleName("r1c2: empty, corner notes 4");
  });

  await button(page, "Game menu").tap();
  await button(page, "Share").tap();
  const link = await page.getByRole("textbox", { name: "The puzzle" }).inputValue();
  expect(link).toContain(`#/play?puzzle=${SMALL.puzzle.replaceAll(".", "0")}`);
  await button(page, "Close").tap();

  await button(page, "Digit").tap();
  await button(page, "Digit first").tap();
  for (const digit of "123456") {
    await button(page, digit).tap();
    for (const [index, right] of [...SMALL.solution].entries()) {
      const isMissing = right === digit && SMALL.puzzle[index] === ".";
      if (isMissing) await page.touchscreen.tap(...at(cells, index));
    }
  }
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("Your first best time.");
  await expect(result).toContainText("0 mistakes");
  await expect(button(page, "Next puzzle")).toBeInViewport({ ratio: 0.99 });
  await app.expectAccessible();
});

test("a variant is solved by hints, and another is dealt @both", async ({
  page,
  app,
  isMobile,
}) => {
  await open(page, KILLER, "r1c1: empty, cage 5 at r1c1, of 2 cells");
  const place = await page.getByRole("grid").boundingBox();
  const hint = page.getByRole("region", { name: /^Hint/ });

  await button(page, "Hint").click();
  await expect(hint).toHaveAccessibleName("Hint, 1 of 3");
  await button(page, "Where?").click();
  await expect(page.getByRole("gridcell", { name: /in the marked area/ })).not.toHaveCount(0);
  // The player may now make the move, and needs the tools for it.
  await button(page, "Centre").click();
  await expect(hint).toHaveAccessibleName("Hint, 2 of 3");
  await button(page, "Show").click();
  await expect(page.getByRole("gridcell", { name: /goes here|is removed/ })).not.toHaveCount(0);
  expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  await expectAllInSight(page);
  await app.expectAccessible();
  if (isMobile) {
    await page.setViewportSize({ width: 640, height: 360 });
    await expectAllInSight(page);
  }
  await button(page, "Apply").click();

  const result = page.getByRole("region", { name: "Result" });
  while (!isMobile && !(await result.isVisible())) {
    await page.keyboard.press("h");
    await hint.waitFor();
    await page.keyboard.press("Enter");
  }
  if (!isMobile) {
    const digits = await page.locator(".board .digit").allTextContents();
    expect(digits.join("")).toBe("3421214312344312");
  }

  await button(page, "New game").click();
  await page.getByLabel("Variant").selectOption("Thermo");
  await page.getByLabel("Size").selectOption("6×6");
  await button(page, "Daily puzzle").click();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Sudoku, 6×6 thermo");
  await expect(page.getByRole("heading", { name: "Daily puzzle" })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /on thermometer/ })).not.toHaveCount(0);
  if (isMobile) return;

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, CLASSIC.puzzle);
  await expect(cell(page, 80)).toHaveAccessibleName("r9c9: 4, given");

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
});
