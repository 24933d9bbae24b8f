//! The result of a search.

use grid::Puzzle;

use crate::Verdict;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// A solution, unless there is none or the time ran out.
    pub solution: Option<Puzzle>,
}
