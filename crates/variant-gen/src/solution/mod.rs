//! Full grids, with their regions, under the rules for the whole grid.

mod filler;
mod jigsaw;
mod search;
mod singles;
mod swaps;

use rules::{Cell, Digit, Grid, Size};

pub(crate) use self::filler::{Filled, Filler};
pub(crate) use self::search::{OutOfNodes, Search};
pub(crate) use self::swaps::Swap;
use crate::cell_map::CellMap;

/// A full grid.
pub(crate) struct Solution {
    pub(crate) size: Size,
    pub(crate) values: CellMap<u8>,
    /// Those of a jigsaw.
    pub(crate) regions: Option<Vec<Vec<Cell>>>,
    /// The changes to it that cages must notice, if they are the only clues.
    pub(crate) swaps: Vec<Swap>,
}

impl Solution {
    fn new(size: Size, row_by_row: Vec<u8>) -> Self {
        let mut values = CellMap::filled_with(0);
        size.cells().zip(row_by_row).for_each(|(cell, value)| values[cell] = value);
        Self { size, values, regions: None, swaps: Vec::new() }
    }

    pub(crate) fn find_swaps(&mut self) {
        self.swaps = swaps::swaps(self.size, &self.values);
    }

    pub(crate) fn digit(&self, cell: Cell) -> Digit {
        Digit::new(self.values[cell]).expect("the grid is full")
    }

    pub(crate) fn total(&self, cells: &[Cell]) -> u16 {
        cells.iter().map(|&cell| u16::from(self.values[cell])).sum()
    }

    pub(crate) fn row_by_row(&self) -> Vec<u8> {
        self.size.cells().map(|cell| self.values[cell]).collect()
    }

    pub(crate) fn to_grid(&self) -> Grid {
        Grid::from_values(&self.row_by_row()).expect("the digits fit the size")
    }
}
