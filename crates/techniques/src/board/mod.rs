//! The candidates of a grid, in the form that the techniques search.

mod bits;
mod cell_set;
mod cells;
mod dimensions;
mod house;
mod house_set;
mod house_table;
mod layout;
mod size;

use std::ops::ControlFlow::Continue;
use std::ops::Deref;

use grid::{DigitSet, Puzzle};

pub(crate) use bits::{
    Mask, combinations, count, has_one, has_several, has_three, has_two, lowest, ones,
};
pub(crate) use cell_set::CellSet;
pub(crate) use cells::{CellIter, Cells};
pub(crate) use dimensions::{AnySize, Classic, Dimensions};
pub(crate) use house::{HouseMarks, Intersection};
pub(crate) use house_set::{HouseKind, HouseSet};
pub(crate) use house_table::HouseTable;
pub(crate) use layout::{Layout, digit_at, house_of_group};
pub(crate) use size::{Size, with_size};

use crate::{Candidate, Position, Step, Stopped};

/// Each candidate is stored four times: among the digits of its cell, and among the places of its
/// digit in a box, a row and a column. Any question that a technique asks is then one load.
#[derive(Clone)]
pub(crate) struct Board<'a, S: Size> {
    layout: &'a Layout<S>,
    /// The digits of each cell, the places of each digit in each house, and then the empty cells of
    /// each house.
    masks: S::Masks,
    empty_cells: usize,
}

impl<S: Size> Deref for Board<'_, S> {
    type Target = Layout<S>;

    #[inline]
    fn deref(&self) -> &Layout<S> {
        self.layout
    }
}

impl<'a, S: Size> Board<'a, S> {
    pub fn of_puzzle(size: S, puzzle: &Puzzle) -> Result<Self, Stopped> {
        Self::new(size, puzzle, |_| Mask::MAX)
    }

    pub fn of_position(size: S, position: &Position) -> Result<Self, Stopped> {
        let kept = |cell| position.candidates(size.shape().cell_at(cell)).bits();
        Self::new(size, position.digits(), kept)
    }

    fn new(size: S, puzzle: &Puzzle, kept: impl Fn(usize) -> Mask) -> Result<Self, Stopped> {
        let layout = size.layout();
        let mut taken = [0; 75];
        let mut clashes = 0;
        let mut empty = Cells::<S>::default();
        for (cell, &value) in puzzle.values().iter().enumerate() {
            let digit: Mask = 1 << value >> 1;
            for member in layout.memberships(cell) {
                clashes |= taken[member.house()] & digit;
                taken[member.house()] |= digit;
            }
            empty.insert_if(cell, value == 0);
        }
        let mut board = Self::full(layout);
        for cell in empty.iter() {
            let memberships = layout.memberships(cell);
            let digits =
                memberships.iter().fold(layout.all(), |left, member| left & !taken[member.house()]);
            board.open(cell, digits & kept(cell));
        }
        if clashes == 0 { Ok(board) } else { Err(Stopped::Broken) }
    }

    /// A cell with no candidates counts as filled.
    pub fn of_candidates(layout: &'a Layout<S>, candidates: &[DigitSet]) -> Self {
        assert_eq!(candidates.len(), layout.cells().len(), "the candidates belong to another grid");
        let mut board = Self::full(layout);
        for (cell, digits) in candidates.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
            board.open(cell, digits.bits() & layout.all());
        }
        board
    }

    #[inline]
    fn full(layout: &'a Layout<S>) -> Self {
        let n = layout.n();
        Self { layout, masks: S::masks(4 * n * n + 3 * n), empty_cells: 0 }
    }

    /// Makes a filled cell an empty one with some candidates.
    #[inline(always)]
    fn open(&mut self, cell: usize, digits: Mask) {
        let memberships = self.memberships(cell);
        self.empty_cells += 1;
        self.masks.as_mut()[cell] = digits;
        for member in memberships {
            *self.empty_mut(member.house()) |= member.bit();
        }
        for digit in ones(digits) {
            for member in memberships {
                *self.places_mut(member.house(), digit) |= member.bit();
            }
        }
    }

    /// The candidates of a cell.
    #[inline]
    pub fn digits(&self, cell: usize) -> Mask {
        self.masks.as_ref()[cell]
    }

    /// The positions in a house at which a digit is a candidate.
    #[inline]
    pub fn places(&self, house: usize, digit: usize) -> Mask {
        self.masks.as_ref()[self.group(house, digit)]
    }

    /// The candidates of every cell.
    pub fn all_digits(&self) -> &[Mask] {
        &self.masks.as_ref()[self.cells()]
    }

    /// The positions of the empty cells of a house.
    #[inline]
    pub fn empty(&self, house: usize) -> Mask {
        self.masks.as_ref()[4 * self.n() * self.n() + house]
    }

    pub fn is_full(&self) -> bool {
        self.empty_cells == 0
    }

    /// Whether some house has too few digits left for its empty cells, or some cell has none.
    pub fn is_broken(&self) -> bool {
        self.houses().any(|house| {
            let (digits, cells) = (0..self.n()).fold((0, 0), |(digits, cells), digit| {
                let places = self.places(house, digit);
                (digits + usize::from(places != 0), cells | places)
            });
            cells != self.empty(house) || digits != count(cells)
        })
    }

    /// The cells in which a digit is a candidate.
    pub fn cells_with(&self, digit: usize) -> Cells<S> {
        self.cells_where(|digits| digits >> digit & 1 != 0)
    }

    /// The cells whose candidates pass a test.
    #[inline]
    pub fn cells_where(&self, test: impl Fn(Mask) -> bool) -> Cells<S> {
        let mut cells = Cells::default();
        self.cells().for_each(|cell| cells.insert_if(cell, test(self.digits(cell))));
        cells
    }

    /// The candidates that some cells have among some digits.
    pub fn candidates(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: Mask,
    ) -> impl Iterator<Item = Candidate> {
        cells.into_iter().flat_map(move |cell| {
            ones(self.digits(cell) & digits).map(move |digit| self.candidate(cell, digit))
        })
    }

    /// Visits once each choice of `size` cells in a house that have one candidate more than that
    /// between them, with those candidates.
    pub fn almost_locked_sets(&self, size: usize, mut visit: impl FnMut(Cells<S>, Mask)) {
        for house in self.table().listed() {
            let digits_at = |position: usize| self.digits(house.cells[position]);
            let mut offer = |chosen: Mask, digits| {
                if count(digits) == size + 1
                    && house.overlaps.iter().all(|known| chosen & !known != 0)
                {
                    visit(ones(chosen).map(|position| house.cells[position]).collect(), digits);
                }
                Continue(())
            };
            let empty = self.mask_where(|position| digits_at(position) != 0);
            let _ = combinations::<()>(empty, size, (0, size + 1), &digits_at, &mut offer);
        }
    }

    #[inline]
    pub fn remove(&mut self, cell: usize, digit: usize) {
        self.masks.as_mut()[cell] &= !(1 << digit);
        for member in self.memberships(cell) {
            *self.places_mut(member.house(), digit) &= !member.bit();
        }
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        for own in ones(self.digits(cell)) {
            self.remove(cell, own);
        }
        for member in self.memberships(cell) {
            *self.empty_mut(member.house()) &= !member.bit();
            for peer in self.layout.cells_at(member.house(), self.places(member.house(), digit)) {
                self.remove(peer, digit);
            }
        }
        self.empty_cells -= 1;
    }

    pub fn apply(&mut self, step: &Step) {
        for candidate in step.eliminations() {
            self.remove(self.index(candidate.cell), candidate.digit.index());
        }
        for candidate in step.placements() {
            self.place(self.index(candidate.cell), candidate.digit.index());
        }
    }

    #[inline]
    fn places_mut(&mut self, house: usize, digit: usize) -> &mut Mask {
        &mut self.masks.as_mut()[self.layout.group(house, digit)]
    }

    #[inline]
    fn empty_mut(&mut self, house: usize) -> &mut Mask {
        let n = self.n();
        &mut self.masks.as_mut()[4 * n * n + house]
    }
}
