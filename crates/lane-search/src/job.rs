//! One call's worth of work, in the form that every back end takes.

use crate::Ban;
use crate::block::CELLS;
use crate::branch::Strategy;

/// The most puzzles in a job: their numbers must fit a lane.
pub(crate) const MAX_PUZZLES: usize = 1 << 15;

/// When a puzzle's search is over, and how it gets there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// The solutions to find.
    pub(crate) limit: u64,
    /// Whether the solution kept must be the leftmost of the tree. The tree depends on the puzzle
    /// alone, so this one does too, whichever lane comes upon which solution first.
    pub(crate) leftmost: bool,
    /// Whether to keep to one node at a time, strictly from left to right. Only for a lone puzzle.
    pub(crate) in_order: bool,
    /// The credit that each solution earns its puzzle.
    pub(crate) reward: i64,
    pub(crate) strategy: Strategy,
}

impl Default for Rules {
    /// Any one solution.
    fn default() -> Self {
        Self {
            limit: 1,
            leftmost: false,
            in_order: false,
            reward: 0,
            strategy: Strategy::FarReaching,
        }
    }
}

/// The lines of a job, end to end.
pub(crate) enum Text<'a> {
    /// Only the number of solutions is wanted.
    Read(&'a [u8]),
    /// Solutions replace their puzzles.
    Solve(&'a mut [u8]),
}

pub(crate) struct Job<'a> {
    pub(crate) text: Text<'a>,
    /// The length of a line, at least [`CELLS`].
    pub(crate) stride: usize,
    /// Empty, or one for each line.
    pub(crate) bans: &'a [Ban],
    pub(crate) rules: Rules,
    /// Asked now and then, with the number of solutions so far, whether to go on.
    pub(crate) go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl Job<'_> {
    pub(crate) fn len(&self) -> usize {
        self.lines_from(0).len() / self.stride
    }

    #[inline(always)]
    pub(crate) fn lines_from(&self, puzzle: usize) -> &[u8] {
        match &self.text {
            Text::Read(text) => &text[puzzle * self.stride..],
            Text::Solve(text) => &text[puzzle * self.stride..],
        }
    }

    /// Whether solutions are to be written.
    #[inline(always)]
    pub(crate) fn writes(&self) -> bool {
        matches!(self.text, Text::Solve(_))
    }

    /// The cells of a line, if solutions are to be written.
    #[inline(always)]
    pub(crate) fn cells_mut(&mut self, puzzle: usize) -> Option<&mut [u8; CELLS]> {
        match &mut self.text {
            Text::Read(_) => None,
            Text::Solve(text) => text[puzzle * self.stride..].first_chunk_mut(),
        }
    }
}
