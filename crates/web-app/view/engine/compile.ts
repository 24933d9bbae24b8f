const TOO_OLD =
  "This browser cannot run the page, which needs WebAssembly with SIMD. Use a current Chrome, " +
  "Edge, Firefox or Safari, and allow WebAssembly if a security mode has turned it off.";

/** A function that gives a module. It downloads it once, or again after a failure. */
export function compileOnce(
  download: () => Promise<ArrayBuffer>,
): () => Promise<WebAssembly.Module> {
  let module: Promise<WebAssembly.Module> | undefined;
  return () => {
    module ??= download()
      .then(compile)
      .catch((error: unknown) => {
        module = undefined;
        throw error;
      });
    return module;
  };
}

/** It does not stream, as that needs a host that knows the media type of WebAssembly. */
async function compile(bytes: ArrayBuffer): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new Error(TOO_OLD, { cause });
  }
}
