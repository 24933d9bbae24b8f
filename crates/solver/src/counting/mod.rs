//! Counts solutions. A large count goes in parts, which skips symmetric ones and feeds several threads.

mod parts;

use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;

use grid::Puzzle;

use self::parts::Part;
use crate::classic::{self, Line};
use crate::deadline::Deadline;
use crate::solver::with_other_sizes;
use crate::{Count, Solver, any_size};

/// Parts differ much in size, so each further thread calls for many.
const PARTS_A_THREAD: usize = 64;
/// In a larger grid, one part can take far longer than the whole takes to reach the limit.
const LARGEST_SHARED: usize = 16;

impl Solver {
    /// Counts the solutions, up to a limit if there is one. With none, a count ends at `u64::MAX`.
    pub fn count(&mut self, puzzle: &Puzzle, limit: Option<NonZeroU64>) -> Count {
        self.count_parallel(puzzle, limit, NonZeroUsize::MIN)
    }

    /// Counts the solutions of many puzzles of any sizes.
    pub fn count_batch(&mut self, puzzles: &[Puzzle], limit: Option<NonZeroU64>) -> Vec<Count> {
        let lines: Vec<Line> = puzzles.iter().filter_map(classic::line_of).collect();
        let small = small_limit(limit);
        let counts = self.lanes().count(&lines, small, |_| true).into_iter();
        let counts = puzzles.iter().zip(with_other_sizes(puzzles, counts, |_| Count::TimedOut));
        let finish = |(puzzle, count)| match count {
            Count::Exactly(_) => count,
            Count::AtLeast(_) if limit == Some(small) => count,
            Count::AtLeast(_) => {
                count_in_parts(self, puzzle, limit, NonZeroUsize::MIN, self.deadline())
            }
            _ => self.count(puzzle, limit),
        };
        counts.map(finish).collect()
    }

    /// Counts the solutions of one puzzle on several threads.
    pub fn count_parallel(
        &mut self,
        puzzle: &Puzzle,
        limit: Option<NonZeroU64>,
        threads: NonZeroUsize,
    ) -> Count {
        let (deadline, small) = (self.deadline(), small_limit(limit));
        match self.count_until(puzzle, small, &deadline, |_| true) {
            Count::AtLeast(_) if limit != Some(small) => {
                count_in_parts(self, puzzle, limit, threads, deadline)
            }
            count => count,
        }
    }

    /// `go_on` may be told the solutions so far, and may then end the count as timed out.
    fn count_until(
        &mut self,
        puzzle: &Puzzle,
        limit: NonZeroU64,
        deadline: &Deadline,
        go_on: impl FnMut(u64) -> bool,
    ) -> Count {
        match classic::line_of(puzzle) {
            Some(line) => classic::count(self.lanes(), &line, limit, deadline, go_on),
            None => any_size::count(puzzle, limit.get(), deadline),
        }
    }
}

/// The limit of a first count. Below it, a count is over before parts, threads or a clock of its own
/// would be of use.
fn small_limit(limit: Option<NonZeroU64>) -> NonZeroU64 {
    const SMALL: NonZeroU64 = NonZeroU64::new(4096).unwrap();
    limit.map_or(SMALL, |limit| limit.min(SMALL))
}

/// The puzzle's givens must not clash.
fn count_in_parts(
    solver: &mut Solver,
    puzzle: &Puzzle,
    limit: Option<NonZeroU64>,
    threads: NonZeroUsize,
    deadline: Deadline,
) -> Count {
    let limit = limit.unwrap_or(NonZeroU64::MAX);
    let helpers = if puzzle.shape().size() <= LARGEST_SHARED { threads.get() - 1 } else { 0 };
    let parts = parts::split(puzzle, PARTS_A_THREAD.saturating_mul(helpers).max(1));
    let tally =
        Tally { parts, limit, deadline, next: 0.into(), found: 0.into(), timed_out: false.into() };
    tally.work_on(threads.get().min(tally.parts.len()), solver);
    match tally.found.into_inner() {
        found if found >= limit.get() => Count::AtLeast(limit.get()),
        _ if tally.timed_out.into_inner() => Count::TimedOut,
        found => Count::Exactly(found),
    }
}

/// What the threads share.
struct Tally {
    parts: Vec<Part>,
    limit: NonZeroU64,
    deadline: Deadline,
    next: AtomicUsize,
    /// It only grows, and never counts a solution twice.
    found: AtomicU64,
    timed_out: AtomicBool,
}

impl Tally {
    /// With one thread it asks nothing of the system, which on some targets has no threads.
    fn work_on(&self, threads: usize, solver: &mut Solver) {
        if threads <= 1 {
            return self.work(solver);
        }
        thread::scope(|scope| {
            for _ in 1..threads {
                let mut solver = solver.clone();
                let work = move || self.work(&mut solver);
                // The parts of a thread that cannot be started go to the others.
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            self.work(solver);
        });
    }

    fn work(&self, solver: &mut Solver) {
        while let Some(Part { puzzle, weight }) = self.parts.get(self.next.fetch_add(1, Relaxed)) {
            let missing = self.limit.get().saturating_sub(self.found.load(Relaxed));
            let Some(limit) = NonZeroU64::new(missing.div_ceil(*weight)) else { return };
            let mut reported = 0;
            let mut report = |found: u64| {
                let new = found.saturating_sub(reported);
                reported += new;
                self.add(new.saturating_mul(*weight)) < self.limit.get()
            };
            match solver.count_until(puzzle, limit, &self.deadline, &mut report) {
                Count::Exactly(found) | Count::AtLeast(found) if !self.deadline.has_passed() => {
                    report(found)
                }
                _ => return self.timed_out.store(true, Relaxed),
            };
        }
    }

    /// Returns the new total.
    fn add(&self, solutions: u64) -> u64 {
        let add = |found: u64| found.saturating_add(solutions);
        let (Ok(before) | Err(before)) =
            self.found.fetch_update(Relaxed, Relaxed, |found| Some(add(found)));
        add(before)
    }
}
