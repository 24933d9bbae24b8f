//! Which digits may stand in two cells.

use grid::{Digit, DigitSet};

use crate::Size;

/// A table of the ordered pairs of digits that two cells may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Relation([u16; 16]);

impl Relation {
    /// The pairs of a grid's digits whose values pass a test.
    pub fn new(size: Size, allows: impl Fn(usize, usize) -> bool) -> Self {
        let mut table = [0; 16];
        for (first, row) in (1..=size.get()).zip(&mut table) {
            *row = (0..size.get()).map(|at| u16::from(allows(first, at + 1)) << at).sum();
        }
        Self(table)
    }

    /// For the searches: the relation with these [`rows`](Self::rows).
    #[doc(hidden)]
    pub const fn from_rows(rows: [u16; 16]) -> Self {
        Self(rows)
    }

    /// For the searches: what [`after`](Self::after) gives for each digit, as bits.
    #[doc(hidden)]
    pub const fn rows(&self) -> [u16; 16] {
        self.0
    }

    /// The digits that the second cell may hold when the first holds this one.
    #[inline]
    pub fn after(&self, first: Digit) -> DigitSet {
        DigitSet::from_bits(self.0.get(first.index()).map_or(0, |&row| row.into()))
    }

    /// The same relation with the cells the other way round.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let mut table = [0; 16];
        for (first, &row) in self.0.iter().enumerate() {
            for second in DigitSet::from_bits(row.into()) {
                table[second.index()] |= 1 << first;
            }
        }
        Self(table)
    }

    /// The digits that occur in its pairs.
    pub(crate) fn digits(&self) -> DigitSet {
        let rows = self.0.iter().enumerate().filter(|(_, row)| **row != 0);
        DigitSet::from_bits(rows.fold(0, |all, (at, &row)| all | 1 << at | u32::from(row)))
    }
}
