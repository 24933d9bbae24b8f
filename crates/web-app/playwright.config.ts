import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { TARGET } from "./build/folders.ts";
import { chromiumPath, DESKTOP, PHONE } from "./tests/browser.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: join(TARGET, "web-tests"),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  // No test depends on speed: these only end one that hangs.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    launchOptions: { executablePath: chromiumPath() },
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "desktop", use: DESKTOP, grepInvert: /@phone/ },
    { name: "phone", use: PHONE, grep: /@phone|@both/ },
  ],
});
