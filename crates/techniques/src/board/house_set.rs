//! The kinds of house, and a set of houses as bits.

use std::ops::{BitAnd, BitOr, Sub};

use grid::{Cell, House};

use super::Mask;

/// Row, column or box. In a variant, every region counts as a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The house of this kind with an index.
    #[inline]
    pub fn nth(self, index: usize) -> House {
        match self {
            Self::Row => House::Row(index),
            Self::Column => House::Column(index),
            Self::Box => House::Box(index),
        }
    }

    /// The row or the column that holds a cell.
    #[inline]
    pub fn line_through(self, cell: Cell) -> House {
        assert!(self != Self::Box);
        self.nth(if self == Self::Row { cell.row() } else { cell.column() })
    }

    /// The houses of this kind whose indices are in a mask.
    #[inline]
    pub fn at(self, indices: Mask) -> HouseSet {
        HouseSet(u128::from(indices) << (self as u32 * Mask::BITS))
    }

    /// Every house of this kind, in a grid of any size.
    #[inline]
    pub fn all(self) -> HouseSet {
        self.at(Mask::MAX)
    }
}

/// A set of houses. It iterates over rows, then columns, then boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HouseSet(u128);

impl HouseSet {
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `other` has every one of these houses.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).0 == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = House> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(HouseKind::ALL[(bit / Mask::BITS) as usize].nth((bit % Mask::BITS) as usize))
        })
    }
}

impl From<House> for HouseSet {
    #[inline]
    fn from(house: House) -> Self {
        match house {
            House::Row(index) => HouseKind::Row.at(1 << index),
            House::Column(index) => HouseKind::Column.at(1 << index),
            House::Box(index) => HouseKind::Box.at(1 << index),
        }
    }
}

impl FromIterator<House> for HouseSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        houses.into_iter().fold(Self::default(), |set, house| set | house.into())
    }
}

impl BitAnd for HouseSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for HouseSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for HouseSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
