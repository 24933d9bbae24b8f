import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";
import { PHONE } from "../tests/browser.ts";

export default defineConfig({ ...tests, testDir: ".", projects: [{ name: "phone", use: PHONE }] });
