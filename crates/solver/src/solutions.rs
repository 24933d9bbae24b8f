//! Lists the solutions of a puzzle, one at a time.

use std::fmt;
use std::iter::FusedIterator;

use grid::Puzzle;

use crate::any_size::{Clues, Search};
use crate::deadline::{Deadline, Limits, TimedOut};

/// The iterator of [`Solver::solutions`](crate::Solver::solutions).
#[must_use = "it searches only when it is asked for a solution"]
pub struct Solutions {
    /// `None` once the search is over.
    search: Option<Search>,
    limits: Limits,
    /// Whether the time of each wait is taken from the timeout of the next.
    shares_timeout: bool,
}

impl Solutions {
    pub(crate) fn new(puzzle: &impl Clues, limits: Limits) -> Self {
        Self { search: Search::new(puzzle, &Deadline::NEVER), limits, shares_timeout: false }
    }

    /// Makes the timeout a limit on all the waits together. The time between them does not count.
    #[doc(hidden)]
    pub fn sharing_timeout(self) -> Self {
        Self { shares_timeout: true, ..self }
    }
}

impl Iterator for Solutions {
    type Item = Result<Puzzle, TimedOut>;

    fn next(&mut self) -> Option<Self::Item> {
        let search = self.search.as_mut()?;
        let deadline = self.limits.start();
        search.set_deadline(&deadline);
        let next = search.advance().map(|found| found.then(|| search.solution())).transpose();
        if self.shares_timeout {
            self.limits.timeout = deadline.time_left();
        }
        if !matches!(next, Some(Ok(_))) {
            self.search = None;
        }
        next
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("timeout", &self.limits.timeout).finish_non_exhaustive()
    }
}
