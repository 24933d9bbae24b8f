import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";

/** A point in cells from the top left corner of the grid, or the name of a cell. */
type Spot = [x: number, y: number] | string;

/** Draws with the real mouse, or on a phone with a real finger. */
class Setter {
  constructor(
    private readonly page: Page,
    private readonly isTouch = false,
  ) {}

  get verdict() {
    return this.page.getByRole("status", { name: "Verdict" });
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(name: string) {
    return this.page.getByRole("gridcell", { name: `${name}:` });
  }

  clues() {
    return this.page.getByRole("region", { name: "Clues" }).getByRole("listitem");
  }

  /** A phone has the tools in a sheet, and a desktop beside the board. */
  async take(tool: string) {
    if (this.isTouch) await this.button(/^Tool:/).click();
    await this.button(tool).click();
  }

  async trace(...spots: Spot[]) {
    const grid = this.page.getByRole("grid");
    const [box, rows] = await Promise.all([grid.boundingBox(), grid.getByRole("row").count()]);
    if (!box) throw new Error("the board is not shown");
    const points = spots.map((spot) => {
      const [row = 0, column = 0] = String(spot).slice(1).split("c").map(Number);
      const [x, y] = typeof spot === "string" ? [column - 0.5, row - 0.5] : spot;
      return { x: box.x + (x * box.width) / rows, y: box.y + (y * box.height) / rows };
    });
    const finger = this.isTouch && (await this.page.context().newCDPSession(this.page));
    for (const [at, point] of points.entries()) {
      if (finger) {
        const type = at === 0 ? "touchStart" : "touchMove";
        await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      } else {
        await this.page.mouse.move(point.x, point.y);
        if (at === 0) await this.page.mouse.down();
      }
    }
    if (finger)
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    else await this.page.mouse.up();
  }

  async type(figures: string) {
    if (!this.isTouch) return this.page.keyboard.type(figures);
    for (const figure of figures) await this.button(figure).tap();
  }
}

/** Every full 4×4 grid, by plain backtracking. */
function grids(start: number[] = []): number[][] {
  const at = start.length;
  if (at === 16) return [start];
  const box = (cell: number) => (cell & 8) | (cell & 2);
  const sees = (cell: number) =>
    cell >> 2 === at >> 2 || cell % 4 === at % 4 || box(cell) === box(at);
  const fits = (digit: number) => !start.some((other, cell) => other === digit && sees(cell));
  return [1, 2, 3, 4].filter(fits).flatMap((digit) => grids([...start, digit]));
}

/** Unpacks LZ-String's base 64, from its description, so that a link is not read by its writer. */
function unpack(text: string): string {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const bits = [...text].flatMap((sign) =>
    [5, 4, 3, 2, 1, 0].map((at) => (alphabet.indexOf(sign) >> at) & 1),
  );
  const take = (count: number) =>
    bits.splice(0, count).reduce((sum, bit, at) => sum + (bit << at), 0);
  const words = ["", "", ""];
  let [result, last] = ["", ""];
  while (bits.length > 0) {
    let code = take(Math.ceil(Math.log2(words.length + (last ? 1 : 0))));
    if (code === 2) break;
    if (code < 2) code = words.push(String.fromCharCode(take(8 << code))) - 1;
    const word = words[code] ?? last + last[0];
    if (last) words.push(last + word[0]);
    result += word;
    last = word;
  }
  return result;
}

test("a setter draws a variant, mends it and shares it @phone", async ({ page, app }) => {
  const setter = new Setter(page, true);
  let left = grids();
  const expectLeft = async (holds: (at: (name: string) => number) => boolean) => {
    left = left.filter((grid) =>
      holds((name) => grid[4 * Number(name[1]) + Number(name[3]) - 5] ?? 0),
    );
    await expect(setter.verdict).toHaveText(`${left.length} solutions`);
  };
  await page.goto("#/set");
  await expect(setter.verdict).toHaveText("More than 10,000 solutions");
  await expect(setter.button("Erase")).toBeInViewport({ ratio: 1 });
  await app.screenshot("set-empty");
  await setter.button(/^Tool:/).click();
  await app.screenshot("set-tools");
  const windoku = page.getByRole("switch", { name: "Windoku" });
  await page.getByRole("combobox", { name: "Size" }).selectOption("5");
  await windoku.click();
  await expect(page.getByText("No window fits in this grid.")).toHaveCount(2);
  await expect(windoku).not.toBeChecked();
  await app.screenshot("set-refused");
  await page.getByRole("combobox", { name: "Size" }).selectOption("4");
  await setter.button("Killer cage").click();

  await setter.trace("r1c1", "r1c2", "r2c2", "r3c2");
  await setter.type("10");
  await expect(setter.clues()).toHaveText([/Cage 10 at r1c1/]);
  await expectLeft((at) => new Set(["r1c1", "r1c2", "r2c2", "r3c2"].map(at)).size === 4);
  await setter.take("Thermometer");
  await setter.trace("r4c1", "r3c2", "r2c3");
  await expectLeft((at) => at("r4c1") < at("r3c2") && at("r3c2") < at("r2c3"));
  await setter.take("White dot");
  await setter.trace([2.95, 3.5]);
  await expectLeft((at) => Math.abs(at("r4c3") - at("r4c4")) === 1);
  const candidates = [...new Set(left.map((grid) => grid[0]))].sort().join(" ");
  await expect(setter.cell("r1c1")).toHaveAccessibleName(new RegExp(`notes ${candidates},`));

  // Nothing fits this sandwich, and the puzzle says so.
  await setter.take("Sandwich");
  await setter.trace("r0c4");
  await setter.type("4");
  await expect(setter.verdict).toHaveText("No solution");
  await expect(setter.clues().last()).toHaveText(/Sandwich 4 above column 4\s*clashes/);
  await app.screenshot("set-clash");
  await app.expectAccessible();
  await setter.button("Erase the clue").click();
  await expectLeft(() => true);

  await setter.button("Make unique").click();
  await expect(setter.verdict).toHaveText(/^One solution · \w+ \d\.\d$/);
  await expect(page.getByText(/^Hardest step: [A-Z][\w ]+\.$/)).toBeVisible();
  await page.getByLabel("Title", { exact: true }).fill("<b>Spring</b>");
  await setter.button("Write them from the clues").click();
  await app.screenshot("set-unique");
  await setter.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link to SudokuPad" }).inputValue();
  await app.screenshot("set-share");
  const sent = JSON.parse(
    unpack(decodeURIComponent(link.replace("https://sudokupad.app/fpuzzles", ""))),
  );
  expect(sent).toMatchObject({
    size: 4,
    title: "<b>Spring</b>",
    ruleset: expect.stringContaining("Thermometer: The digits rise from the bulb."),
    killercage: [{ cells: ["R1C1", "R1C2", "R2C2", "R3C2"], value: "10" }],
    thermometer: [{ lines: [["R4C1", "R3C2", "R2C3"]] }],
    difference: [{ cells: ["R4C3", "R4C4"] }],
  });
  const givens: { value?: number }[] = sent.grid.flat();
  const fitting = left.filter((grid) =>
    givens.every(({ value }, at) => !value || value === grid[at]),
  );
  expect(fitting).toEqual([sent.solution]);

  await page.getByRole("radio", { name: "Edit" }).check();
  const own = await page.getByRole("textbox", { name: "Link to this page" }).inputValue();
  await page.getByRole("link", { name: "Solve it" }).click();
  await page.getByRole("radio", { name: "Puzzle" }).check();
  await expect(page.getByText("The digits rise from the bulb.")).toHaveCount(1);
  await page.goBack();
  await setter.button("Share").click();
  await page.getByRole("link", { name: "Print it" }).click();
  await expect(setter.button("Download the PDF")).toBeInViewport({ ratio: 1 });
  await app.screenshot("set-printed");
  await page.goBack();
  await setter.button("Erase cage 10 at r1c1").click();
  await page.goto(own);
  await expect(setter.clues()).toHaveText([/Cage 10 at r1c1/, /Thermometer/, /White dot/]);
  await setter.button("Drafts").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /<b>Spring<\/b>4×4, .* 3 clues/,
    /<b>Spring<\/b>4×4, .* 2 clues/,
  ]);
  await app.screenshot("set-drafts");
});

test("a draft is drawn by keyboard, and lives through tabs and links", async ({
  page,
  app,
  context,
}) => {
  const setter = new Setter(page);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  // No tool draws a weighted sum.
  await page.goto("#/set?puzzle=.Shape~6x6.Sum~9_=_2_1~R6C1~R6C6.~R1C1_1");
  await expect(setter.clues()).toHaveText([/Sum 9 .*not drawn/]);
  await expect(page).toHaveURL(/#\/set$/);

  await press("t");
  await page.getByRole("dialog").getByRole("button", { name: "Arrow", exact: true }).press("Enter");
  await expect(setter.cell("r1c1")).toBeFocused();
  await press("ArrowDown Enter ArrowDown ArrowRight Enter Shift+ArrowRight Enter ArrowDown 4");
  await expect(setter.cell("r4c3")).toHaveAccessibleName(/4, given/);
  await press("Control+z Control+y");
  await page.getByRole("switch", { name: "Anti-king" }).check();
  const clues = [/Sum 9/, /Arrow from r2c1 to r3c3/, /Anti-king/];
  await expect(setter.clues()).toHaveText(clues);

  const other = new Setter(await context.newPage());
  await context.pages()[1]?.goto("#/set");
  await expect(other.clues()).toHaveText(clues);
  await other.take("Regions");
  await other.trace("r1c3", "r1c4");
  await expect(page.getByText("The region at r1c1 has 7 cells, not 6.")).toBeVisible();
  await other.button("Usual boxes").click();
  await context.pages()[1]?.close();

  await page.reload();
  await expect(setter.clues()).toHaveText(clues);
  await expect(setter.cell("r4c3")).toHaveAccessibleName(/4, given/);
  await page.goto("#/set?puzzle=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2");
  await expect(page.getByRole("alert")).toBeVisible();
  await setter.button("Close").click();
  await expect(page).toHaveURL(/#\/set$/);
  await expect(setter.clues()).toHaveText(clues);

  await setter.button("Share").click();
  await expect(page.getByText(/no link to SudokuPad.*sum 9/)).toBeVisible();
  const saving = page.waitForEvent("download");
  await setter.button(/^Save: ISS/).click();
  expect(await readFile(await (await saving).path(), "utf8")).toContain(".Arrow~R2C1~R3C2~R3C3");
  await app.expectAccessible();
  await setter.button("Close").click();

  // A full grid is opened from a file, and minimised.
  await setter.button("Drafts").click();
  const buffer = Buffer.from("1234\r\n3412\r\n2143\r\n4321");
  const file = { name: "grid.txt", mimeType: "text/plain", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await setter.button("Minimise").click();
  await expect(page.getByText("Every given and clue is needed.")).toBeVisible();
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  const givens = labels.map((label) => Number(/: (\d), given/.exec(label ?? "")?.[1]));
  const fitting = grids().filter((grid) =>
    givens.every((given, at) => !given || given === grid[at]),
  );
  expect(fitting.map((grid) => grid.join(""))).toEqual(["1234341221434321"]);
  expect(givens.filter(Boolean).length).toBeLessThan(7);

  // The storage fills up, and editing goes on.
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.getByLabel("Author").fill("Your Name");
  await expect(page.getByRole("alert")).toHaveText(/not stored: the browser's storage is full/);
  await setter.button("Share").click();
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.getByText("by Your Name", { exact: true })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(
    givens.filter(Boolean).length,
  );
});
