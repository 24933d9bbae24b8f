//! A puzzle as a file holds it.

use grid::{Cell, Digit, DigitSet, Puzzle};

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

    /// Takes what `state` adds to the givens as the player's entries.
    pub(crate) fn set_state(&mut self, state: &Puzzle) {
        let mut entries = state.clone();
        self.puzzle.givens().for_each(|(cell, _)| entries.set(cell, None));
        self.entries = (entries.clue_count() > 0).then_some(entries);
    }

    /// Takes a digit out of a cell's marks. Without marks so far, they start as all candidates.
    pub(crate) fn rule_out(&mut self, cell: Cell, digit: Digit) {
        let (shape, position) = (self.puzzle.shape(), self.position());
        let marks =
            |cell| position.get(cell).map_or(position.candidates(cell), |_| DigitSet::EMPTY);
        let marks = self.marks.get_or_insert_with(|| shape.cells().map(marks).collect());
        marks[shape.index_of(cell)].remove(digit);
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
    !puzzle.is_full() && grid.solves(puzzle)
}

/// Whether `grid` is `puzzle` with more cells filled, or none more.
pub(crate) fn keeps_givens(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    let keeps = |(&ours, &given): (&u8, &u8)| given == 0 || given == ours;
    grid.shape() == puzzle.shape() && grid.values().iter().zip(puzzle.values()).all(keeps)
}
