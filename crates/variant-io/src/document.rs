//! A puzzle that is one object: the JSON of f-puzzles or SudokuPad, the compact form of the latter,
//! or the payload of a link to the web page.

use serde_json::Value;

use crate::error::{Error, Result};
use crate::record::VariantRecord;
use crate::sudokupad::compact;
use crate::{fpuzzles, page_link, prose, saved, sudokupad};

/// The object in a text. `serde_json` bounds its nesting.
pub(crate) fn parse(text: &str) -> Result<Value> {
    let is_json = text.trim_start_matches(|c: char| c == '{' || c.is_whitespace()).starts_with('"');
    let damaged = |error| Error::damaged(format!("the JSON of this puzzle is damaged: {error}"));
    if is_json { serde_json::from_str(text).map_err(damaged) } else { compact::parse(text) }
}

pub(crate) fn read(puzzle: &Value) -> Result<VariantRecord> {
    if page_link::is_marked(puzzle) {
        return page_link::read(puzzle);
    }
    let mut record = match (puzzle.get("grid"), puzzle.get("cells")) {
        (Some(_), _) => fpuzzles::read(puzzle)?,
        (_, Some(_)) => sudokupad::read(puzzle)?,
        _ => return Err(Error::damaged("this object has neither a 'grid' nor 'cells'")),
    };
    let rules = record.rules.clone();
    prose::check(&mut record, &rules);
    if record.solution.as_ref().is_some_and(|grid| !record.variant.is_solved_by(grid)) {
        record.warn("the solution in the file breaks the rules that it gives as data".into());
    }
    Ok(record)
}

/// Reads JSON if it is plainly from f-puzzles or SudokuPad, and says more than a grid of digits does,
/// or if it is the saved game of a variant.
pub fn parse_json(text: &str) -> Option<Result<VariantRecord>> {
    let puzzle = serde_json::from_str(text).ok()?;
    if saved::is_save(&puzzle) {
        return Some(saved::read_save(&puzzle));
    }
    (fpuzzles::is_marked(&puzzle) || sudokupad::is_marked(&puzzle)).then(|| read(&puzzle))
}
