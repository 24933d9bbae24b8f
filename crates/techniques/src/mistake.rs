//! A player's mistake, and its words.

use std::fmt;

use grid::Cell;

use crate::{Candidate, Depth};

/// Something that a player must mend before a hint makes sense. It prints as its whole
/// description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The player entered this digit, and the solution has another.
    WrongEntry(Candidate),
    /// The cell has pencil marks, and this digit, the solution's, is not among them.
    MissingMark(Candidate),
}

impl Mistake {
    /// The cell to mend.
    pub fn cell(&self) -> Cell {
        match self {
            Self::WrongEntry(candidate) | Self::MissingMark(candidate) => candidate.cell,
        }
    }

    /// The mistake in plain words. Every depth names the cell; only [`Depth::Whole`] tells which
    /// digit the pencil marks lack.
    pub fn describe(&self, depth: Depth) -> String {
        match (*self, depth) {
            (Self::WrongEntry(entry), _) => {
                format!("The {} in {} is wrong. Take it out first.", entry.digit, entry.cell)
            }
            (Self::MissingMark(mark), Depth::Whole) => format!(
                "The pencil marks of {} lack {}, which cannot be ruled out. Put it back first.",
                mark.cell, mark.digit
            ),
            (Self::MissingMark(mark), _) => {
                format!("The pencil marks of {} lack its right digit. Check them first.", mark.cell)
            }
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Depth::Whole))
    }
}

impl std::error::Error for Mistake {}
