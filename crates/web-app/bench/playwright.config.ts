import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";
import { PHONE } from "../tests/browser.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  workers: 1,
  projects: [{ name: "phone", use: PHONE }],
});
