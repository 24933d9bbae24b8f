//! The front door: counts and solutions of one variant.

use std::collections::VecDeque;
use std::fmt;
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rules::{Cell, DigitSet, Grid, Size, Variant};

use crate::cells::Mask;
use crate::planner::{Attempt, Planner};
use crate::search::FoundSolutions;
use crate::threads::Threads;

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// Searches one variant. What it learns about the puzzle in a long search speeds up the next.
///
/// Of several solutions, which come first depends on the CPU and on the threads.
#[derive(Clone)]
pub struct Solver {
    size: Size,
    planner: Planner,
    assumed: Vec<Mask>,
    threads: NonZeroUsize,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// How many solutions a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number found, which is never above the limit.
    pub found: u64,
    /// The first two of them, or as many as there are.
    pub examples: Vec<Grid>,
    /// Why the search ended.
    pub end: End,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// There are no more solutions.
    Complete,
    /// It found as many as were asked for. There may be more.
    Limit,
    /// The callback said so.
    Stopped,
}

/// The callback of [`Solver::stop_when`] ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
#[non_exhaustive]
pub struct Stopped;

impl Solver {
    /// A solver that runs on the calling thread, and never gives up.
    pub fn new(variant: &Variant) -> Self {
        let size = variant.size();
        let assumed = vec![Mask::MAX; size.cell_count()];
        Self {
            size,
            planner: Planner::new(variant),
            assumed,
            threads: NonZeroUsize::MIN,
            stop: None,
        }
    }

    /// Ends a search once this gives `true`. On ordinary puzzles it is called every few milliseconds, or
    /// more often.
    pub fn stop_when(&mut self, callback: impl Fn() -> bool + Send + Sync + 'static) {
        self.stop = Some(Arc::new(callback));
    }

    /// Lets [`count`](Self::count) share a long search among so many threads, up to 256.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads.min(MOST_THREADS);
    }

    /// From now on, only solutions with one of these digits in the cell count. This replaces what was
    /// assumed of that cell before, so all the digits take it back.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn assume(&mut self, cell: Cell, digits: DigitSet) {
        self.assumed[self.size.index_of(cell)] = (digits & self.size.digits()).bits() as Mask;
    }

    /// Counts the solutions, up to a limit. A limit of 2 says whether there is exactly one.
    pub fn count(&mut self, limit: Option<NonZeroU64>) -> Count {
        let limit = limit.map_or(u64::MAX, NonZeroU64::get);
        let mut solutions = FoundSolutions::new(2, limit);
        let mut attempt = self.planner.attempt(&self.assumed);
        // Whichever thread hears the callback say stop, the others learn of it.
        let has_stopped = AtomicBool::new(false);
        let is_stopped = || {
            let says_stop = self.stop.as_ref().is_some_and(|stop| stop());
            has_stopped.fetch_or(says_stop, Ordering::Relaxed) || says_stop
        };
        let end = loop {
            if solutions.is_enough() {
                break End::Limit;
            } else if attempt.is_done() {
                break End::Complete;
            } else if is_stopped() {
                break End::Stopped;
            }
            self.planner.advance(
                &mut attempt,
                Threads { count: self.threads, is_stopped: &is_stopped },
                &mut solutions,
            );
        };
        let found = solutions.count.min(limit);
        solutions.grids.truncate(found.min(2) as usize);
        Count { found, examples: solutions.grids, end }
    }

    /// Every solution, once. After an error there are no more.
    pub fn solutions(&mut self) -> Solutions<'_> {
        let attempt = Some(self.planner.attempt(&self.assumed));
        Solutions { solver: self, attempt, ready: VecDeque::new() }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("size", &self.size).finish_non_exhaustive()
    }
}

/// The solutions of a variant, from [`Solver::solutions`].
#[derive(Debug)]
pub struct Solutions<'a> {
    solver: &'a mut Solver,
    attempt: Option<Attempt>,
    ready: VecDeque<Grid>,
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let attempt = self.attempt.as_mut().filter(|attempt| !attempt.is_done())?;
            if self.solver.stop.as_ref().is_some_and(|stop| stop()) {
                self.attempt = None;
                return Some(Err(Stopped));
            }
            let mut solutions = FoundSolutions::new(usize::MAX, 1);
            self.solver.planner.advance(attempt, Threads::ALONE, &mut solutions);
            self.ready = solutions.grids.into();
        }
        self.ready.pop_front().map(Ok)
    }
}
