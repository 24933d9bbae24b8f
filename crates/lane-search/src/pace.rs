//! Decides where the next nodes come from: new puzzles, or the stack of second children.
//!
//! Proving a puzzle unique takes its whole tree, so any order will do and the cheapest is to pop
//! the stack. A puzzle that can end early, at its first or second solution, wastes every second
//! child that is taken up while an earlier node is still on its way down. So new puzzles enter in
//! waves, and while many end early each puzzle gets one second child between two waves.

/// A wave ends when the stack holds this many blocks, which still fit the second-level cache.
const WAVE: usize = 64;
/// Sparse puzzles go so deep that a few fill the stack. It may then grow to this many blocks, so
/// that there are enough puzzles for passes.
const DEEP_WAVE: usize = 320;
/// The puzzles for each lane that make a wave wide enough.
const WIDE: usize = 5;
/// Passes pay while at least one puzzle ends early for this many splits.
const SPLITS_AN_EARLY_END: u64 = 32;

/// Where the next nodes come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// New puzzles.
    Wave,
    /// A pass down the stack that takes the newest node of each idle puzzle.
    Pass,
    /// The top of the stack, until it is empty.
    Top,
}

/// Recent history. It outlives a job, since the next is likely to be of the same kind, and it
/// never changes an answer.
#[derive(Debug, Default)]
pub(crate) struct Pace {
    pub(crate) splits: u64,
    pub(crate) early_ends: u64,
    /// The nodes that the last pass and wave have started.
    pub(crate) started: usize,
}

impl Pace {
    pub(crate) fn wave_is_full(&self, stacked_blocks: usize, lanes: usize) -> bool {
        stacked_blocks >= if self.started >= WIDE * lanes { WAVE } else { DEEP_WAVE }
    }

    /// What follows a wave. A pass needs enough puzzles to fill the lanes with one node each.
    pub(crate) fn after_wave(&mut self, lanes: usize) -> Source {
        let worth_it =
            self.early_ends * SPLITS_AN_EARLY_END > self.splits && self.started >= 2 * lanes;
        *self = Self { splits: self.splits / 2, early_ends: self.early_ends / 2, started: 0 };
        if worth_it { Source::Pass } else { Source::Top }
    }
}
