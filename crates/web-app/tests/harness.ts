/**
 * Every test drives the built page, served from a sub-path. It fails on an error in any tab, and on
 * a request to another site. It runs at a desktop's size; on a phone if `@phone` is in its title;
 * and on each with `@both`.
 */

import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { Host } from "./host.ts";

export { expect };

declare global {
  interface Window {
    axe?: typeof axe;
  }
}

class App {
  constructor(
    private readonly page: Page,
    private readonly device: string,
    /** The errors so far. A test that causes one on purpose takes it out. */
    readonly problems: string[],
  ) {}

  /** Holds the page, as it is now, to the rules of axe. */
  async expectAccessible(): Promise<void> {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const violations = await this.page.evaluate(async () => {
      const results = await window.axe?.run({ resultTypes: ["violations"], preload: false });
      return results?.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
      );
    });
    expect(violations).toEqual([]);
  }

  /** Saves the page in both themes, if `SCREENSHOTS` names a folder. */
  async screenshot(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const path = join(folder, `${name}-${this.device}-${colorScheme}.png`);
      await this.page.screenshot({ path, animations: "disabled" });
    }
  }
}

export const test = base.extend<{ host: Host; app: App; problems: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  problems: [
    async ({ context, host }, use) => {
      const problems: string[] = [];
      const site = host.url;
      context.on("weberror", (event) => problems.push(`uncaught: ${event.error().stack}`));
      context.on("console", (message) => {
        // The browser logs each request that fails while a test has cut the connection.
        const isError = message.type() === "error" && !message.text().includes("net::ERR_");
        if (isError) problems.push(`logged: ${message.text()} (${message.location().url})`);
      });
      context.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(site)) problems.push(`foreign: ${url}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  app: ({ page, problems }, use, { project }) => use(new App(page, project.name, problems)),
});
