//! Gathers nodes from scattered lanes until there are enough to fill a block.

use crate::block::Block;
use crate::vector::{Lanes, Vector};

/// A block that is partly filled. Its nodes lie in a ring of lanes, so the oldest leave first.
///
/// Stores are what moving nodes costs, and every operation here stores each row at most once.
pub(crate) struct Pile<V> {
    block: Box<Block<V>>,
    oldest: usize,
    len: usize,
}

impl<V: Vector> Pile<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { block: Block::new(), oldest: 0, len: 0 }
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether these nodes and the pile's are enough for a block.
    #[inline(always)]
    pub(crate) fn completes(&self, lanes: Lanes) -> bool {
        self.len + lanes.len() >= V::LANES
    }

    /// Takes in nodes that are too few to [complete](Self::completes) a block.
    #[inline(always)]
    pub(crate) fn push(&mut self, block: &Block<V>, lanes: Lanes) {
        let free = Self::ring(self.oldest + self.len, lanes.len());
        self.block.copy_lanes(free, block, lanes);
        self.len += lanes.len();
    }

    /// Gives up a node for each lane of `block` but `lanes`, which [complete](Self::completes) it.
    #[inline(always)]
    pub(crate) fn fill(&mut self, block: &mut Block<V>, lanes: Lanes) {
        let gaps = Lanes::first(V::LANES) - lanes;
        block.copy_lanes(gaps, &self.block, Self::ring(self.oldest, gaps.len()));
        self.oldest = (self.oldest + gaps.len()) % V::LANES;
        self.len -= gaps.len();
    }

    /// Gives up all its nodes in exchange for `block`, and returns the lanes that hold them.
    #[inline(always)]
    pub(crate) fn drain(&mut self, block: &mut Box<Block<V>>) -> Lanes {
        std::mem::swap(&mut self.block, block);
        self.empty().1
    }

    #[inline(always)]
    pub(crate) fn nodes(&self) -> (&Block<V>, Lanes) {
        (&self.block, Self::ring(self.oldest, self.len))
    }

    /// Forgets its nodes, and shows them one last time.
    #[inline(always)]
    pub(crate) fn empty(&mut self) -> (&Block<V>, Lanes) {
        (&self.block, Self::ring(self.oldest, std::mem::take(&mut self.len)))
    }

    /// `count` lanes from `start` on, wrapping round.
    #[inline(always)]
    fn ring(start: usize, count: usize) -> Lanes {
        let run = u64::from(Lanes::first(count).0) << (start % V::LANES);
        Lanes((run | run >> V::LANES) as u32) & Lanes::first(V::LANES)
    }
}
