//! Gathers nodes from scattered lanes until there are enough to fill a block.

use crate::block::{Block, ROWS};
use crate::vector::{Lanes, Vector};

/// The values of one row, side by side. The search pushes only onto less than two blocks' worth.
/// The odd length spreads the shelves over all cache sets.
pub(crate) type Shelf<V> = [V; 3];

/// A short queue of nodes with one shelf for each row of a block, so that lanes move by shuffles.
pub(crate) struct Pile<V> {
    shelves: Box<[Shelf<V>; ROWS]>,
    len: usize,
}

impl<V: Vector> Pile<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let shelves = vec![[V::splat(0); 3]; ROWS].try_into();
        Self { shelves: shelves.ok().expect("there is a shelf for each row"), len: 0 }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether there are enough nodes for a block.
    #[inline(always)]
    pub(crate) fn fills_block(&self) -> bool {
        self.len >= V::LANES
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, block: &Block<V>, lanes: Lanes) {
        if !lanes.is_empty() {
            assert!(self.len <= 2 * V::LANES);
            V::pack(&block.rows, lanes, &mut self.shelves, self.len);
            self.len += lanes.len();
        }
    }

    /// Moves the oldest nodes, as many as fit, into `block`, and returns the lanes that they fill.
    #[inline(always)]
    pub(crate) fn pop(&mut self, block: &mut Block<V>) -> Lanes {
        let count = self.len.min(V::LANES);
        self.len -= count;
        for (row, shelf) in block.rows.iter_mut().zip(self.shelves.iter_mut()) {
            (*row, shelf[0]) = (shelf[0], shelf[1]);
        }
        if self.len > V::LANES {
            for shelf in self.shelves.iter_mut() {
                shelf[1] = shelf[2];
            }
        }
        Lanes::first(count)
    }
}
