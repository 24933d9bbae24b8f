//! Digits in a grid of any size that a variant can have.

use std::fmt::{self, Write};
use std::str::FromStr;

use grid::{Cell, Digit, Puzzle};

use crate::{RuleError, Size};

/// The givens of a variant, a game under way, or a solution. It prints and parses as a line with a
/// character a cell, as a [`Puzzle`] does, but it has no boxes and can be 5×5 or 10×10.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: Size,
    digits: Vec<Option<Digit>>,
}

impl Grid {
    /// A grid with no digit in it.
    pub fn empty(size: Size) -> Self {
        Self { size, digits: vec![None; size.cell_count()] }
    }

    /// The grid with these values, row by row. Zero is an empty cell.
    pub fn from_values(values: &[u8]) -> Result<Self, RuleError> {
        let size = square(values.len())?;
        match values.iter().find(|&&value| usize::from(value) > size.get()) {
            Some(&value) => Err(RuleError::Digit(value, size.get())),
            None => Ok(Self { size, digits: values.iter().map(|&v| Digit::new(v)).collect() }),
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The values, row by row. Zero is an empty cell.
    pub fn values(&self) -> Vec<u8> {
        self.digits.iter().map(|digit| digit.map_or(0, Digit::get)).collect()
    }

    /// The digit in a cell.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[self.size.index_of(cell)]
    }

    /// Fills or empties a cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), RuleError> {
        self.size.check_cell(cell)?;
        digit.map_or(Ok(()), |digit| self.size.check_digit(digit))?;
        self.digits[self.size.index_of(cell)] = digit;
        Ok(())
    }

    /// The filled cells and their digits, row by row.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.size.cells().zip(&self.digits).filter_map(|(cell, &digit)| Some((cell, digit?)))
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        !self.digits.contains(&None)
    }
}

fn square(cell_count: usize) -> Result<Size, RuleError> {
    Size::new(grid::exact_sqrt(cell_count).ok_or(RuleError::CellCount(cell_count))?)
}

/// Fails for a 25×25 puzzle.
impl TryFrom<&Puzzle> for Grid {
    type Error = RuleError;

    fn try_from(puzzle: &Puzzle) -> Result<Self, RuleError> {
        Self::from_values(puzzle.values())
    }
}

impl FromStr for Grid {
    type Err = RuleError;

    /// A blank is `.` or `0`.
    fn from_str(line: &str) -> Result<Self, RuleError> {
        let size = square(line.chars().count())?;
        let read = |symbol| match Digit::from_symbol(symbol) {
            Some(digit) if size.digits().contains(digit) => Ok(Some(digit)),
            None if matches!(symbol, '.' | '0') => Ok(None),
            _ => Err(RuleError::Symbol(symbol, size.get())),
        };
        Ok(Self { size, digits: line.chars().map(read).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.iter().try_for_each(|digit| f.write_char(digit.map_or('.', Digit::symbol)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
