//! What the Set screen asks about a draft, which it passes as its stored text.

mod exchange;
mod search;

use js_sys::Date;
use puzzle_editor::{Draft, Variant};
use toolbox::{NoAnswer, Stop, Toolbox};
use wasm_bindgen::prelude::*;

/// Asks a question about a draft. The answer is `None` if it takes more than so many seconds.
fn ask<T>(
    draft: &str,
    seconds: f64,
    question: impl FnOnce(&mut Toolbox, &Variant) -> Result<T, NoAnswer>,
) -> Result<Option<T>, JsError> {
    let (mut toolbox, deadline) = (Toolbox::new(), Date::now() + 1000.0 * seconds);
    toolbox.set_stop(Stop::never().when(move || Date::now() > deadline));
    match question(&mut toolbox, &draft.parse::<Draft>()?.variant) {
        Err(NoAnswer::Cancelled) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}
