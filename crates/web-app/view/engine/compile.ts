import { DownloadError } from "./failure";

const TOO_OLD =
  "This browser cannot run the page, which needs WebAssembly with SIMD. Use a current Chrome, " +
  "Edge, Firefox or Safari, and allow WebAssembly if a security mode has turned it off.";

/** A function that gives the module at `url`. It downloads it once, or again after a failure. */
export function compileOnce(url: string): () => Promise<WebAssembly.Module> {
  let module: Promise<WebAssembly.Module> | undefined;
  return () => {
    module ??= compile(url).catch((error: unknown) => {
      module = undefined;
      throw error;
    });
    return module;
  };
}

/** It does not stream, as that needs a host that knows the media type of WebAssembly. */
async function compile(url: string): Promise<WebAssembly.Module> {
  const bytes = await download(url);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new Error(TOO_OLD, { cause });
  }
}

/** A file of the page. */
export async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new DownloadError(cause);
  }
}
