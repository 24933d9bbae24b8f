//! What the Solve screen says of a puzzle as a whole.

use std::num::NonZeroU64;

use serde::Serialize;
use sudoku_game::{AnyBoard, AnyGrid, AnyPuzzle, Board, Conflict, Imported};
use toolbox::{Detail, Grid, Repair, Toolbox};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::Picture;

use super::shown::Subject;
use crate::read::{self, PuzzleInfo};

/// A puzzle and what is written in it.
#[derive(Serialize, Tsify)]
pub struct ShownPuzzle {
    info: PuzzleInfo,
    picture: Picture,
    digits: Vec<u8>,
    notes: Vec<u32>,
}

#[wasm_bindgen(js_name = showPuzzle)]
pub fn show_puzzle(text: &str) -> Result<Ts<ShownPuzzle>, JsError> {
    let imported = read::one(text)?;
    let (board, rules) = (&imported.board, imported.board.rules());
    let shown = ShownPuzzle {
        info: (&imported).into(),
        picture: rules.puzzle().into(),
        digits: board.digits().values(),
        notes: rules.cells().map(|cell| imported.notes(cell).bits()).collect(),
    };
    Ok(shown.into_ts()?)
}

/// The puzzle in which all that is written is a clue, as in a Sukaku.
#[wasm_bindgen(js_name = takeNotesAsClues)]
pub fn take_notes_as_clues(text: &str) -> Result<String, JsError> {
    let record = read::one(text)?.to_record();
    let mut record = record.ok_or_else(|| JsError::new("notes can be clues only up to 16×16"))?;
    record.take_play_as_clues()?;
    Ok(Imported::from(&record).to_text())
}

#[derive(Serialize, Tsify)]
pub struct SolveVerdict {
    /// The solution, two of several, or none.
    solutions: Vec<Vec<u8>>,
    /// A clause, if the file states another solution than the only one.
    disagreement: Option<String>,
}

#[wasm_bindgen(js_name = solvePuzzle)]
pub fn solve_puzzle(text: &str) -> Result<Ts<SolveVerdict>, JsError> {
    let (imported, mut toolbox) = (read::one(text)?, Toolbox::new());
    let solutions: Vec<AnyGrid> = match imported.board.rules().puzzle() {
        AnyPuzzle::Classic(it) => toolbox.examples(it)?.iter().map(AnyGrid::from).collect(),
        AnyPuzzle::Variant(it) => toolbox.variant_examples(it)?.iter().map(AnyGrid::from).collect(),
    };
    let compare = |ours: Grid| imported.to_record()?.disagreement(&ours);
    let disagreement =
        if let [only] = &solutions[..] { only.to_grid().and_then(compare) } else { None };
    let solutions = solutions.iter().map(AnyGrid::values).collect();
    Ok(SolveVerdict { solutions, disagreement }.into_ts()?)
}

/// The number of solutions, but at most `limit`.
#[wasm_bindgen(js_name = countSolutionsUpTo)]
pub fn count_solutions(text: &str, limit: u32) -> Result<u32, JsError> {
    let (limit, mut toolbox) = (NonZeroU64::new(limit.into()), Toolbox::new());
    let counted = match read::one(text)?.board.rules().puzzle() {
        AnyPuzzle::Classic(puzzle) => toolbox.count(puzzle, limit),
        AnyPuzzle::Variant(variant) => toolbox.count_variant(variant, limit),
    };
    Ok(counted?.count as u32)
}

#[derive(Serialize, Tsify)]
pub struct PuzzleRating {
    rating: String,
    level: String,
    /// The name and the title of the hardest technique. A full grid has none.
    hardest: Option<(String, String)>,
}

#[wasm_bindgen(js_name = ratePuzzle)]
pub fn rate_puzzle(text: &str) -> Result<Ts<PuzzleRating>, JsError> {
    let rated = match read::one(text)?.board.rules().puzzle() {
        AnyPuzzle::Classic(puzzle) => Toolbox::new().rate(puzzle),
        AnyPuzzle::Variant(variant) => Toolbox::new().rate_variant(variant),
    }?;
    let rating = PuzzleRating {
        rating: rated.rating.to_string(),
        level: rated.level.to_string(),
        hardest: rated.technique.map(|it| (it.name().into(), it.title().into())),
    };
    Ok(rating.into_ts()?)
}

/// Why a puzzle has no solution.
#[derive(Serialize, Tsify)]
pub struct Contradiction {
    /// The rules that the givens break or, failing those, clues that contradict each other.
    clashes: Vec<String>,
    conflict: Vec<String>,
    cells: Vec<usize>,
    repairs: Vec<OfferedRepair>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OfferedRepair {
    words: String,
    cells: Vec<usize>,
    is_unique: bool,
    /// The position with the change made.
    text: String,
}

#[wasm_bindgen(js_name = findContradiction)]
pub fn find_contradiction(text: &str) -> Result<Ts<Contradiction>, JsError> {
    let (subject, mut toolbox) = (Subject::from(read::one(text)?), Toolbox::new());
    let bare = subject.imported.restarted().board;
    let (conflict, mut cells, repairs) = match bare.rules().puzzle() {
        AnyPuzzle::Classic(puzzle) => {
            let repairs = toolbox.repairs(puzzle)?;
            let offer = |it: &Repair| offer(&subject, it, Board::new(it.puzzle.clone()).into());
            let cells = repairs.iter().flat_map(|it| it.cells.clone()).collect();
            (Vec::new(), cells, repairs.iter().map(offer).collect())
        }
        AnyPuzzle::Variant(variant) => {
            let checked = toolbox.check_variant(variant, Detail::Brief)?;
            let repairs = toolbox.variant_repairs(variant, &checked.conflict)?;
            let offers = repairs.iter().map(|it| offer(&subject, it, (&it.puzzle).into()));
            (
                checked.conflict.iter().map(ToString::to_string).collect(),
                checked.cells,
                offers.collect(),
            )
        }
    };
    if !bare.conflicts().is_empty() {
        cells = bare.conflicts().iter().flat_map(|clash| clash.cells.clone()).collect();
    }
    let clashes = bare.conflicts().iter().map(in_words).collect();
    Ok(Contradiction { clashes, conflict, cells: subject.indexes(cells), repairs }.into_ts()?)
}

fn in_words(clash: &Conflict) -> String {
    format!("{clash} ({})", Vec::from_iter(clash.cells.iter().map(ToString::to_string)).join(", "))
}

/// What the player has written stays.
fn offer<P>(subject: &Subject, repair: &Repair<P>, board: AnyBoard) -> OfferedRepair {
    let (old, mut new) = (&subject.imported, subject.imported.clone());
    new.board = board;
    let entry = |cell| old.board.digits().get(cell).filter(|_| old.board.is_open(cell));
    OfferedRepair {
        words: repair.text.clone(),
        cells: subject.indexes(repair.cells.iter().copied()),
        is_unique: repair.is_unique,
        text: new.with_position(|cell| (entry(cell), old.notes(cell))).to_text(),
    }
}
