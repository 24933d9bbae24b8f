//! One front for the searches of every size.

use std::num::NonZeroU64;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use grid::{CandidateGrid, Cell, Digit, Puzzle};
use lane_search::{Candidates, Searcher};

use crate::any_size::Clues;
use crate::classic::{self, Line};
use crate::deadline::{Cancel, Deadline, Limits};
use crate::solutions::Solutions;
use crate::{Answer, Count, Engine, EngineError, Goal, Verdict, any_size};

/// Finds and counts solutions. It keeps its working memory between calls, so make one for each
/// thread and reuse it. A clone has the same settings and its own memory.
#[derive(Debug)]
pub struct Solver {
    engine: Engine,
    limits: Limits,
    /// Made when the first 9×9 puzzle comes.
    lanes: Option<Searcher>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Clone for Solver {
    fn clone(&self) -> Self {
        Self { engine: self.engine, limits: self.limits.clone(), lanes: None }
    }
}

impl Solver {
    /// A solver on the fastest engine of this CPU, with no time limit.
    pub fn new() -> Self {
        Self { engine: Engine::best(), limits: Limits::default(), lanes: None }
    }

    /// A solver on a chosen engine, if this CPU can run it.
    pub fn with_engine(engine: Engine) -> Result<Self, EngineError> {
        engine
            .is_supported()
            .then(|| Self { engine, ..Self::new() })
            .ok_or(EngineError::Unsupported(engine))
    }

    /// The engine that 9×9 puzzles run on.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Limits the time spent on each puzzle. The clock is read about once a millisecond, so a puzzle
    /// that is settled sooner gets its answer under any limit.
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.limits.timeout = timeout;
    }

    /// The limit on the time spent on each puzzle.
    pub fn timeout(&self) -> Option<Duration> {
        self.limits.timeout
    }

    /// While this gives `true`, searches end as if their time had run out. It is called as often
    /// as the clock would be read, but needs none, so it should be quick: the load of a flag that
    /// another thread sets, say. Clones and [`Solutions`] made from now on share it.
    pub fn set_cancel_callback(&mut self, callback: Option<Arc<dyn Fn() -> bool + Send + Sync>>) {
        self.limits.cancel = callback.map(|callback| Cancel(AssertUnwindSafe(callback)));
    }

    /// Solves a puzzle and learns whether the solution is the only one, as [`Goal::Unique`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Answer {
        self.solve_until(puzzle, Goal::Unique, &self.deadline())
    }

    /// Stops at the first solution, as [`Goal::Any`].
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Answer {
        self.solve_until(puzzle, Goal::Any, &self.deadline())
    }

    /// Lists every solution once. Each is searched for only when it is asked for, and none is
    /// kept. The order depends on the puzzle alone, but may change between versions.
    ///
    /// ```
    /// use solver::{Puzzle, Shape, Solver};
    ///
    /// let empty = Puzzle::empty(Shape::CLASSIC);
    /// for solution in Solver::new().solutions(&empty).take(3) {
    ///     assert!(solution?.solves(&empty));
    /// }
    /// # Ok::<(), solver::TimedOut>(())
    /// ```
    ///
    /// The timeout limits the wait for each solution. If it passes, the last item is an error;
    /// with no timeout there is never one. To learn only their number, [`count`](Self::count) is
    /// far faster.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        Solutions::new(puzzle, self.limits.clone())
    }

    /// Solves many puzzles of any sizes. 9×9 puzzles share the vector lanes, which is several times
    /// faster than one call each.
    pub fn solve_batch(&mut self, puzzles: &[Puzzle], goal: Goal) -> Vec<Answer> {
        let mut lines: Vec<Line> = puzzles.iter().filter_map(classic::line_of).collect();
        let verdicts = self.solve_lines(&mut lines, goal);
        let answers =
            lines.iter().zip(verdicts).map(|(line, verdict)| classic::answer_of(line, verdict));
        with_other_sizes(puzzles, answers, |puzzle| {
            self.solve_until(puzzle, goal, &self.deadline())
        })
    }

    /// Solves 9×9 puzzles where they stand in text, which is the fastest way.
    ///
    /// The first 81 bytes of each line are its cells: `1`-`9`, and any other byte for empty. They
    /// are replaced by a solution where one is found. The rest of the line, such as its line end,
    /// is left alone. Full speed takes a few thousand lines a call.
    pub fn solve_lines<const N: usize>(
        &mut self,
        lines: &mut [[u8; N]],
        goal: Goal,
    ) -> Vec<Verdict> {
        let limits = self.limits.clone();
        classic::solve(self.lanes(), lines, goal, || limits.start())
    }

    /// For each 9×9 line, as in [`solve_lines`](Self::solve_lines), whether it has a solution in
    /// which the cell at the same place in `bans` does not hold that digit. It ignores the timeout
    /// and the cancel callback.
    ///
    /// This is the quick way to learn whether a clue can be taken out of a puzzle.
    ///
    /// # Panics
    /// If there is not one ban for each line, or a ban does not fit a 9×9 grid.
    pub fn solvable_without<const N: usize>(
        &mut self,
        lines: &[[u8; N]],
        bans: &[(Cell, Digit)],
    ) -> Vec<bool> {
        classic::solvable_without(self.lanes(), lines, bans)
    }

    /// The deadline of a search that starts now.
    pub(crate) fn deadline(&self) -> Deadline {
        self.limits.start()
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Searches grids of any sizes. An answer of [`Verdict::Multiple`] may lack a solution.
    pub(crate) fn search_within(
        &mut self,
        grids: &[CandidateGrid],
        goal: Goal,
        deadline: &dyn Fn() -> Deadline,
    ) -> Vec<Answer> {
        let masks: Vec<Candidates> = grids.iter().filter_map(classic::candidates_of).collect();
        let answers = match masks.is_empty() {
            true => Vec::new(),
            false => self.lanes().solve_within(&masks, goal),
        };
        let answers = answers.into_iter().map(|(verdict, line)| match verdict {
            Verdict::TimedOut => None,
            Verdict::Multiple => Some(Answer { verdict, solution: None }),
            _ => Some(classic::answer_of(&line, verdict)),
        });
        let answers = with_other_sizes(grids, answers, |_| None).into_iter().zip(grids);
        let finish = |(answer, grid): (Option<Answer>, _)| {
            answer.unwrap_or_else(|| any_size::solve(grid, goal, &deadline()))
        };
        answers.map(finish).collect()
    }

    pub(crate) fn count_within(&mut self, grid: &CandidateGrid, limit: NonZeroU64) -> Count {
        let deadline = self.deadline();
        let go_on = |_| !deadline.has_passed();
        match classic::candidates_of(grid).map(|own| self.lanes().count_within(&own, limit, go_on))
        {
            None | Some(Count::TimedOut) => any_size::count(grid, limit.get(), &deadline),
            Some(count) => count,
        }
    }

    pub(crate) fn solve_until(
        &mut self,
        puzzle: &Puzzle,
        goal: Goal,
        deadline: &Deadline,
    ) -> Answer {
        let Some(mut line) = classic::line_of(puzzle) else {
            return any_size::solve(puzzle, goal, deadline);
        };
        let verdict = classic::solve(self.lanes(), std::slice::from_mut(&mut line), goal, || {
            deadline.clone()
        })[0];
        classic::answer_of(&line, verdict)
    }

    pub(crate) fn lanes(&mut self) -> &mut Searcher {
        self.lanes.get_or_insert_with(|| {
            Searcher::new(self.engine).expect("the constructor checked the engine")
        })
    }
}

/// One result for each puzzle, given those of the 9×9 ones in order.
pub(crate) fn with_other_sizes<P: Clues, T>(
    puzzles: &[P],
    mut classic: impl Iterator<Item = T>,
    mut other: impl FnMut(&P) -> T,
) -> Vec<T> {
    let result = |puzzle: &P| match puzzle.shape() {
        grid::Shape::CLASSIC => classic.next().expect("each 9×9 puzzle has a result"),
        _ => other(puzzle),
    };
    puzzles.iter().map(result).collect()
}
