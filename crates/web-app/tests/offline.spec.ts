import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { filesIn } from "../build/folders.ts";
import { expect, test } from "./harness";

test.use({ serviceWorkers: "allow" });

const PUZZLE = "002070100040000070901204805004050700260000013007030200108906507020000090009010600";
const SCREENS = ["Solve", "Learn", "Set", "Print", "Classroom", "Games", "Statistics", "Settings"];

const firstCell = (page: Page) => page.getByRole("gridcell").first();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const storedBuilds = (page: Page) => page.evaluate(async () => (await caches.keys()).length);

/** Makes a move, and waits until the page is stored. */
async function visit(page: Page): Promise<void> {
  await page.goto(`#/play?puzzle=${PUZZLE}`);
  await firstCell(page).click({ force: true });
  await page.keyboard.press("8");
  await expectMove(page);
  await expect(page.getByText("Works offline")).toBeAttached();
}

function expectMove(page: Page): Promise<void> {
  return expect(firstCell(page)).toHaveAccessibleName(/: 8\b/);
}

async function goTo(page: Page, name: string): Promise<void> {
  const link = page
    .getByRole("navigation", { name: "Main" })
    .getByRole("link", { name, exact: true });
  if (!(await link.isVisible())) await button(page, "More").first().click();
  await link.click();
  await expect(page).toHaveTitle(new RegExp(`^${name}`));
}

test("every screen works offline after one visit, and Back returns @both", async ({
  page,
  host,
}) => {
  await visit(page);
  host.stop();
  await page.reload();
  await expectMove(page);

  for (const name of SCREENS) {
    await goTo(page, name);
    await expect(page.locator("main:focus-within")).toBeVisible();
    const overflow = await page.locator("main").evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(overflow, `${name} is wider than the window`).toBe(0);
  }
  await page.goBack();
  await expect(page).toHaveTitle(/^Statistics/);
  await page.evaluate((steps) => history.go(steps), 1 - SCREENS.length);
  await expectMove(page);

  // This needs a worker and the fonts, which the visit never used.
  await page.goto(`#/print?puzzle=${PUZZLE}`);
  const saving = page.waitForEvent("download");
  await button(page, "Download the PDF").click();
  expect(await readFile(await (await saving).path(), "latin1")).toMatch(/^%PDF-.*NotoSans/s);
});

test("an update breaks no open tab and loses no game", async ({ page, context, host }) => {
  // Each file of the second build has another name.
  const outDir = test.info().outputPath("second");
  const names = { assetFileNames: "assets/new-[hash][extname]", hashCharacters: "hex" } as const;
  await build({ logLevel: "error", build: { outDir, rolldownOptions: { output: names } } });
  const script = (tab: Page) => tab.locator("script").getAttribute("src");

  await visit(page);
  const oldScript = await script(page);

  // An upload that lacks a file is not taken.
  const module = join(outDir, filesIn(outDir).find((file) => file.endsWith(".wasm")) ?? "");
  const content = await readFile(module);
  await rm(module);
  host.folder = outDir;
  expect(await page.evaluate(tryUpdate)).toBe("redundant");

  const other = await context.newPage();
  await other.goto("");
  await expectMove(other);
  expect(await script(other)).toBe(oldScript);
  // A browser puts an update off while tabs are loading.
  await expect(other.getByText("Works offline")).toBeAttached();

  await writeFile(module, content);
  await expect.poll(() => other.evaluate(tryUpdate)).toBe("activated");
  await button(other, "Update").click();
  await expect(other.locator("script")).not.toHaveAttribute("src", oldScript ?? "");
  await expectMove(other);
  await expect(other.getByText("Works offline")).toBeAttached();

  // The first tab has not yet fetched this screen, and the host no longer has it.
  await page.goto(`#/solve?puzzle=${PUZZLE}`);
  await expect(page.getByText(/one solution/i).first()).toBeVisible();
  expect(await script(page)).toBe(oldScript);
  expect(await storedBuilds(page)).toBe(2);

  await page.close();
  await other.reload();
  await expectMove(other);
  await expect.poll(() => storedBuilds(other)).toBe(1);
});

/** Runs in a tab: looks for a new build, and says how its service worker ended up. */
async function tryUpdate(): Promise<string | undefined> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resume) => worker.addEventListener("statechange", resume, { once: true }));
  }
  return worker?.state;
}
