import type { Page } from "@playwright/test";
import { expect, test } from "./harness";

const PUZZLE = "107030000000060050280010009000000005000800200090620700005200800000007030073000510";
const SOLUTION =
  "157938426349762158286514379721349685634875291598621743415293867862157934973486512";
const KILLER =
  ".Shape~6x6.Cage~9~R1C1~R2C1.Cage~10~R1C2~R1C3~R1C4.Cage~5~R1C5~R1C6.Cage~3~R2C2~R2C3" +
  ".Cage~9~R2C4~R2C5.Cage~10~R2C6~R3C6.Cage~14~R3C1~R4C1~R5C1~R5C2.Cage~7~R3C2~R4C2" +
  ".Cage~11~R3C3~R4C3.Cage~8~R3C4~R3C5.Cage~6~R4C4~R4C5~R5C4.Cage~12~R4C6~R5C5~R5C6" +
  ".Cage~4~R5C3~R6C3.Cage~6~R6C1~R6C2.Cage~12~R6C4~R6C5~R6C6";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const cell = (page: Page, name: string) => page.getByRole("gridcell", { name: `${name}:` });
const stepCard = (page: Page) => page.locator(".step-card");

/** The digits that the board shows, with 0 for none. */
const digits = (page: Page) =>
  page
    .locator("[role=gridcell]")
    .evaluateAll((all) => all.map((it) => /: (\d)/.exec(it.ariaLabel ?? "")?.[1] ?? 0).join(""));

function paste(page: Page, text: string) {
  return page.evaluate((own) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", own);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a pasted puzzle is walked through, and another step is taken @phone", async ({
  page,
  app,
}) => {
  // The worker's steps are held back, so that speed plays no part in cancelling.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request: { name: string }) {
      const isHeld = request.name === "walkPart" && !sessionStorage.getItem("released");
      if (!isHeld) post.call(this, request, {});
    };
  });
  await page.goto("#/solve");
  await expect(page.getByRole("grid")).toBeVisible();
  await app.screenshot("solve-entry");
  await paste(page, `Today's puzzle:\n${PUZZLE.replaceAll("0", ".").replace(/.{9}/g, "$&\n")}`);
  await expect(page.getByText("Extreme 7.2")).toBeVisible();
  await page.locator(".busy", { hasText: "Finding the steps" }).getByRole("button").click();
  await expect(page.getByText("Stopped after 0 steps.")).toBeVisible();
  await page.evaluate(() => sessionStorage.setItem("released", "yes"));
  await button(page, "Go on").click();
  await expect(stepCard(page)).toContainText("66 steps to the solution");
  await app.screenshot("solve-start");

  await button(page, "Next step").click();
  await expect(stepCard(page)).toContainText("Place 5 in r1c2.");
  await expect(stepCard(page).getByText("Place 5 in r1c2.")).toBeInViewport();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/5 goes here/);
  await page.getByRole("slider").fill("31");
  await button(page, "Next step").press("ArrowRight");
  await expect(stepCard(page)).toContainText("(4=6)r4c7 - (6=4)r1c7");
  await expect(page).toHaveURL(new RegExp(`puzzle=${PUZZLE}&step=32$`));
  await app.screenshot("solve-chain");

  await stepCard(page).getByRole("link", { name: "Remote pair" }).click();
  await expect(page.getByRole("heading", { name: "Remote pair", level: 1 })).toBeVisible();
  await page.goBack();
  await expect(stepCard(page)).toContainText("Step 32 of");
  await button(page, "To the end").click();
  await expect.poll(() => digits(page)).toBe(SOLUTION);

  await page.getByRole("list", { name: "Steps" }).getByRole("button").first().click();
  await page.getByRole("radio", { name: "All moves" }).check();
  await cell(page, "r9c9").click();
  await button(page, "Place 2 in r9c9.").first().click();
  await expect(cell(page, "r9c9")).toHaveAccessibleName(/2 goes here/);
  await app.screenshot("solve-moves");
  await app.expectAccessible();
  await button(page, "Take this step").click();
  await expect(cell(page, "r9c9")).toHaveAccessibleName("r9c9: 2");
  await page.getByRole("radio", { name: "Walkthrough" }).check();
  await expect(stepCard(page)).toContainText("Step 2 of");
  await page.goBack();
  await expect(stepCard(page)).toContainText("Step 1 of");
  await expect(stepCard(page)).toContainText("Place 5 in r1c2.");
});

test("unsound, begun, variant and damaged puzzles each get their answer", async ({ page, app }) => {
  await page.goto("#/solve");
  await expect(page.getByRole("grid")).toBeVisible();
  await page.keyboard.type(PUZZLE.replace("107", "108"));
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/clashes/);
  await app.expectAccessible();
  await page.keyboard.press("Enter");
  await expect(page.getByText("No solution.")).toBeVisible();
  await expect(button(page, "Change r1c3 from 8 to 7")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play it" })).toBeHidden();
  await app.screenshot("solve-none");
  await button(page, "Change r1c3 from 8 to 7").click();
  await button(page, "Show the solution").click();
  await expect.poll(() => digits(page)).toBe(SOLUTION);

  await button(page, "Techniques").click();
  await page.getByRole("checkbox", { name: "Uniqueness" }).uncheck();
  await app.screenshot("solve-techniques");
  await expect(page.getByRole("list", { name: "Techniques" })).toContainText("grave");
  await button(page, "Apply").click();
  await expect(page).toHaveURL(/techniques=/);
  await expect(page.getByRole("list", { name: "Techniques" })).toContainText("Remote pair");
  await expect(stepCard(page)).toContainText(/\d+ steps to the solution/);
  await expect(page.getByRole("list", { name: "Techniques" })).not.toContainText("grave");

  await paste(page, PUZZLE.replace("107", "100"));
  await expect(page.getByText("6 solutions.")).toBeVisible();
  await app.screenshot("solve-several");
  await page.getByRole("radio", { name: "Solution 1" }).check();
  const first = await digits(page);
  await page.getByRole("radio", { name: "Solution 2" }).check();
  expect(await digits(page)).toMatch(/^[1-9]{81}$/);
  expect(await digits(page)).not.toBe(first);

  const open = PUZZLE.replace(/[1-9]/g, "").length;
  await page.goto(`#/solve?puzzle=${PUZZLE}~u4${"-0".repeat(open - 1)}`);
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/4, wrong/);
  await page.getByRole("link", { name: "Put it right" }).click();
  await expect(page).toHaveURL(new RegExp(`puzzle=${PUZZLE}$`));

  const title = "<img src=x onerror=alert(1)>";
  const grid = [[1, 2, 3, 0], ...Array(3).fill([0, 0, 0, 0])].map((row: number[]) =>
    row.map((value) => (value ? { value, given: true } : {})),
  );
  const titled = JSON.stringify({ size: 4, title, ruleset: "<b>Digits are shy</b>", grid });
  await paste(page, titled);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await page.reload();
  await expect(page.getByText("<b>Digits are shy</b>", { exact: true })).toBeVisible();

  const link = page.url();
  await page.goto(link.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(`#/solve?puzzle=${"7".repeat(1_500_000)}`);
  await expect(page.getByRole("alert")).toContainText("1 MiB");
  const choose = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await choose("huge.txt", Buffer.alloc(9 << 20, "\n"));
  await expect(page.getByRole("alert")).toContainText("8 MiB");

  await choose("three.txt", Buffer.from([PUZZLE, PUZZLE.slice(1), "", KILLER].join("\r\n")));
  await expect(page.getByRole("alert")).toContainText("line 2: this puzzle has 80 cells, not 81");
  await app.screenshot("solve-file");
  await button(page, /^Line 4 6×6 killer/).click();
  await button(page, "Next step").waitFor();
  await expect(stepCard(page)).toContainText(/\d+ steps to the solution/);
  await button(page, "Next step").click();
  await expect(stepCard(page)).toContainText("cage");
  await app.screenshot("solve-killer");
  await button(page, "To the end").click();
  await expect.poll(() => digits(page)).toBe("654132312456135624246315561243423561");
});
