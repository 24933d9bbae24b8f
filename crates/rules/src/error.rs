//! What can be wrong with a rule.

use grid::Cell;

/// Why a size, a grid, a region or a constraint is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// No variant has this many rows.
    #[error("a variant has 4 to 16 rows, not {0}")]
    Size(usize),
    /// No square grid has this many cells.
    #[error("{0} cells do not make a square grid")]
    CellCount(usize),
    /// A character is neither a blank nor a digit of a grid with so many rows.
    #[error("{0:?} is not a digit of a {1}×{1} grid")]
    Symbol(char, usize),
    /// A number is not a digit of a grid with so many rows.
    #[error("{0} is not a digit of a {1}×{1} grid")]
    Digit(u8, usize),
    /// A cell is outside a grid with so many rows.
    #[error("{0} is outside the {1}×{1} grid")]
    Outside(Cell, usize),
    /// Regions overlap.
    #[error("{0} is in two regions")]
    TwoRegions(Cell),
    /// A constraint makes no sense, for this reason.
    #[error("{0}")]
    Malformed(&'static str),
    /// The variant already has as many constraints as it may.
    #[error("a variant has at most {0} constraints")]
    TooMany(usize),
}
