/** `cargo xtask web --bench`. The methods are described in `docs/hosting.md`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { filesIn, SITE } from "../build/folders.ts";
import { expect, test } from "../tests/harness.ts";

const KEYS = 100;
/** A fast typist. */
const KEY_GAP_MS = 100;
const THINKING_MS = 5000;

function report(figure: string, value: number, budget: number, unit: string): void {
  console.log(`${figure.padEnd(36)}${value.toFixed(0).padStart(6)} ${unit}, of ${budget}`);
  expect.soft(value, figure).toBeLessThanOrEqual(budget);
}

function kilobytes(files: string[]): number {
  const sizes = files.map((file) => gzipSync(readFileSync(join(SITE, file)), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

test("downloads", async ({ page, host }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=grid]")) return;
      performance.mark("board");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("", { waitUntil: "networkidle" });
  await page.getByRole("grid").waitFor();
  const early = await page.evaluate(() => {
    const shown = performance.getEntriesByName("board")[0]?.startTime ?? Infinity;
    const entries = performance.getEntriesByType("resource");
    return entries.filter(({ startTime }) => startTime < shown).map(({ name }) => name);
  });
  const first = new Set(["index.html", ...early.map((url) => url.slice(host.url.length))]);
  report("Download before the first game", kilobytes([...first]), 700, "kB");
  report("Download in all", kilobytes(filesIn(SITE)), 2500, "kB");
});

for (const board of ["no notes", "all notes"]) {
  test(`keys, ${board}`, async ({ page }) => {
    await page.goto("", { waitUntil: "networkidle" });
    const empty = await page.getByRole("gridcell", { name: "empty" }).first().elementHandle();
    await empty?.tap({ force: true });
    if (board === "all notes") await page.keyboard.press("f");
    await slowDown(page);

    const delays: number[] = [];
    for (let index = 0; index < KEYS; index += 1) {
      const watch = await page.evaluateHandle(watchKey, empty);
      await page.keyboard.press(String(1 + (index % 9)));
      const { delay, isShown } = await watch.evaluate(({ frame }) => frame);
      expect(isShown, "the key's digit is in the next frame").toBe(true);
      delays.push(delay);
      await page.waitForTimeout(KEY_GAP_MS);
    }
    delays.sort((one, other) => one - other);
    report(`A key, ${board}, median`, delays[KEYS / 2] ?? NaN, 50, "ms");
    report(`A key, ${board}, 95th percentile`, delays[0.95 * KEYS - 1] ?? NaN, 50, "ms");
  });
}

/** Runs in the page. A message that is posted in a frame arrives once that frame is drawn. */
function watchKey(cell: Element | null) {
  const before = cell?.ariaLabel;
  const frame = new Promise<{ delay: number; isShown: boolean }>((resolve) => {
    const onKey = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => {
        const isShown = cell?.ariaLabel !== before;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ delay: performance.now() - timeStamp, isShown });
        port2.postMessage(null);
      });
    addEventListener("keydown", onKey, { once: true, capture: true });
  });
  return { frame };
}

test("thinking", async ({ page }) => {
  await page.goto("#/print", { waitUntil: "networkidle" });
  await page.getByLabel("Size").selectOption("25×25");
  await page.getByLabel("How many").fill("1000");
  await page.getByRole("button", { name: "Make the PDF" }).click();
  await page.getByRole("progressbar").waitFor();
  await slowDown(page);

  const longest = await page.evaluate(async (duration) => {
    const start = performance.now();
    let longest = 0;
    for (let last = start; last < start + duration; last = performance.now()) {
      await new Promise((resume) => setTimeout(resume, 4));
      longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  }, THINKING_MS);
  // It was at work all that time.
  await page.getByRole("button", { name: "Cancel" }).click();
  report("The longest pause while it thinks", longest, 50, "ms");
});
