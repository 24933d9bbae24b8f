//! What the uniqueness patterns share. Each has some *extra* candidates, without which the puzzle
//! would have a second solution, so one of them is true. These are the uses of knowing that.

use std::ops::ControlFlow::{self, Continue};

use grid::{Cell, DigitSet, House};

use crate::board::{Mask, Size, combinations, count, digit_at, ones};
use crate::step::reason::{Escape, Reason};
use crate::survey::{CellSet, PencilMarks};
use crate::{Candidate, Step, Technique};

/// The largest subset of type 3 in a rectangle or loop. In a 9×9 house, a larger one leaves a
/// smaller one of the other kind.
pub(crate) const LARGEST_SUBSET: usize = 4;

/// The extras of a pattern.
#[derive(Clone, Copy)]
pub(crate) struct Extras<'a, S: Size> {
    pub marks: &'a PencilMarks<'a, S>,
    /// The cells that have any.
    pub cells: CellSet<S>,
    /// The digits that they come to.
    pub digits: DigitSet,
}

/// One use of the extras, which may remove nothing.
pub(crate) struct Consequence {
    pub escape: Escape,
    pub houses: Vec<House>,
    pub victims: Vec<Candidate>,
}

impl Consequence {
    pub fn step<S: Size>(
        self,
        marks: &PencilMarks<S>,
        technique: Technique,
        reason: impl FnOnce(Escape) -> Reason,
    ) -> Step {
        let subset = match &self.escape {
            Escape::NakedSet { others, digits } | Escape::HiddenSet { others, digits } => {
                marks.candidates(others.iter().copied(), *digits).collect()
            }
            _ => Vec::new(),
        };
        Step::new(technique, reason(self.escape))
            .showing(subset)
            .within(self.houses)
            .removing(self.victims)
    }
}

impl<'a, S: Size> Extras<'a, S> {
    pub fn of(marks: &'a PencilMarks<'a, S>, extras: &[Candidate]) -> Self {
        let cells = extras.iter().map(|extra| extra.cell).collect();
        Self { marks, cells, digits: extras.iter().map(|extra| extra.digit).collect() }
    }

    /// What some cells have besides a pair of digits.
    pub fn beyond(marks: &'a PencilMarks<'a, S>, cells: &[Cell], pair: DigitSet) -> Self {
        let has_extra = |&cell: &Cell| !(marks.digits(cell) - pair).is_empty();
        let cells: CellSet<S> = cells.iter().copied().filter(has_extra).collect();
        Self { marks, cells, digits: marks.digits_in(cells) - pair }
    }

    /// The houses that hold all their cells: a box before a line.
    pub fn houses(self) -> impl Iterator<Item = House> {
        let houses = self.cells.first().into_iter().flat_map(|cell| self.marks.houses_of(cell));
        houses.filter(move |&house| self.cells.is_within(self.marks.cells_of(house)))
    }

    /// Type 1: they are in one cell, which loses its other candidates.
    pub fn one_cell(self) -> Option<Consequence> {
        let rest = self.marks.shape().digits() - self.digits;
        (self.cells.len() == 1).then(|| self.removing(Escape::OneCell, None, self.cells, rest))
    }

    /// Types 2 and 5: they are one digit, which no cell that sees them all can hold.
    pub fn one_digit(self) -> Option<Consequence> {
        (self.cells.len() > 1 && self.digits.len() == 1).then(|| {
            self.removing(Escape::OneDigit, None, self.marks.common_peers(self.cells), self.digits)
        })
    }

    /// Type 3: their cells count as one, in a naked subset of `size` in a house that holds them all.
    /// Of the extras, the subset's other cells may lack only the `optional` ones.
    pub fn naked_subsets<B>(
        self,
        (house, size): (House, usize),
        optional: DigitSet,
        mut visit: impl FnMut(Consequence) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (marks, rest) = (self.marks, Members::of(self.marks, house, self.cells));
        let digits_at = |member| marks.digits(rest.0[member]).bits();
        let start = (self.digits.bits(), size);
        combinations(rest.all(), size - 1, start, &digits_at, &mut |chosen, digits| {
            let (others, digits) = (rest.cells(chosen), DigitSet::from_bits(digits));
            if (marks.digits_in(others.clone()) | optional).len() != size {
                return Continue(());
            }
            let escape = Escape::NakedSet { others: others.collect(), digits };
            visit(self.removing(escape, Some(house), rest.cells(!chosen), digits))
        })
    }

    /// Type 3: their two cells have room for just one digit of a hidden subset of `size`, which
    /// includes the pattern's `pair`.
    pub fn hidden_subsets<B>(
        self,
        (house, size): (House, usize),
        pair: DigitSet,
        mut visit: impl FnMut(Consequence) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (marks, rest) = (self.marks, Members::of(self.marks, house, self.cells));
        let spare = marks.digits_in(rest.cells(!0)) - pair - self.digits;
        let places = |index| rest.holding(marks, digit_at(index).into());
        let start = (rest.holding(marks, pair), size - 1);
        combinations(spare.bits(), size - 2, start, &places, &mut |more, chosen| {
            if count(chosen) != size - 1 {
                return Continue(());
            }
            let (others, digits) = (rest.cells(chosen), pair | DigitSet::from_bits(more));
            let escape = Escape::HiddenSet { others: others.clone().collect(), digits };
            visit(self.removing(escape, Some(house), others, marks.shape().digits() - digits))
        })
    }

    /// Type 4: their two cells are a house's only places for a digit of the `pair`, which leaves no
    /// room for its other digit.
    pub fn locked(self, pair: DigitSet) -> impl Iterator<Item = Consequence> {
        pair.iter().flat_map(move |digit| {
            let is_locked = move |&house: &House| self.marks.places(house, digit) == self.cells;
            self.houses().filter(is_locked).map(move |house| {
                self.removing(Escape::Locked(digit), Some(house), self.cells, pair - digit.into())
            })
        })
    }

    fn removing(
        self,
        escape: Escape,
        house: Option<House>,
        cells: impl IntoIterator<Item = Cell>,
        digits: DigitSet,
    ) -> Consequence {
        let victims = self.marks.candidates(cells, digits).collect();
        Consequence { escape, houses: Vec::from_iter(house), victims }
    }
}

/// Some empty cells of a house, numbered so that a mask can choose among them.
struct Members(Vec<Cell>);

impl Members {
    fn of<S: Size>(marks: &PencilMarks<S>, house: House, except: CellSet<S>) -> Self {
        Self(((marks.cells_of(house) & marks.empty_cells()) - except).iter().collect())
    }

    fn all(&self) -> Mask {
        (1 << self.0.len()) - 1
    }

    fn cells(&self, chosen: Mask) -> impl Iterator<Item = Cell> + Clone {
        ones(chosen & self.all()).map(|member| self.0[member])
    }

    /// Those that have any of some digits.
    fn holding<S: Size>(&self, marks: &PencilMarks<S>, digits: DigitSet) -> Mask {
        let holds = |&cell: &Cell| !(marks.digits(cell) & digits).is_empty();
        self.0.iter().rev().fold(0, |mask, cell| mask << 1 | Mask::from(holds(cell)))
    }
}
