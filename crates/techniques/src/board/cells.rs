//! A set of cells by their numbers.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use super::Dimensions;

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Cells<S: Dimensions>(S::CellWords);

impl<S: Dimensions> Cells<S> {
    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.insert_if(cell, true);
    }

    #[inline]
    pub fn insert_if(&mut self, cell: usize, condition: bool) {
        self.0.as_mut()[cell / 64] |= u64::from(condition) << (cell % 64);
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0.as_ref()[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn has_several(&self) -> bool {
        let words = self.0.as_ref().iter();
        let weight =
            |&word: &u64| u32::from(word != 0) + u32::from(word & word.wrapping_sub(1) != 0);
        words.map(weight).sum::<u32>() > 1
    }

    #[inline]
    pub fn iter(self) -> CellIter<S> {
        CellIter { cells: self, word: 0 }
    }

    #[inline]
    fn combine(mut self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        for (ours, &theirs) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
            *ours = op(*ours, theirs);
        }
        self
    }
}

#[derive(Clone)]
pub(crate) struct CellIter<S: Dimensions> {
    cells: Cells<S>,
    word: usize,
}

impl<S: Dimensions> Iterator for CellIter<S> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        loop {
            let word = self.cells.0.as_mut().get_mut(self.word)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(self.word * 64 + bit);
            }
            self.word += 1;
        }
    }
}

impl<S: Dimensions> FromIterator<usize> for Cells<S> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl<S: Dimensions> BitAnd for Cells<S> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<S: Dimensions> BitOr for Cells<S> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<S: Dimensions> Sub for Cells<S> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<S: Dimensions> BitAndAssign for Cells<S> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<S: Dimensions> BitOrAssign for Cells<S> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
