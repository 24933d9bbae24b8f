//! What the view gets of a document.

use std::fmt::Display;
use std::io;

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// So many pages, from the first, can be looked at before the download.
pub const PREVIEWED: usize = 16;

#[wasm_bindgen(typescript_custom_section)]
const PRINTED: &str = "
/** A report, the PDF of the pages, and that of the cover if one was asked for. */
export type Printed = [PrintReport, Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>?];
";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintReport {
    pub puzzle_count: usize,
    pub page_count: usize,
    /// The first pages and the cover, as SVG.
    pub pages: Vec<String>,
    pub cover: Option<String>,
    pub warnings: Vec<String>,
}

impl PrintReport {
    /// The `Printed` of the view.
    pub fn with(self, files: impl IntoIterator<Item = Vec<u8>>) -> Result<Array, JsError> {
        let files = files.into_iter().map(|bytes| JsValue::from(Uint8Array::from(&bytes[..])));
        Ok(Array::from_iter([self.into_ts()?.into()].into_iter().chain(files)))
    }
}

/// The bytes that `write` writes.
pub fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write(&mut bytes).map(|()| bytes)
}

/// A message with its line, as the reader of puzzles words it.
pub fn placed(line: Option<impl Display>, what: impl Display) -> String {
    line.map_or_else(|| what.to_string(), |line| format!("line {line}: {what}"))
}
