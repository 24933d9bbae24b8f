//! A place in the classroom search. The worker finds them, and the page goes on from them.

use serde::{Deserialize, Serialize};
use solver::Puzzle;
use solver::classroom::{Checkpoint, Search, Status, SudokuPuzzle};
use tsify::Tsify;
use wasm_bindgen::JsError;

/// A [`Checkpoint`], and how the search stands there.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct SearchPoint {
    steps: u32,
    values: Vec<u8>,
    tried: u8,
    status: SearchStatus,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum SearchStatus {
    Searching,
    Solved,
    NoSolution,
}

impl From<&Search> for SearchPoint {
    fn from(search: &Search) -> Self {
        let Checkpoint { steps, values, tried } = search.checkpoint();
        let status = match search.status() {
            Status::Searching => SearchStatus::Searching,
            Status::Solved => SearchStatus::Solved,
            Status::NoSolution => SearchStatus::NoSolution,
        };
        Self { steps: steps.try_into().unwrap_or(u32::MAX), values, tried, status }
    }
}

/// The search of the puzzle with these givens, at a point or else at its start.
pub fn search(givens: Vec<u8>, point: Option<SearchPoint>) -> Result<Search, JsError> {
    let puzzle = SudokuPuzzle::from(Puzzle::from_values(givens)?);
    let checkpoint = point.map_or_else(Checkpoint::default, |point| Checkpoint {
        steps: point.steps.into(),
        values: point.values,
        tried: point.tried,
    });
    Search::resume(&puzzle, &checkpoint)
        .ok_or_else(|| JsError::new("the search has lost its place"))
}
