//! A position: the givens, and the player's digits and notes.

use grid::{Cell, Digit, DigitSet, House, Puzzle, Shape};

use crate::rules;

/// A position: the givens, and the player's digits and notes.
///
/// A digit *covers* the notes of its own cell, and its own note in every cell that it sees. Covered
/// notes are kept but not shown, so they come back when the digit is erased or replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Puzzle,
    digits: Puzzle,
    notes: Box<[DigitSet]>,
}

/// What the player has written in one cell, covered notes included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Writing {
    pub entry: Option<Digit>,
    pub notes: DigitSet,
}

/// Cells, each with what it holds after a move.
pub(crate) type Change = Vec<(Cell, Writing)>;

/// Something that a player does to a [`Board`]. What would touch a given, or does not fit the
/// grid, does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit in a cell, even one that clashes.
    Place(Cell, Digit),
    /// Takes the digit out of a cell or, if it has none, its notes.
    Erase(Cell),
    /// Adds or removes a note, unless it would be covered.
    ToggleNote(Cell, Digit),
    /// Notes every possible digit in each cell that shows no notes.
    FillNotes,
    /// Notes every possible digit in these cells.
    ResetNotes(Vec<Cell>),
    /// Removes every note.
    ClearNotes,
    /// Carries out a deduction. A cell that shows no notes has them filled in before it loses one.
    Deduce {
        /// The digits to write.
        placements: Vec<(Cell, Digit)>,
        /// The notes to remove.
        eliminations: Vec<(Cell, Digit)>,
    },
    /// Takes the digits out of these cells.
    EraseDigits(Vec<Cell>),
    /// Leaves only the givens.
    Restart,
}

impl Board {
    /// A board with nothing but its givens.
    pub fn new(givens: Puzzle) -> Self {
        let notes = vec![DigitSet::EMPTY; givens.shape().cell_count()].into();
        Self { digits: givens.clone(), givens, notes }
    }

    /// The size of the grid.
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> &Puzzle {
        &self.givens
    }

    /// The givens together with the player's digits.
    pub fn digits(&self) -> &Puzzle {
        &self.digits
    }

    /// The player's digits, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.digits.givens().filter(|&(cell, _)| self.is_open(cell))
    }

    /// Whether the player may write in a cell: it is in the grid and is not a given.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.shape().contains(cell) && self.givens.get(cell).is_none()
    }

    /// The notes that a cell shows.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let Writing { entry, notes } = self.writing(cell);
        if entry.is_some() || notes.is_empty() {
            return DigitSet::EMPTY;
        }
        notes & self.digits.candidates(cell)
    }

    /// What an empty cell can hold as far as the player knows: its notes or, if it shows none, every
    /// digit that it does not see. A filled cell has no candidates.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.notes(cell) {
            DigitSet::EMPTY if self.digits.get(cell).is_none() => self.digits.candidates(cell),
            notes => notes,
        }
    }

    /// The first of the row, column and box of `cell` in which another cell holds `digit`.
    pub fn house_holding(&self, cell: Cell, digit: Digit) -> Option<House> {
        rules::clashing_house(self.shape(), cell, |other| self.digits.get(other) == Some(digit))
    }

    /// Whether a cell sees its own digit.
    pub fn clashes(&self, cell: Cell) -> bool {
        self.digits.get(cell).is_some_and(|digit| self.house_holding(cell, digit).is_some())
    }

    /// How many more times a digit must be written.
    pub fn left(&self, digit: Digit) -> usize {
        let written = self.digits.values().iter().filter(|&&value| value == digit.get()).count();
        self.shape().size().saturating_sub(written)
    }

    /// Whether the grid is full and has no clash.
    pub fn is_solved(&self) -> bool {
        self.digits.solves(&self.givens)
    }

    /// The board that a move leads to.
    #[must_use]
    pub fn after(&self, action: &Move) -> Self {
        let mut board = self.clone();
        board.apply(action);
        board
    }

    fn apply(&mut self, action: &Move) {
        let open: Vec<Cell> = self.shape().cells().filter(|&cell| self.is_open(cell)).collect();
        match action {
            &Move::Place(cell, digit) => self.place(cell, digit),
            &Move::Erase(cell) => self.edit(cell, |writing| {
                if writing.entry.take().is_none() {
                    writing.notes = DigitSet::EMPTY;
                }
            }),
            &Move::ToggleNote(cell, digit) => self.toggle_note(cell, digit),
            Move::FillNotes => open.into_iter().for_each(|cell| self.fill_if_blank(cell)),
            Move::ResetNotes(cells) => cells.iter().for_each(|&cell| self.reset_notes(cell)),
            Move::ClearNotes => self.notes.fill(DigitSet::EMPTY),
            Move::Deduce { placements, eliminations } => {
                for &(cell, digit) in eliminations.iter().filter(|(cell, _)| open.contains(cell)) {
                    self.fill_if_blank(cell);
                    self.edit(cell, |writing| writing.notes.remove(digit));
                }
                placements.iter().for_each(|&(cell, digit)| self.place(cell, digit));
            }
            Move::EraseDigits(cells) => {
                cells.iter().for_each(|&cell| self.edit(cell, |writing| writing.entry = None));
            }
            Move::Restart => *self = Self::new(self.givens.clone()),
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        if self.shape().digits().contains(digit) {
            self.edit(cell, |writing| writing.entry = Some(digit));
        }
    }

    fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        if self.is_open(cell) && self.digits.candidates(cell).contains(digit) {
            self.edit(cell, |writing| match writing {
                Writing { entry: Some(_), .. } => {}
                Writing { notes, .. } if notes.contains(digit) => notes.remove(digit),
                Writing { notes, .. } => notes.insert(digit),
            });
        }
    }

    fn fill_if_blank(&mut self, cell: Cell) {
        let Writing { entry, notes } = self.writing(cell);
        if notes.is_empty() || (entry.is_none() && self.notes(cell).is_empty()) {
            self.reset_notes(cell);
        }
    }

    /// Only the givens rule notes out for good: an entry may be wrong, and merely covers them.
    fn reset_notes(&mut self, cell: Cell) {
        if self.is_open(cell) {
            let possible = self.givens.candidates(cell);
            self.edit(cell, |writing| writing.notes = possible);
        }
    }

    pub(crate) fn edit(&mut self, cell: Cell, edit: impl FnOnce(&mut Writing)) {
        if self.is_open(cell) {
            let mut writing = self.writing(cell);
            edit(&mut writing);
            self.digits.set(cell, writing.entry);
            self.notes[self.givens.shape().index_of(cell)] = writing.notes;
        }
    }

    fn writing(&self, cell: Cell) -> Writing {
        let entry = self.digits.get(cell).filter(|_| self.is_open(cell));
        Writing { entry, notes: self.notes[self.shape().index_of(cell)] }
    }

    /// The change that turns this board into `other`, which has the same givens.
    pub(crate) fn change_to(&self, other: &Self) -> Change {
        let theirs = self.shape().cells().map(|cell| (cell, other.writing(cell)));
        theirs.filter(|&(cell, writing)| writing != self.writing(cell)).collect()
    }

    /// Makes a change, and returns the one that takes it back.
    pub(crate) fn make(&mut self, change: &Change) -> Change {
        let reverse = change.iter().map(|&(cell, _)| (cell, self.writing(cell))).collect();
        change.iter().for_each(|&(cell, new)| self.edit(cell, |writing| *writing = new));
        reverse
    }
}
