//! Which candidates meet which constraints, worked out once for each shape.

use std::sync::OnceLock;

use grid::Shape;

/// A digit in a cell: the cell's position times the size, plus the digit's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Candidate(u16);

impl Candidate {
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What exactly one candidate must meet: a cell, or a digit of a house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Constraint(u16);

impl Constraint {
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The four kinds of constraint. Each candidate meets one of each.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Cell,
    Row,
    Column,
    Box,
}

/// Where a candidate stands among the options of a constraint.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) constraint: Constraint,
    pub(super) option: u8,
}

pub(super) struct Layout {
    pub(super) shape: Shape,
    size: usize,
    /// For each candidate, in the order of [`Kind`].
    slots: Vec<[Slot; 4]>,
    /// For each constraint, its options in order.
    options: Vec<Candidate>,
}

impl Layout {
    pub(super) fn of(shape: Shape) -> &'static Self {
        static BY_SIZE: [OnceLock<Layout>; 26] = [const { OnceLock::new() }; 26];
        BY_SIZE[shape.size()].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let (size, height, width) = (shape.size(), shape.box_rows(), shape.box_columns());
        let options = vec![Candidate::default(); 4 * size.pow(3)];
        let mut layout = Self { shape, size, slots: Vec::new(), options };
        for cell in shape.cells() {
            let (row, column) = (cell.row(), cell.column());
            let place_in_box = row % height * width + column % width;
            for digit in 0..size {
                let candidate = Candidate(layout.slots.len() as u16);
                let slots = [
                    (layout.constraint(Kind::Cell, row, column), digit),
                    (layout.constraint(Kind::Row, row, digit), column),
                    (layout.constraint(Kind::Column, column, digit), row),
                    (layout.constraint(Kind::Box, shape.box_of(cell), digit), place_in_box),
                ];
                layout.slots.push(slots.map(|(constraint, option)| {
                    layout.options[constraint.index() * size + option] = candidate;
                    Slot { constraint, option: option as u8 }
                }));
            }
        }
        layout
    }

    /// The constraint of a house and a digit, or of a cell by its row and column.
    pub(super) fn constraint(&self, kind: Kind, house: usize, digit: usize) -> Constraint {
        Constraint(((kind as usize * self.size + house) * self.size + digit) as u16)
    }

    /// Every constraint. Those of the cells come first, row by row.
    pub(super) fn constraints(&self) -> impl ExactSizeIterator<Item = Constraint> + use<> {
        (0..4 * self.shape.cell_count() as u16).map(Constraint)
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn slots(&self, candidate: Candidate) -> [Slot; 4] {
        self.slots[candidate.index()]
    }

    pub(super) fn option(&self, constraint: Constraint, option: usize) -> Candidate {
        self.options[constraint.index() * self.size + option]
    }
}

/// The positions of the set bits, upwards.
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
