//! A rule as the moves see it.

use rules::Relation;
use smallvec::SmallVec;

use crate::bits::{Cells, Mask, ones};

pub(crate) type CellList = SmallVec<[usize; 9]>;

/// What some cells must hold. A *place* is a position in `cells`.
#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub cells: CellList,
    pub set: Cells,
    /// Whether all its cells see each other.
    pub is_distinct: bool,
    pub kind: Kind,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    /// Each cell holds one of these digits.
    Allowed(Mask),
    /// Each table holds between the cells at two places.
    Pairs(Vec<([usize; 2], Table)>),
    Sum(Sum),
    /// The cells hold exactly one of these sets.
    Sets(Vec<Mask>),
    /// The cells fit one of the cases, which lie end to end, with a mask for each cell.
    Cases(Vec<Mask>),
    /// Each digit is in the cells at least so often.
    Contains([u16; 16]),
    /// Each run of so many cells holds the same digits equally often.
    SameValues(usize),
    /// So many cells are larger than all before them.
    Skyline(usize),
}

/// The digits, each times its weight, add up to the total.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub weights: SmallVec<[i32; 9]>,
    pub total: i32,
    /// It only counts once each of these cells is sure to hold one of its digits.
    pub when: Vec<(usize, Mask)>,
}

/// Where a rule comes from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// The constraint at this place in the variant.
    Constraint(usize),
    /// All odd cells, or all even cells.
    Parity,
    /// The rule of 45: the total of some houses, less the sums of some of the puzzle's own rules.
    Total { houses: Indexes, sums: Indexes },
    /// Some of the puzzle's own sums that have cells in one house, added together.
    Joint { house: usize, sums: Indexes },
    /// The law of leftovers: some lines and some other houses, less the cells that they share.
    Leftovers { lines: Indexes, others: Indexes },
}

pub(crate) type Indexes = SmallVec<[u16; 12]>;

impl Rule {
    pub fn sum(&self) -> Option<&Sum> {
        if let Kind::Sum(sum) = &self.kind { Some(sum) } else { None }
    }

    /// The total, if its digits simply add up to one.
    pub fn plain_total(&self) -> Option<i32> {
        let is_plain = |sum: &&Sum| sum.when.is_empty() && sum.weights.iter().all(|&w| w == 1);
        self.sum().filter(is_plain).map(|sum| sum.total)
    }

    /// The total, if it works as a killer cage does.
    pub fn cage_total(&self) -> Option<i32> {
        self.plain_total().filter(|_| self.is_distinct)
    }
}

/// A [`Relation`] that works on masks: for each digit of one cell, the digits that another may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table(pub [Mask; 16]);

impl Table {
    pub fn of(relation: &Relation) -> Self {
        Self(relation.rows())
    }

    /// The digits of the second cell that go with one of these in the first.
    #[inline]
    pub fn after(&self, first: Mask) -> Mask {
        ones(first).fold(0, |all, digit| all | self.0[digit])
    }

    /// Those of some digits of the first cell that go with one of some in the second.
    #[inline]
    pub fn before(&self, first: Mask, second: Mask) -> Mask {
        ones(first).fold(0, |all, digit| all | Mask::from(self.0[digit] & second != 0) << digit)
    }

    pub fn reversed(&self) -> Self {
        Self::of(&Relation::from_rows(self.0).reversed())
    }

    pub fn allows_repeats(&self) -> bool {
        self.0.iter().enumerate().any(|(digit, row)| row >> digit & 1 != 0)
    }

    pub fn without_repeats(&self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & !(1 << digit)))
    }
}

/// A sum of the puzzle: the cells of `left` add up to `total` and those of `right`.
pub(super) struct Known {
    pub rule: u16,
    pub left: Cells,
    pub right: Cells,
    pub total: i32,
}
