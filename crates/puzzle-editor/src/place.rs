//! The cells, and the squares round the grid in which outside clues stand.

use rules::{Cell, Size};
use scene::Point;

/// So far from a cell's centre, a press is on the nearest edge.
const CENTRE_RADIUS: f32 = 0.2;

/// A cell, or a square outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub row: i8,
    pub column: i8,
}

/// So many rows down, and columns to the right.
pub(crate) type Step = (i8, i8);

impl Place {
    /// The place under a point, at most one square from the grid.
    pub fn at(point: Point, size: Size) -> Self {
        let index = |along: f32| (along.floor() as i8).clamp(-1, size.get() as i8);
        Self { row: index(point.y), column: index(point.x) }
    }

    pub fn cell(self, size: Size) -> Option<Cell> {
        let index = |along: i8| usize::try_from(along).ok().filter(|&index| index < size.get());
        Some(Cell::new(index(self.row)?, index(self.column)?))
    }

    pub fn centre(self) -> Point {
        Point::new(f32::from(self.column) + 0.5, f32::from(self.row) + 0.5)
    }

    pub fn moved(self, (down, right): Step) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    pub fn step_to(self, other: Self) -> Step {
        (other.row - self.row, other.column - self.column)
    }

    /// Whether the two share an edge or a corner.
    pub fn touches(self, other: Self) -> bool {
        let (down, right) = self.step_to(other);
        down.abs().max(right.abs()) == 1
    }

    /// The places after this one on the way to another, which a quick drag has jumped over.
    pub fn way_to(self, end: Self) -> impl Iterator<Item = Self> {
        let next = move |place: &Self| {
            let (down, right) = place.step_to(end);
            (*place != end).then(|| place.moved((down.signum(), right.signum())))
        };
        std::iter::successors(next(&self), next)
    }

    /// The place across the edge that a point in this one is near.
    pub fn across_edge(self, point: Point) -> Option<Self> {
        let (x, y) = (point.x - self.centre().x, point.y - self.centre().y);
        let step = if x.abs() > y.abs() { (0, x.signum() as i8) } else { (y.signum() as i8, 0) };
        (x.abs().max(y.abs()) > CENTRE_RADIUS).then(|| self.moved(step))
    }

    /// From outside, the way into the grid: straight, or diagonally on the side that a point is on.
    pub fn inwards(self, point: Point, is_diagonal: bool, size: Size) -> Step {
        let last = size.get() as i8 - 1;
        let along = |index: i8, offset: f32| match index.clamp(0, last) - index {
            0 if is_diagonal && index < last && (index == 0 || offset >= 0.0) => 1,
            0 if is_diagonal => -1,
            step => step,
        };
        (along(self.row, point.y - self.centre().y), along(self.column, point.x - self.centre().x))
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() as i8, column: cell.column() as i8 }
    }
}
