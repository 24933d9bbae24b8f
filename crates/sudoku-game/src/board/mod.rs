//! A position: the givens, and the player's digits, notes and colours.

mod moves;

use std::sync::{Arc, OnceLock};

use grid::{Cell, Digit, DigitSet, House, Puzzle, Shape};
use rules::Variant;

pub use self::moves::Move;
use crate::any_grid::Digits;
use crate::rulebook::Survey;
use crate::{AnyGrid, Cage, Colour, Conflict, Rules};

/// A position: the givens, and the player's digits, notes and colours.
///
/// A plain `Board` is always classic, and gives its digits as a [`Puzzle`]. An [`AnyBoard`] may be a
/// variant too.
///
/// A digit *covers* the notes of its own cell, and each note elsewhere that would now clash. Covered
/// notes are kept but not shown, so they come back when the digit is erased or replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<G = Puzzle> {
    rules: Arc<Rules>,
    givens: G,
    digits: G,
    jottings: Box<[Markings]>,
    survey: Cache,
}

/// The [`Board`] of a classic puzzle or a variant.
pub type AnyBoard = Board<AnyGrid>;

/// What the player has written in one cell, covered notes included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Writing {
    pub entry: Option<Digit>,
    pub notes: DigitSet,
    pub corners: DigitSet,
    pub colour: Option<Colour>,
}

/// The notes, corner notes and colour of a cell.
type Markings = (DigitSet, DigitSet, Option<Colour>);

/// Cells, each with what it holds after a move.
pub(crate) type Change = Vec<(Cell, Writing)>;

/// The survey of the digits as they stand, once it has been asked for.
#[derive(Clone, Debug, Default)]
struct Cache(OnceLock<Arc<Survey>>);

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cache {}

impl Board {
    /// A board with nothing but its givens.
    pub fn new(givens: Puzzle) -> Self {
        Self::bare(Rules::of_puzzle(givens.clone()).into(), givens)
    }

    /// The size of the grid.
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The first of the row, column and box of `cell` in which another cell holds `digit`.
    pub fn house_holding(&self, cell: Cell, digit: Digit) -> Option<House> {
        let holds = |other| self.digits.get(other) == Some(digit);
        crate::basics::clashing_house(self.shape(), cell, holds)
    }
}

impl AnyBoard {
    /// The same position, if its puzzle is classic.
    pub fn to_classic(&self) -> Option<Board> {
        let (givens, digits) = (self.rules.classic()?.clone(), self.digits.to_puzzle()?);
        let Self { rules, jottings, survey, .. } = self.clone();
        Some(Board { rules, givens, digits, jottings, survey })
    }
}

impl From<Board> for AnyBoard {
    fn from(Board { rules, givens, digits, jottings, survey }: Board) -> Self {
        Self { rules, givens: givens.to_any(), digits: digits.to_any(), jottings, survey }
    }
}

/// A board with nothing but its givens.
impl From<&Variant> for AnyBoard {
    fn from(variant: &Variant) -> Self {
        Self::bare(Rules::of_variant(variant).into(), variant.givens().into())
    }
}

impl<G: Digits> Board<G> {
    /// Its size and its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that the puzzle was set with.
    pub fn givens(&self) -> &G {
        &self.givens
    }

    /// The givens together with the player's digits.
    pub fn digits(&self) -> &G {
        &self.digits
    }

    /// The player's digits, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.rules.cells().filter_map(|cell| Some((cell, self.writing(cell).entry?)))
    }

    /// Whether the player may write in a cell: it is in the grid and is not a given.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.rules.contains(cell) && self.givens.get(cell).is_none()
    }

    /// The notes that a cell shows in its centre: the digits that it may hold.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.writing(cell).notes & self.possible(cell)
    }

    /// The notes that a cell shows in its corners. They are reminders, and no hint rests on them.
    pub fn corners(&self, cell: Cell) -> DigitSet {
        self.writing(cell).corners & self.possible(cell)
    }

    /// The colour of a cell. A given may have one too.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.writing(cell).colour
    }

    /// What an empty cell can hold as far as the player knows: its notes or, if it shows none, every
    /// digit that would not clash. A filled cell has no candidates.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.notes(cell) {
            DigitSet::EMPTY => self.possible(cell),
            notes => notes,
        }
    }

    /// The rules that the digits break, or leave no way to meet. Repeats come first.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.survey().conflicts
    }

    /// The first of the [`conflicts`](Self::conflicts) that a cell's digit has a part in.
    pub fn conflict_at(&self, cell: Cell) -> Option<&Conflict> {
        self.conflicts().iter().find(|conflict| conflict.cells.contains(&cell))
    }

    /// Whether a cell's digit has a part in a conflict, as when it sees itself.
    pub fn clashes(&self, cell: Cell) -> bool {
        self.conflict_at(cell).is_some()
    }

    /// The killer cage with a total that holds a cell. Of several, it is the smallest.
    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        let options = |cell| self.digits.get(cell).map_or(self.candidates(cell), DigitSet::from);
        self.rules.cage_at(cell, options)
    }

    /// How many more times a digit must be written.
    pub fn left(&self, digit: Digit) -> usize {
        let written = self.rules.cells().filter(|&cell| self.digits.get(cell) == Some(digit));
        self.rules.size().saturating_sub(written.count())
    }

    /// Whether the grid is full and meets every rule.
    pub fn is_solved(&self) -> bool {
        self.rules.cells().all(|cell| self.digits.get(cell).is_some())
            && self.rules.is_solved_by(&self.digits.to_any())
    }

    fn bare(rules: Arc<Rules>, givens: G) -> Self {
        let jottings = rules.cells().map(|_| Markings::default()).collect();
        Self { rules, digits: givens.clone(), givens, jottings, survey: Cache::default() }
    }

    fn survey(&self) -> &Survey {
        self.survey.0.get_or_init(|| self.rules.survey(&self.digits.to_any()).into())
    }

    /// The digits that an empty cell can take without a clash.
    fn possible(&self, cell: Cell) -> DigitSet {
        match self.digits.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => self.survey().possible[self.rules.index_of(cell)],
        }
    }

    /// A given takes nothing but a colour.
    pub(crate) fn edit(&mut self, cell: Cell, edit: impl FnOnce(&mut Writing)) {
        if !self.rules.contains(cell) {
            return;
        }
        let mut new = self.writing(cell);
        edit(&mut new);
        if !self.is_open(cell) {
            new = Writing { colour: new.colour, ..Writing::default() };
        } else if new.entry != self.digits.get(cell) {
            self.digits.set(cell, new.entry);
            self.survey = Cache::default();
        }
        self.jottings[self.rules.index_of(cell)] = (new.notes, new.corners, new.colour);
    }

    pub(crate) fn writing(&self, cell: Cell) -> Writing {
        let (notes, corners, colour) = self.jottings[self.rules.index_of(cell)];
        let entry = self.digits.get(cell).filter(|_| self.is_open(cell));
        Writing { entry, notes, corners, colour }
    }

    /// The change that turns this board into `other`, which has the same givens.
    pub(crate) fn change_to(&self, other: &Self) -> Change {
        let theirs = self.rules.cells().map(|cell| (cell, other.writing(cell)));
        theirs.filter(|&(cell, writing)| writing != self.writing(cell)).collect()
    }

    /// Makes a change, and returns the one that takes it back.
    pub(crate) fn make(&mut self, change: &Change) -> Change {
        let reverse = change.iter().map(|&(cell, _)| (cell, self.writing(cell))).collect();
        change.iter().for_each(|&(cell, new)| self.edit(cell, |writing| *writing = new));
        reverse
    }
}
