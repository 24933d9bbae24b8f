/** The view's side of `service-worker/main.ts`. */

import { signal } from "@preact/signals";
import { loadWorkerModule } from "../engine/worker";
import { toast } from "../ui/toast";
import { firstScreen } from "./screens";

/** Whether all of the page is stored on this device. */
export const worksOffline = signal(false);

/** Whether a reload would start a newer build. */
export const isOutdated = signal(false);

/** Fetches the rest of the page, and keeps it. `script` is the address of this build's entry. */
export async function keepOffline(script: string): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  let controller = workers?.controller;
  workers?.addEventListener("controllerchange", () => {
    if (controller) offerUpdate();
    controller = workers.controller;
  });

  // The first screen has the connection to itself.
  await firstScreen;
  await new Promise((resume) => setTimeout(resume, 1000));

  // First, so that the service worker finds it in the browser's cache.
  await loadWorkerModule();
  // A page on plain HTTP gets none.
  if (!workers) return;
  const registration = await workers.register("service-worker.js");
  (await workers.ready).active?.postMessage(script);
  worksOffline.value = true;

  // An installed app may stay open for weeks. Offline, the check fails, and the next one may not.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function offerUpdate(): void {
  isOutdated.value = true;
  toast("A new version is ready.", { action: { label: "Update", run: () => location.reload() } });
}
