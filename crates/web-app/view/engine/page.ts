/** The small WebAssembly module, which answers at once. It is loaded before any screen. */

import { compileOnce } from "./compile";
import { download } from "./download";
import init from "./wasm/page";
import url from "./wasm/page_bg.wasm?url";

export * from "./wasm/page";

const compiled = compileOnce(() => download(url));

export async function loadPageModule(): Promise<void> {
  await init({ module_or_path: await compiled() });
}
