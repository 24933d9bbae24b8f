//! Drafts from puzzles, and puzzles from drafts.

use puzzle_editor::{Draft, Format};
use serde::Serialize;
use sudoku_game::Imported;
use toolbox::{Goal, NoAnswer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::ask;

#[derive(Serialize, Tsify)]
pub struct OpenedDraft {
    draft: String,
    /// What the puzzle has and the draft lacks.
    losses: Vec<String>,
    /// The draft with a player's digits and notes as clues, if it has any: a Sukaku is read so.
    filled: Option<String>,
}

#[wasm_bindgen(js_name = openDraft)]
pub fn open(puzzle: &str) -> Result<Ts<OpenedDraft>, JsError> {
    let record = crate::read::one(puzzle)?.to_record();
    let record = record.ok_or_else(|| JsError::new("The editor takes grids of up to 16×16."))?;
    let (losses, mut begun) = (Draft::losses(&record), record.clone());
    begun.take_play_as_clues()?;
    let filled = (begun.variant != record.variant).then(|| Draft::from(begun).to_string());
    Ok(OpenedDraft { draft: Draft::from(record).to_string(), losses, filled }.into_ts()?)
}

/// The puzzle as a link to this page holds it.
#[derive(Serialize, Tsify)]
pub struct DraftLinks {
    whole: String,
    /// For the screens that list the rules from the clues, and so need only the setter's own words.
    puzzle: String,
}

#[wasm_bindgen(js_name = draftLinks)]
pub fn links(draft: &str) -> Result<Ts<DraftLinks>, JsError> {
    let draft: Draft = draft.parse()?;
    let mut record = draft.record();
    let whole = Imported::from(&record).to_text();
    record.rules = draft.own_rules();
    Ok(DraftLinks { whole, puzzle: Imported::from(&record).to_text() }.into_ts()?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DraftExports {
    /// 0, 1, or 2 for more. It is absent if the time ran out. With 1, the exports hold the solution.
    solutions: Option<u8>,
    sudoku_pad: Export,
    f_puzzles: Export,
    json: Export,
    iss: Export,
}

/// The text, or why the format cannot hold the puzzle.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Text(String),
    Refusal(String),
}

#[wasm_bindgen(js_name = exportDraft)]
pub fn export(draft: &str, seconds: f64) -> Result<Ts<DraftExports>, JsError> {
    let (solutions, solution) = ask(draft, seconds, |toolbox, variant| {
        Ok(match toolbox.solve_variant(variant, Goal::Unique) {
            Ok(solved) if solved.is_unique == Some(true) => (1, Some(solved.solution)),
            Ok(_) => (2, None),
            Err(NoAnswer::NoSolution) => (0, None),
            Err(other) => return Err(other),
        })
    })?
    .unzip();
    let (draft, solution) = (draft.parse::<Draft>()?, solution.flatten());
    let formats = [Format::SudokuPad, Format::FPuzzles, Format::FPuzzlesJson, Format::Iss];
    let [sudoku_pad, f_puzzles, json, iss] = formats.map(|format| {
        let text = draft.export(format, solution.as_ref());
        text.map_or_else(|refusal| Export::Refusal(refusal.to_string()), Export::Text)
    });
    Ok(DraftExports { solutions, sudoku_pad, f_puzzles, json, iss }.into_ts()?)
}
