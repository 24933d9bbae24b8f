//! Boards from puzzle files and pasted text.

use grid::{DigitSet, Puzzle};
use puzzle_io::Reader;

use crate::Board;
use crate::board::Writing;

impl Board {
    /// A board that somebody has begun: their digits, and their notes for each cell, row by row.
    /// Whatever lies on a given or does not fit the grid is left out.
    pub fn begun(givens: Puzzle, entries: Option<&Puzzle>, notes: Option<&[DigitSet]>) -> Self {
        let shape = givens.shape();
        let mut board = Self::new(givens);
        let entries = entries.filter(|entries| entries.shape() == shape);
        for (index, cell) in shape.cells().enumerate() {
            let entry = entries.and_then(|entries| entries.get(cell));
            let notes = notes.and_then(|notes| notes.get(index).copied()).unwrap_or_default();
            board.edit(cell, |writing| *writing = Writing { entry, notes: notes & shape.digits() });
        }
        board
    }

    /// The first puzzle in some text, in any format that `puzzle-io` recognises, with the digits and
    /// notes that it carries. `None` if the text is blank.
    pub fn from_text(text: &str) -> Option<Result<Self, puzzle_io::Error>> {
        let record = Reader::new(text.as_bytes()).next().filter(|_| !text.trim().is_empty())?;
        Some(record.map(|it| Self::begun(it.puzzle, it.entries.as_ref(), it.marks.as_deref())))
    }
}
