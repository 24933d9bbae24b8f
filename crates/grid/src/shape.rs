//! The size of a grid, and the geometry that follows from it.

use std::fmt;

use crate::{Cell, DigitSet, House, exact_sqrt};

/// The size of a grid and of its boxes. It prints as `9×9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

impl Shape {
    /// The usual 9×9 grid.
    pub const CLASSIC: Self = Self::with_boxes(3, 3);

    /// Every shape, smallest first: sizes 4, 6, 8, 9, 12, 16 and 25.
    pub const ALL: &[Self] = &[
        Self::with_boxes(2, 2),
        Self::with_boxes(2, 3),
        Self::with_boxes(2, 4),
        Self::CLASSIC,
        Self::with_boxes(3, 4),
        Self::with_boxes(4, 4),
        Self::with_boxes(5, 5),
    ];

    const fn with_boxes(box_rows: u8, box_columns: u8) -> Self {
        Self { box_rows, box_columns }
    }

    /// The shape with `size` rows, if it is one of [`Shape::ALL`].
    pub fn from_size(size: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.size() == size)
    }

    /// The shape with this many cells, if it is one of [`Shape::ALL`].
    pub fn from_cell_count(count: usize) -> Option<Self> {
        Self::from_size(exact_sqrt(count)?)
    }

    /// The number of rows, which is also the number of columns, boxes and digits.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// The digits that a cell may hold.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// Whether the grid has this cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.size() && cell.column() < self.size()
    }

    /// The position of a cell, counted row by row.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is outside the grid");
        cell.row() * self.size() + cell.column()
    }

    /// The cell at a position, counted row by row.
    ///
    /// # Panics
    /// If the position is outside the grid.
    #[inline]
    pub const fn cell_at(self, index: usize) -> Cell {
        assert!(index < self.cell_count(), "the cell is outside the grid");
        Cell::new(index / self.size(), index % self.size())
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Every house: rows, then columns, then boxes.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        let all = 0..self.size();
        let lines = all.clone().map(House::Row).chain(all.clone().map(House::Column));
        lines.chain(all.map(House::Box))
    }

    /// The number of the box that holds a cell.
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.box_rows() * self.box_rows() + cell.column() / self.box_columns()
    }

    /// The row, column and box of a cell.
    #[inline]
    pub const fn houses_of(self, cell: Cell) -> [House; 3] {
        [House::Row(cell.row()), House::Column(cell.column()), House::Box(self.box_of(cell))]
    }

    /// The cells of a house, row by row.
    pub fn cells_of(self, house: House) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (height, width) = (self.box_rows(), self.box_columns());
        (0..self.size()).map(move |i| match house {
            House::Row(row) => Cell::new(row, i),
            House::Column(column) => Cell::new(i, column),
            House::Box(b) => {
                Cell::new(b / height * height + i / width, b % height * width + i % width)
            }
        })
    }

    /// The first of the row, column and box that two cells share.
    pub fn shared_house(self, a: Cell, b: Cell) -> Option<House> {
        let pairs = self.houses_of(a).into_iter().zip(self.houses_of(b));
        pairs.into_iter().find_map(|(ours, theirs)| (ours == theirs).then_some(ours))
    }

    /// Whether two different cells share a house.
    pub fn sees(self, a: Cell, b: Cell) -> bool {
        a != b && self.shared_house(a, b).is_some()
    }

    /// The cells that see `cell`, each once.
    pub fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.houses_of(cell).into_iter().flat_map(move |house| {
            let is_new =
                move |&peer: &Cell| peer != cell && self.shared_house(cell, peer) == Some(house);
            self.cells_of(house).filter(is_new)
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_holds_exactly_the_cells_that_name_it() {
        for &shape in Shape::ALL {
            for house in shape.houses() {
                let naming = shape.cells().filter(|&cell| shape.houses_of(cell).contains(&house));
                assert!(shape.cells_of(house).eq(naming), "{shape} {house}");
            }
        }
    }

    #[test]
    fn boxes_of_a_6x6_are_two_rows_by_three_columns() {
        let shape = Shape::from_size(6).unwrap();
        let cells: Vec<String> =
            shape.cells_of(House::Box(3)).map(|cell| cell.to_string()).collect();
        assert_eq!(cells, ["r3c4", "r3c5", "r3c6", "r4c4", "r4c5", "r4c6"]);
    }

    #[test]
    fn peers_are_the_cells_that_see() {
        for &shape in Shape::ALL {
            let cell = Cell::new(3, 2);
            let mut peers: Vec<Cell> = shape.peers(cell).collect();
            peers.sort();
            assert!(shape.cells().filter(|&other| shape.sees(cell, other)).eq(peers));
        }
        assert_eq!(Shape::CLASSIC.peers(Cell::new(4, 4)).count(), 20);
    }
}
