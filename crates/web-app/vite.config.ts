import { defineConfig } from "vite";
import { SITE } from "./build/folders.ts";
import { lessons } from "./build/lessons.ts";
import { offline } from "./build/offline.ts";

export default defineConfig({
  root: "view",
  // Every address is relative, so the page works from any sub-path.
  base: "./",
  appType: "mpa",
  plugins: [lessons(), offline()],
  worker: { format: "es" },
  build: {
    outDir: SITE,
    emptyOutDir: true,
    // The Content-Security-Policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  preview: { host: "127.0.0.1" },
});
