//! The slow parts of the classroom search.

use serde::Serialize;
use solver::classroom::Status;
use sudoku_game::AnyPuzzle;
use toolbox::{NoAnswer, Puzzle, Toolbox};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::classroom::{SearchPoint, search};

use crate::read;

/// What the fast solver knows long before the search does.
#[derive(Serialize, Tsify)]
#[serde(tag = "solutions", rename_all = "camelCase")]
pub enum SearchForecast {
    One,
    Several,
    None { clash: Option<String> },
}

/// The givens of the one classic puzzle in a text.
#[wasm_bindgen(js_name = classroomGivens)]
pub fn classroom_givens(text: &str) -> Result<Vec<u8>, JsError> {
    match read::one(text)?.board.rules().puzzle() {
        AnyPuzzle::Classic(puzzle) => Ok(puzzle.values().to_vec()),
        AnyPuzzle::Variant(_) => Err(JsError::new(
            "This puzzle is a variant, and the stack solver knows only rows, columns and blocks.",
        )),
    }
}

#[wasm_bindgen(js_name = classroomForecast)]
pub fn classroom_forecast(givens: Vec<u8>) -> Result<Ts<SearchForecast>, JsError> {
    let puzzle = Puzzle::from_values(givens)?;
    let clash = puzzle.clashes().next().map(|clash| clash.to_string());
    let forecast = match Toolbox::new().solve(puzzle) {
        Ok(solved) if solved.is_unique == Some(false) => SearchForecast::Several,
        Ok(_) => SearchForecast::One,
        Err(NoAnswer::NoSolution) => SearchForecast::None { clash },
        Err(reason) => return Err(reason.into()),
    };
    Ok(forecast.into_ts()?)
}

/// Up to `count` further points, `interval` steps apart. The end of the search is the last.
#[wasm_bindgen(js_name = classroomPoints)]
pub fn classroom_points(
    givens: Vec<u8>,
    from: Ts<SearchPoint>,
    interval: u32,
    count: usize,
) -> Result<Vec<Ts<SearchPoint>>, JsError> {
    let (mut search, mut points) = (search(givens, Some(from.to_rust()?))?, Vec::new());
    while points.len() < count && search.status() == Status::Searching {
        search.run(interval.into());
        points.push(SearchPoint::from(&search).into_ts()?);
    }
    Ok(points)
}
