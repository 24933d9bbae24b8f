/** Fetches the files of the page. */

import { DownloadError } from "./failure";

export async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new DownloadError(cause);
  }
}

/** The content of a file that `web-glue` has packed. Unpacking it here would freeze the view. */
export async function downloadPacked(url: string): Promise<ArrayBuffer> {
  const packed = await download(url);
  const worker = new Worker(new URL("./unpacker.ts", import.meta.url), { type: "module" });
  return new Promise<ArrayBuffer>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<ArrayBuffer | null>) =>
      data ? resolve(data) : reject(new DownloadError(`${url} is damaged`)),
    );
    worker.addEventListener("error", (event) => reject(new DownloadError(event)));
    worker.postMessage(packed, [packed]);
  }).finally(() => worker.terminate());
}
