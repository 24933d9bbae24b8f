//! The one reader of pasted text, files and links.

use serde::Serialize;
use sudoku_game::{ImportError, Imported};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MOST_MEBIBYTES: u32 = 8;

/// The puzzles and problems of one [`Reading`].
const MOST_ITEMS: usize = 1000;

/// A longer column is a solution or a remark, and no help in picking a puzzle.
const LONGEST_LABEL: usize = 40;

/// A part of what a text holds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    puzzles: Vec<PuzzleInfo>,
    /// Each names its line.
    problems: Vec<String>,
    /// Whether more follow. To get them, skip as many more as this has puzzles and problems.
    has_more: bool,
}

/// A puzzle that has been read. A text that its file lacks is empty.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleInfo {
    /// The position, for links and for the other functions.
    text: String,
    /// The same with nothing written in it.
    puzzle_text: String,
    line: u32,
    /// What stands beside it in its file, such as an ID.
    label: String,
    title: String,
    author: String,
    rules: String,
    warnings: Vec<String>,
    size: usize,
    /// `classic`, or the kinds of its rules: `jigsaw,killer`.
    kind: String,
    givens: usize,
    /// Whether a player has written in it.
    is_begun: bool,
}

impl From<&Imported> for PuzzleInfo {
    fn from(imported: &Imported) -> Self {
        let (board, details) = (&imported.board, imported.details.clone());
        let (text, puzzle_text) = (imported.to_text(), imported.restarted().to_text());
        let columns = imported.columns.iter().map(|column| column.text.trim());
        let labels = columns.filter(|text| (1..=LONGEST_LABEL).contains(&text.len())).take(3);
        Self {
            is_begun: text != puzzle_text,
            text,
            puzzle_text,
            line: imported.line as u32,
            label: Vec::from_iter(labels).join(" · "),
            title: details.title.unwrap_or_default(),
            author: details.author.unwrap_or_default(),
            rules: details.rules.unwrap_or_default(),
            warnings: details.warnings,
            size: board.rules().size(),
            kind: board.rules().kind(),
            givens: board.givens().filled().count(),
        }
    }
}

/// Refuses an input of so many bytes if it is over the limit, before it is loaded.
#[wasm_bindgen(js_name = checkInputSize)]
pub fn check_size(bytes: f64) -> Result<(), JsError> {
    if bytes > f64::from(MOST_MEBIBYTES << 20) {
        return Err(JsError::new(&format!(
            "this is more than the {MOST_MEBIBYTES} MiB that the page reads; take a part of it, or \
             use the sudoku command"
        )));
    }
    Ok(())
}

/// Each puzzle of a text, or the error that stands in its place.
pub fn all(text: &[u8]) -> Result<impl Iterator<Item = Result<Imported, ImportError>>, JsError> {
    check_size(text.len() as f64).map(|()| Imported::read(text))
}

/// The puzzle of a text that holds nothing else.
pub fn one(text: &str) -> Result<Imported, JsError> {
    let mut items = all(text.as_bytes())?;
    let first = items.next().expect("a reader gives a puzzle or an error")?;
    match items.next().transpose()? {
        Some(_) => Err(JsError::new("this holds more than one puzzle")),
        None => Ok(first),
    }
}

/// The puzzles and problems of a text, from those that follow the first `skip`.
#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(text: &[u8], skip: usize) -> Result<Ts<Reading>, JsError> {
    let (mut items, mut puzzles, mut problems) = (all(text)?.skip(skip), Vec::new(), Vec::new());
    for item in items.by_ref().take(MOST_ITEMS) {
        match item {
            Ok(imported) => puzzles.push(PuzzleInfo::from(&imported)),
            Err(error) => problems.push(error.to_string()),
        }
    }
    Ok(Reading { puzzles, problems, has_more: items.next().is_some() }.into_ts()?)
}
