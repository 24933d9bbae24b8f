//! The slow work of a game: a new puzzle, a hint or a rating.

use gameplay::{Stop, Task};
use js_sys::Date;
use wasm_bindgen::prelude::*;

/// Runs the text of a session's task, within its time limit, and returns the text of the result.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(text: &str) -> Result<String, JsError> {
    let task = Task::from_text(text).ok_or_else(|| JsError::new("the task makes no sense"))?;
    let stop = match task.time_limit() {
        Some(limit) => {
            let deadline = Date::now() + limit.as_secs_f64() * 1000.0;
            Stop::never().when(move || Date::now() > deadline)
        }
        None => Stop::never(),
    };
    Ok(task.run(stop).to_text())
}
