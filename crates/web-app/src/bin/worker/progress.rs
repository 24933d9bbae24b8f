//! How far a call has come.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Tells the caller's `onProgress`, through `view/engine/thread.ts`.
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report(done: usize, total: usize);
}
