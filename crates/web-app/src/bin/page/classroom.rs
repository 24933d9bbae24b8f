//! One frame of the classroom search.

use serde::Serialize;
use solver::Puzzle;
use solver::classroom::{Placement, Position, Step, Trial};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::Picture;
use web_app::classroom::{SearchPoint, search};

/// The search just after a step.
#[derive(Serialize, Tsify)]
pub struct SearchFrame {
    point: SearchPoint,
    pushes: u64,
    pops: u64,
    /// The number in each cell, or 0.
    digits: Vec<i32>,
    /// From the top down.
    stack: Vec<StackItem>,
    latest: Option<SearchStep>,
}

#[derive(Serialize, Tsify)]
struct StackItem {
    cell: usize,
    value: i32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SearchStep {
    is_push: bool,
    item: StackItem,
    /// The cell in which values were tried, and what became of each from 1.
    cell: usize,
    trials: Vec<ValueTrial>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "outcome", rename_all = "camelCase")]
enum ValueTrial {
    Tried,
    Row { cell: usize },
    Column { cell: usize },
    Block { cell: usize },
    Fits,
}

#[wasm_bindgen(js_name = classroomPicture)]
pub fn classroom_picture(givens: Vec<u8>) -> Result<Ts<Picture>, JsError> {
    Ok(Picture::from(&Puzzle::from_values(givens)?).into_ts()?)
}

/// The frame so many steps after a point or the start, or the last one if the search ends sooner.
#[wasm_bindgen(js_name = classroomFrame)]
pub fn classroom_frame(
    givens: Vec<u8>,
    steps: u32,
    from: Option<Ts<SearchPoint>>,
) -> Result<Ts<SearchFrame>, JsError> {
    let mut search = search(givens, from.map(|point| point.to_rust()).transpose()?)?;
    let size = search.puzzle().rows();
    let index = |at: Position| at.row * size + at.column;
    let item = |it: Placement| StackItem { cell: index(it.position()), value: it.value() };
    let trial = |trial| match trial {
        Trial::Tried => ValueTrial::Tried,
        Trial::InRow(at) => ValueTrial::Row { cell: index(at) },
        Trial::InColumn(at) => ValueTrial::Column { cell: index(at) },
        Trial::InBlock(at) => ValueTrial::Block { cell: index(at) },
        Trial::Fits => ValueTrial::Fits,
    };
    let latest = steps.checked_sub(1).and_then(|unseen| {
        search.run(unseen.into());
        let (attempt, step) = (search.attempt()?, search.step()?);
        let (Step::Push(placement) | Step::Pop(placement)) = step;
        Some(SearchStep {
            is_push: matches!(step, Step::Push(_)),
            item: item(placement),
            cell: index(attempt.position),
            trials: attempt.trials.into_iter().map(trial).collect(),
        })
    });
    let frame = SearchFrame {
        point: SearchPoint::from(&search),
        pushes: search.pushes(),
        pops: search.pops(),
        digits: search.puzzle().numbers().as_slice().to_vec(),
        stack: search.stack().iter().copied().map(item).collect(),
        latest,
    };
    Ok(frame.into_ts()?)
}
