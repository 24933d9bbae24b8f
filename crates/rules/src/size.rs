//! The size of a variant's grid, and the geometry that follows from it.

use std::fmt;

use grid::{Cell, Digit, DigitSet};

use crate::{Heading, RuleError, Side, Slope};

/// The number of rows, columns and digits, from 4 to 16. It prints as `9×9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The usual 9×9 grid.
    pub const CLASSIC: Self = Self(9);

    /// The size with so many rows.
    pub const fn new(rows: usize) -> Result<Self, RuleError> {
        if matches!(rows, 4..=16) { Ok(Self(rows as u8)) } else { Err(RuleError::Size(rows)) }
    }

    /// The number of rows.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// The digits that a cell may hold.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    /// Whether the grid has this cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.get() && cell.column() < self.get()
    }

    /// The position of a cell, counted row by row.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is outside the grid");
        cell.row() * self.get() + cell.column()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.get()).flat_map(move |row| self.line(Side::Left, row))
    }

    /// The cells of a row or a column, starting from one side. `index` counts from zero.
    pub fn line(self, from: Side, index: usize) -> impl Iterator<Item = Cell> + Clone {
        let last = self.get() - 1;
        (0..=last).map(move |step| match from {
            Side::Left => Cell::new(index, step),
            Side::Right => Cell::new(index, last - step),
            Side::Top => Cell::new(step, index),
            Side::Bottom => Cell::new(last - step, index),
        })
    }

    /// The cells from `first` along a diagonal to the edge of the grid.
    pub fn ray(self, first: Cell, heading: Heading) -> impl Iterator<Item = Cell> + Clone {
        let step = match heading {
            Heading::UpLeft => (-1, -1),
            Heading::UpRight => (-1, 1),
            Heading::DownLeft => (1, -1),
            Heading::DownRight => (1, 1),
        };
        std::iter::successors(Some(first), move |&cell| self.step(cell, step))
    }

    /// The cells of a long diagonal, from left to right.
    pub fn diagonal(self, slope: Slope) -> impl Iterator<Item = Cell> + Clone {
        match slope {
            Slope::Falling => self.ray(Cell::new(0, 0), Heading::DownRight),
            Slope::Rising => self.ray(Cell::new(self.get() - 1, 0), Heading::UpRight),
        }
    }

    /// The cells that share an edge with a cell.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |by| self.step(cell, by))
    }

    /// The usual boxes, in reading order: as square as can be, and wide rather than tall. At a prime
    /// size they are the rows.
    pub fn boxes(self) -> Vec<Vec<Cell>> {
        let (height, width) = self.box_sides();
        let corner = |at| (at / height * height, at % height * width);
        (0..self.get()).map(|at| self.block(corner(at))).collect()
    }

    /// The windows of a windoku: as many boxes as fit with a gap of one cell round each.
    pub fn windows(self) -> Vec<Vec<Cell>> {
        let (height, width) = self.box_sides();
        let starts = |side| (1..self.get().saturating_sub(side)).step_by(side + 1);
        starts(height)
            .flat_map(|top| starts(width).map(move |left| self.block((top, left))))
            .collect()
    }

    fn box_sides(self) -> (usize, usize) {
        let divides = |height: &usize| self.get().is_multiple_of(*height);
        let height = (1..=self.get().isqrt()).rfind(divides).unwrap_or(1);
        (height, self.get() / height)
    }

    fn block(self, (top, left): (usize, usize)) -> Vec<Cell> {
        let (_, width) = self.box_sides();
        (0..self.get()).map(|at| Cell::new(top + at / width, left + at % width)).collect()
    }

    /// The cell so many rows down and columns to the right, if the grid has it.
    pub(crate) fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down).filter(|&row| row < self.get())?;
        let column =
            cell.column().checked_add_signed(right).filter(|&column| column < self.get())?;
        Some(Cell::new(row, column))
    }

    /// The digits whose values pass a test.
    pub(crate) fn digits_where(self, test: impl Fn(usize) -> bool) -> DigitSet {
        self.digits().iter().filter(|digit| test(digit.get().into())).collect()
    }

    pub(crate) fn check_cell(self, cell: Cell) -> Result<(), RuleError> {
        if self.contains(cell) { Ok(()) } else { Err(RuleError::Outside(cell, self.get())) }
    }

    pub(crate) fn check_digit(self, digit: Digit) -> Result<(), RuleError> {
        if digit.get() <= self.0 { Ok(()) } else { Err(RuleError::Digit(digit.get(), self.get())) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
