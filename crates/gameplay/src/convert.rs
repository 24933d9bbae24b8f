//! A board as the toolbox and the drawings take it.

use grid::{Cell, DigitSet};
use scene::Diagram;
use sudoku_game::{AnyBoard, AnyPuzzle};
use toolbox::PlayerGrid;

/// The puzzle and the digits of a board, with these notes, for the questions about steps.
pub fn player_grid(board: &AnyBoard, notes: impl Fn(Cell) -> DigitSet) -> PlayerGrid {
    let notes = Vec::from_iter(board.rules().cells().map(notes));
    let (digits, notes) = (board.digits(), Some(&notes[..]));
    let grid = match board.rules().puzzle().clone() {
        AnyPuzzle::Classic(givens) => PlayerGrid::new(givens, digits.to_puzzle().as_ref(), notes),
        AnyPuzzle::Variant(it) => PlayerGrid::of_variant(it, digits.to_grid().as_ref(), notes),
    };
    grid.expect("the parts of a board have one size")
}

/// A puzzle of either kind as a drawing, with its rules in words.
pub fn diagram_of(puzzle: &AnyPuzzle) -> Diagram {
    match puzzle {
        AnyPuzzle::Classic(givens) => givens.into(),
        AnyPuzzle::Variant(variant) => variant.into(),
    }
}
