/** The script of a worker that unpacks one xz file. It answers `null` if the file is damaged. */

import { XzReadableStream } from "xz-decompress";

addEventListener("message", async ({ data }: MessageEvent<ArrayBuffer>) => {
  const unpacked = new Response(new XzReadableStream(new Blob([data]).stream()));
  postMessage(await unpacked.arrayBuffer().catch(() => null));
});
