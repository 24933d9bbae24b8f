//! One time limit over several searches.

use std::time::{Duration, Instant};

use grid::{Puzzle, Shape};

use super::TimedOut;
use crate::{Answer, Goal, Solver, Verdict};

/// A solver whose timeout is spent across calls. Dropping it gives the solver its timeout back.
pub(super) struct Budget<'a> {
    solver: &'a mut Solver,
    /// The clock is read only if there is a limit, since some targets have none.
    limit: Option<(Instant, Duration)>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(solver: &'a mut Solver) -> Self {
        Self { limit: solver.timeout().map(|timeout| (Instant::now(), timeout)), solver }
    }

    pub(super) fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, TimedOut> {
        in_time(self.solver()?.solve(puzzle))
    }

    /// 9×9 puzzles run side by side, so that each may have all the time that is left.
    pub(super) fn solve_all(&mut self, puzzles: &[Puzzle]) -> Result<Vec<Answer>, TimedOut> {
        if puzzles.iter().all(|puzzle| puzzle.shape() == Shape::CLASSIC) {
            self.solver()?.solve_batch(puzzles, Goal::Unique).into_iter().map(in_time).collect()
        } else {
            puzzles.iter().map(|puzzle| self.solve(puzzle)).collect()
        }
    }

    fn solver(&mut self) -> Result<&mut Solver, TimedOut> {
        if let Some((start, timeout)) = self.limit {
            self.solver.set_timeout(Some(timeout.checked_sub(start.elapsed()).ok_or(TimedOut)?));
        }
        Ok(self.solver)
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        self.solver.set_timeout(self.limit.map(|(_, timeout)| timeout));
    }
}

fn in_time(answer: Answer) -> Result<Answer, TimedOut> {
    if answer.verdict == Verdict::TimedOut { Err(TimedOut) } else { Ok(answer) }
}
