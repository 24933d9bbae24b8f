import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { filesIn } from "./folders.ts";

const SCRIPT = "service-worker.js";

const digest = (content: string | Buffer) => createHash("sha256").update(content).digest("base64");

/** Builds the service worker, and tells it the files of this build. */
export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",

    buildStart() {
      const id = join(import.meta.dirname, "../service-worker/main.ts");
      this.emitFile({ type: "chunk", id, fileName: SCRIPT });
    },

    writeBundle({ dir = "" }, bundle) {
      const digests = filesIn(dir).map(
        (file) => [file, `sha256-${digest(readFileSync(join(dir, file)))}`] as const,
      );
      const isAsset = (file: string) => file.startsWith("assets/");
      const build = {
        version: digest(digests.join()),
        entry: Object.values(bundle).find(
          (file) => file.type === "chunk" && file.isEntry && isAsset(file.fileName),
        )?.fileName,
        assets: Object.fromEntries(digests.filter(([file]) => isAsset(file))),
        others: digests
          .map(([file]) => file)
          .filter((file) => !isAsset(file) && file !== SCRIPT && file !== "index.html"),
      };
      const path = join(dir, SCRIPT);
      writeFileSync(path, `const BUILD = ${JSON.stringify(build)};\n${readFileSync(path, "utf8")}`);
    },
  };
}
