//! The stack of nodes that wait for their turn.

use crate::block::Block;
use crate::vector::{Lanes, Vector};

/// A stack of blocks, each with the lanes that are in use. It grows as needed, and keeps the blocks
/// above its top for reuse.
pub(crate) struct Deferred<V> {
    slots: Vec<(Box<Block<V>>, Lanes)>,
    len: usize,
    /// The blocks that the pass in progress has yet to visit.
    unvisited: usize,
}

impl<V: Vector> Deferred<V> {
    pub(crate) fn new() -> Self {
        Self { slots: Vec::new(), len: 0, unvisited: 0 }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Pushes a block for the caller to fill.
    #[inline(always)]
    pub(crate) fn push_blank(&mut self, lanes: Lanes) -> &mut Block<V> {
        if self.len == self.slots.len() {
            self.slots.push((Block::new(), lanes));
        }
        let top = &mut self.slots[self.len];
        self.len += 1;
        top.1 = lanes;
        &mut top.0
    }

    /// Pushes a copy of `block`, and returns the copy.
    #[inline(always)]
    pub(crate) fn push(&mut self, block: &Block<V>, lanes: Lanes) -> &mut Block<V> {
        let copy = self.push_blank(lanes);
        *copy = *block;
        copy
    }

    /// Gives up the top block in exchange for `block`, and returns its lanes.
    #[inline(always)]
    pub(crate) fn pop(&mut self, block: &mut Box<Block<V>>) -> Option<Lanes> {
        self.len = self.len.checked_sub(1)?;
        let top = &mut self.slots[self.len];
        std::mem::swap(&mut top.0, block);
        Some(top.1)
    }

    /// Starts a pass over the blocks that are on the stack now.
    #[inline(always)]
    pub(crate) fn start_pass(&mut self) {
        self.unvisited = self.len;
    }

    /// The next block down, whose lanes the caller may thin out. At the bottom the pass ends, and the
    /// empty blocks are dropped.
    #[inline(always)]
    pub(crate) fn visit(&mut self) -> Option<(&Block<V>, &mut Lanes)> {
        if self.unvisited == 0 {
            let mut kept = 0;
            for slot in 0..self.len {
                if !self.slots[slot].1.is_empty() {
                    self.slots.swap(kept, slot);
                    kept += 1;
                }
            }
            self.len = kept;
            return None;
        }
        self.unvisited -= 1;
        let (block, lanes) = &mut self.slots[self.unvisited];
        Some((block, lanes))
    }
}
