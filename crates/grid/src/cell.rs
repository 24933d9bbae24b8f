//! Places in a grid.

use std::fmt;

/// A place in a grid. Rows and columns count from zero; it prints from one, as `r1c2`.
///
/// Cells sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at a zero-based row and column.
    ///
    /// # Panics
    /// If either is beyond the largest grid, 25×25.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < 25 && column < 25, "no grid is larger than 25×25");
        Self { row: row as u8, column: column as u8 }
    }

    /// The zero-based row.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The zero-based column.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A group of cells that must hold each digit once. It counts from zero and prints from one, as
/// `row 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    /// A row, counted from the top.
    Row(usize),
    /// A column, counted from the left.
    Column(usize),
    /// A box, counted left to right and then down.
    Box(usize),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
        }
    }
}
