//! A puzzle as a file holds it.

use grid::{DigitSet, Puzzle};

/// A puzzle with its place, and the state of play where the file keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line on which the puzzle starts, counted from 1.
    pub line: u64,
    /// The givens. They may clash.
    pub puzzle: Puzzle,
    /// The digits that a player entered, if any. It has the puzzle's shape, and the cells of the
    /// givens are empty in it.
    pub entries: Option<Puzzle>,
    /// The pencil marks of each cell, row by row, if the file has any. A cell that is filled or
    /// has no marks holds the empty set.
    pub marks: Option<Box<[DigitSet]>>,
}

impl Record {
    pub(crate) fn new(line: u64, puzzle: Puzzle) -> Self {
        Self { line, puzzle, entries: None, marks: None }
    }

    /// The grid as the player left it: the givens and the entries.
    pub fn position(&self) -> Puzzle {
        let mut position = self.puzzle.clone();
        for (cell, digit) in self.entries.iter().flat_map(Puzzle::givens) {
            position.set(cell, Some(digit));
        }
        position
    }
}

/// Whether `grid` is the solution of `puzzle`, and so no puzzle of its own when it follows it.
pub(crate) fn completes(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    grid.is_full() && !puzzle.is_full() && grid.solves(puzzle)
}
