//! What the view's `Board` draws.
//!
//! A cell is its place in reading order, a digit is its value, and a set of digits is its bits. Lengths
//! are thousandths of a cell, from the top left corner of the grid.

mod ink;
mod marks;
mod picture;
mod reading;

pub use self::ink::Bounds;
pub use self::marks::{Marks, Position};
pub use self::picture::Picture;

/// The number by which the view knows a cell of a grid with `size` rows.
pub fn index_of(cell: scene::Cell, size: usize) -> usize {
    cell.row() * size + cell.column()
}

/// The cell that the view means by a number. It may lie below the grid.
pub fn cell_at(index: usize, size: usize) -> scene::Cell {
    scene::Cell::new((index / size).min(size), index % size)
}

fn cells(size: usize) -> impl Iterator<Item = scene::Cell> + Clone {
    (0..size * size).map(move |index| cell_at(index, size))
}
