//! The puzzle of the solver exercise, and its picture.

use std::fmt;

use grid::{Cell, Dyn2DArray, Puzzle};

/// A place in a [`SudokuPuzzle`]. It counts from zero, and prints so, as `(0,8)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.column)
    }
}

/// A grid of numbers in which the givens are locked. Only a [`Search`](super::Search) fills in the
/// others, so nothing can change a given.
///
/// It prints as the exercise's framed grid, ending in a newline. From 12×12 up, each number takes
/// two characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SudokuPuzzle {
    givens: Puzzle,
    numbers: Dyn2DArray,
    locked: Dyn2DArray<bool>,
}

impl From<Puzzle> for SudokuPuzzle {
    fn from(givens: Puzzle) -> Self {
        let numbers = Dyn2DArray::from(&givens);
        Self { locked: numbers.map(|&number| number != 0), numbers, givens }
    }
}

impl SudokuPuzzle {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.numbers.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.numbers.columns()
    }

    /// The numbers, with 0 for missing.
    pub fn numbers(&self) -> &Dyn2DArray {
        &self.numbers
    }

    /// `true` where the number is a given.
    pub fn locked(&self) -> &Dyn2DArray<bool> {
        &self.locked
    }

    /// The givens alone, as the rest of this crate takes them.
    pub fn givens(&self) -> &Puzzle {
        &self.givens
    }

    /// The count of missing numbers.
    pub fn missing_count(&self) -> usize {
        self.missing().count()
    }

    /// The first missing number, row by row, unless the grid is full.
    pub fn first_missing(&self) -> Option<Position> {
        self.missing().next().map(Position::from)
    }

    /// The last missing number, row by row, unless the grid is full.
    pub fn last_missing(&self) -> Option<Position> {
        self.missing().next_back().map(Position::from)
    }

    pub(super) fn missing(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.givens.shape().cells().filter(|cell| self.numbers[(cell.row(), cell.column())] == 0)
    }

    pub(super) fn fill(&mut self, Position { row, column }: Position, value: i32) {
        self.numbers[(row, column)] = value;
    }
}

impl fmt::Display for SudokuPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.rows().to_string().len();
        let border = format!("+{}+", "-".repeat(self.columns() * (width + 1) - 1));
        writeln!(f, "{border}")?;
        for row in self.numbers.iter_rows() {
            row.iter().try_for_each(|number| write!(f, "|{number:width$}"))?;
            writeln!(f, "|")?;
        }
        writeln!(f, "{border}")
    }
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use test_helper::{capture, exact};

    use super::*;

    fn puzzle(line: &str) -> SudokuPuzzle {
        line.parse::<Puzzle>().unwrap().into()
    }

    #[test]
    fn a_puzzle_knows_what_is_locked_and_what_is_missing() {
        let puzzle = puzzle("12.43412214.4321");
        assert_eq!((puzzle.rows(), puzzle.columns(), puzzle.missing_count()), (4, 4, 2));
        assert_eq!(puzzle.numbers().row(0), [1, 2, 0, 4]);
        assert_eq!(puzzle.locked().row(0), [true, true, false, true]);
        assert_eq!(puzzle.first_missing(), Some(Position { row: 0, column: 2 }));
        assert_eq!(puzzle.last_missing().unwrap().to_string(), "(2,3)");
    }

    #[test]
    fn a_full_grid_has_no_first_or_last_missing_number() {
        let full = puzzle("1234341221434321");
        assert_eq!((full.first_missing(), full.last_missing()), (None, None));
    }

    #[test]
    fn the_frame_fits_numbers_of_one_digit_or_two() {
        let print = |line: &str| exact(capture(|| print!("{}", puzzle(line))));
        assert_snapshot!("size_4", print("12.43412214.4321"));
        assert_snapshot!("size_12", print(&format!("{:.<143}C", "1A")));
    }
}
