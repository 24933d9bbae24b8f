//! A set of cells, as bits.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use grid::Cell;

use super::{CellIter, Cells, Dimensions};

/// A set of cells. It iterates row by row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct CellSet<S: Dimensions>(Cells<S>);

/// The bit of a cell, which does not depend on the size of a grid that is not 9×9.
#[inline]
fn bit<S: Dimensions>(cell: Cell) -> usize {
    cell.row() * S::ROW_BITS + cell.column()
}

impl<S: Dimensions> CellSet<S> {
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0.insert(bit::<S>(cell));
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0.contains(bit::<S>(cell))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether the two share a cell.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether `other` has every one of these cells.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> Iter<S> {
        Iter(self.0.iter())
    }
}

#[derive(Clone)]
pub(crate) struct Iter<S: Dimensions>(CellIter<S>);

impl<S: Dimensions> Iterator for Iter<S> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.0.next().map(|bit| Cell::new(bit / S::ROW_BITS, bit % S::ROW_BITS))
    }
}

impl<S: Dimensions> IntoIterator for CellSet<S> {
    type Item = Cell;
    type IntoIter = Iter<S>;

    #[inline]
    fn into_iter(self) -> Iter<S> {
        self.iter()
    }
}

impl<S: Dimensions> From<Cell> for CellSet<S> {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl<S: Dimensions> FromIterator<Cell> for CellSet<S> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().map(bit::<S>).collect())
    }
}

impl<S: Dimensions> Eq for CellSet<S> {}

impl<S: Dimensions> Hash for CellSet<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|cell| cell.hash(state));
    }
}

impl<S: Dimensions> fmt::Debug for CellSet<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operators {
    ($($op:ident $method:ident $assign:ident $assign_method:ident;)*) => {$(
        impl<S: Dimensions> $op for CellSet<S> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl<S: Dimensions> $assign for CellSet<S> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign;
    BitOr bitor BitOrAssign bitor_assign;
    Sub sub SubAssign sub_assign;
}
