//! Counts the solutions of one puzzle on several threads.

use std::collections::VecDeque;
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use grid::Puzzle;

use crate::deadline::Deadline;
use crate::{Count, Solver};

/// A count below this is over before threads would be of use.
const SMALL: NonZeroU64 = NonZeroU64::new(20_000).unwrap();
/// Parts differ much in size, so each thread gets many.
const PARTS_A_THREAD: usize = 64;
/// Parts are whole puzzles in memory, and making them is serial.
const MAX_PARTS: usize = 4096;

pub(crate) fn count(
    solver: &mut Solver,
    puzzle: &Puzzle,
    limit: NonZeroU64,
    threads: NonZeroUsize,
) -> Count {
    let deadline = Deadline::after(solver.timeout());
    let alone = if threads.get() == 1 { limit } else { limit.min(SMALL) };
    match solver.count_until(puzzle, alone, deadline, |_| true) {
        Count::AtLeast(found) if found < limit.get() => {}
        count => return count,
    }
    let parts = split(puzzle, threads.get().saturating_mul(PARTS_A_THREAD).min(MAX_PARTS));
    let tally =
        Tally { parts, limit, deadline, next: 0.into(), found: 0.into(), timed_out: false.into() };
    std::thread::scope(|scope| {
        for _ in 1..threads.get().min(tally.parts.len()) {
            let (mut solver, tally) = (solver.clone(), &tally);
            // The parts of a thread that cannot be started go to the others.
            if std::thread::Builder::new()
                .spawn_scoped(scope, move || tally.work(&mut solver))
                .is_err()
            {
                break;
            }
        }
        tally.work(solver);
    });
    match tally.found.into_inner() {
        found if found >= limit.get() => Count::AtLeast(limit.get()),
        _ if tally.timed_out.into_inner() => Count::TimedOut,
        found => Count::Exactly(found),
    }
}

/// What the threads share.
struct Tally {
    parts: Vec<Puzzle>,
    limit: NonZeroU64,
    deadline: Deadline,
    next: AtomicUsize,
    /// It only grows, and never counts a solution twice.
    found: AtomicU64,
    timed_out: AtomicBool,
}

impl Tally {
    fn work(&self, solver: &mut Solver) {
        while let Some(part) = self.parts.get(self.next.fetch_add(1, Relaxed)) {
            let Some(left) =
                NonZeroU64::new(self.limit.get().saturating_sub(self.found.load(Relaxed)))
            else {
                return;
            };
            let mut reported = 0;
            let mut report = |found: u64| {
                let new = found.saturating_sub(reported);
                reported += new;
                self.found.fetch_add(new, Relaxed) + new < self.limit.get()
            };
            match solver.count_until(part, left, self.deadline, &mut report) {
                Count::Exactly(found) | Count::AtLeast(found) if !self.deadline.has_passed() => {
                    report(found)
                }
                _ => return self.timed_out.store(true, Relaxed),
            };
        }
    }
}

/// Up to about `wanted` puzzles that share out the solutions of one whose givens do not clash.
fn split(puzzle: &Puzzle, wanted: usize) -> Vec<Puzzle> {
    let (mut open, mut parts) = (VecDeque::from([puzzle.clone()]), Vec::new());
    // Forced cells make no new parts, so the steps are limited too.
    for _ in 0..4 * wanted {
        let Some(part) = open.pop_front() else { break };
        let empty = part.shape().cells().filter(|&cell| part.get(cell).is_none());
        let Some((cell, digits)) =
            empty.map(|cell| (cell, part.candidates(cell))).min_by_key(|(_, digits)| digits.len())
        else {
            parts.push(part);
            continue;
        };
        open.extend(digits.iter().map(|digit| {
            let mut child = part.clone();
            child.set(cell, Some(digit));
            child
        }));
        if open.len() >= wanted {
            break;
        }
    }
    parts.extend(open);
    parts
}
