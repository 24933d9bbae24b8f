//! A panic in WebAssembly would reach JavaScript as the bare word "unreachable".

use js_sys::WebAssembly::RuntimeError;

/// Makes each later panic throw a `WebAssembly.RuntimeError` with its message and place.
pub fn throw_with_message() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(RuntimeError::new(&panic.to_string()).into())
    }));
}
