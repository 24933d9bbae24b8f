//! A candidate, and a link between candidates.

use std::fmt;

use grid::{Cell, Digit};

/// A digit in a cell. It prints as `r1c2=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// Whether the two cannot both be true.
    pub(crate) fn excludes(self, other: Self, sees: impl Fn(Cell, Cell) -> bool) -> bool {
        if self.cell == other.cell {
            self.digit != other.digit
        } else {
            self.digit == other.digit && sees(self.cell, other.cell)
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// One link of a chain. Each end is a candidate, or several that count as true if one of them is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) from: Vec<Candidate>,
    pub(crate) to: Vec<Candidate>,
    pub(crate) is_strong: bool,
}

impl Link {
    /// A [strong](Self::is_strong) or weak link.
    pub fn new(from: Vec<Candidate>, to: Vec<Candidate>, is_strong: bool) -> Self {
        Self { from, to, is_strong }
    }

    /// Where it starts.
    pub fn from(&self) -> &[Candidate] {
        &self.from
    }

    /// Where it ends.
    pub fn to(&self) -> &[Candidate] {
        &self.to
    }

    /// A strong link says that if its start is false, its end is true. A weak one says that if its
    /// start is true, its end is false.
    pub fn is_strong(&self) -> bool {
        self.is_strong
    }
}
