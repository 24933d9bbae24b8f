import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The program that `CHROMIUM` names, or else `chromium` on the `PATH`. */
export function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!path) throw new Error("Install `chromium`, or set CHROMIUM to the path of Chrome.");
  return path;
}
