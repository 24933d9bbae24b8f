//! The rules that list what they allow: pairs, sets of digits, and cases.

use fearless_simd::prelude::*;

use super::Board;
use crate::lanes::{Bits, Lanes};
use crate::model::{Cases, Group, Link, Sets};

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub(super) fn link(&mut self, link: &Link) {
        let (left, mut allowed) = (self.get(link.from), self.zero());
        for &(digits, partners) in link.table.iter() {
            allowed |= left.filled(partners).only_if((left & digits).has_any());
        }
        self.keep_in_all(&link.to, allowed);
    }

    /// A set is possible if each cell has one of its digits, and each of its digits a cell.
    #[inline(always)]
    pub(super) fn sets(&mut self, sets: &Sets) {
        let cells = &sets.group.cells[..];
        let [allowed, needed] = match cells.len() {
            2 => self.possible::<2>(sets),
            3 => self.possible::<3>(sets),
            4 => self.possible::<4>(sets),
            5 => self.possible::<5>(sets),
            6 => self.possible::<6>(sets),
            7..=9 => self.possible::<9>(sets),
            _ => self.possible::<16>(sets),
        };
        self.keep_in_all(cells, allowed);
        self.holds(&sets.group, needed);
    }

    /// The digits that some possible set has, and those that all have. There are at most `N` cells.
    #[inline(always)]
    fn possible<const N: usize>(&self, sets: &Sets) -> [Lanes<S>; 2] {
        let (zero, cells) = (self.zero(), &sets.group.cells[..]);
        let (mut left, mut union) = ([!zero; N], zero);
        for (left, &cell) in left.iter_mut().zip(cells) {
            *left = self.get(cell);
            union |= *left;
        }
        let (mut allowed, mut needed) = (zero, !zero);
        for &set in &sets.sets {
            let set = zero.filled(set);
            let mut least = left[0] & set;
            for &left in &left[1..] {
                least = least.min(left & set);
            }
            let is_possible = least.has_any() & (set & !union).is_zero();
            allowed = is_possible.select(allowed | set, allowed);
            needed = is_possible.select(needed & set, needed);
        }
        [allowed, needed]
    }

    /// The cells hold each of some digits.
    #[inline(always)]
    pub(super) fn holds(&mut self, group: &Group, needed: Lanes<S>) {
        let (mut once, mut twice) = (self.zero(), self.zero());
        for &cell in &group.cells {
            twice |= once & self.get(cell);
            once |= self.get(cell);
        }
        self.faults |= needed & !once;
        for &cell in &group.cells {
            let own = self.get(cell) & needed & !twice;
            self.cells[usize::from(cell)] = own.is_zero().select(self.get(cell), own);
        }
        for shared in &group.shared_peers {
            self.keep_in_all(&shared.peers, self.union(&shared.unseen) | !needed);
        }
    }

    #[inline(always)]
    pub(super) fn cases(&mut self, cases: &Cases) {
        let (zero, count) = (self.zero(), cases.cells.len());
        self.scratch[..count].fill(zero);
        for (case, &needed) in cases.masks.chunks_exact(count).zip(&cases.needed) {
            let (mut least, mut union) = (!zero, zero);
            for (&cell, &mask) in cases.cells.iter().zip(case) {
                let left = self.get(cell) & mask;
                least = least.min(left);
                union |= left;
            }
            let is_possible = least.has_any() & (!union & needed).is_zero();
            for (allowed, &mask) in self.scratch.iter_mut().zip(case) {
                *allowed = is_possible.select(*allowed | mask, *allowed);
            }
        }
        for (at, &cell) in cases.cells.iter().enumerate() {
            self.keep(cell, self.scratch[at]);
        }
    }
}
