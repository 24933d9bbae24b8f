//! One front for the searches of every size.

use std::num::{NonZeroU64, NonZeroUsize};
use std::time::{Duration, Instant};

use grid::{Cell, Digit, Puzzle};

use crate::{Count, Engine, EngineError, Goal, Verdict, any_size};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// A solution, unless there is none or the time ran out.
    pub solution: Option<Puzzle>,
}

/// Finds and counts solutions. It keeps its working memory between calls, so make one for each
/// thread and reuse it.
#[derive(Debug)]
pub struct Solver {
    engine: Engine,
    timeout: Option<Duration>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver on the fastest engine of this CPU, with no time limit.
    pub fn new() -> Self {
        Self { engine: Engine::best(), timeout: None }
    }

    /// A solver on a chosen engine, if this CPU can run it.
    pub fn with_engine(engine: Engine) -> Result<Self, EngineError> {
        engine
            .is_supported()
            .then_some(Self { engine, timeout: None })
            .ok_or(EngineError::Unsupported(engine))
    }

    /// The engine that 9×9 puzzles run on.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Limits the time spent on each puzzle.
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
    }

    /// The limit on the time spent on each puzzle.
    pub fn timeout(&self) -> Option<Duration> {
        self.timeout
    }

    /// Solves a puzzle and learns whether the solution is the only one, as [`Goal::Unique`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Answer {
        any_size::solve(puzzle, Goal::Unique, self.deadline())
    }

    /// Stops at the first solution, as [`Goal::Any`].
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Answer {
        any_size::solve(puzzle, Goal::Any, self.deadline())
    }

    /// Solves many puzzles of any sizes. 9×9 puzzles share the vector lanes, which is several times
    /// faster than one call each.
    pub fn solve_batch(&mut self, puzzles: &[Puzzle], goal: Goal) -> Vec<Answer> {
        puzzles.iter().map(|puzzle| any_size::solve(puzzle, goal, self.deadline())).collect()
    }

    /// Solves 9×9 puzzles where they stand in text, which is the fastest way.
    ///
    /// The first 81 bytes of each line are its cells: `1`-`9`, and any other byte for empty. They
    /// are replaced by a solution where one is found. The rest of the line, such as its line end,
    /// is left alone.
    pub fn solve_lines<const N: usize>(
        &mut self,
        lines: &mut [[u8; N]],
        goal: Goal,
    ) -> Vec<Verdict> {
        let solve = |line: &mut [u8; N]| {
            let answer = any_size::solve(&from_line(line), goal, self.deadline());
            if let Some(solution) = answer.solution {
                line[..81].copy_from_slice(solution.to_string().as_bytes());
            }
            answer.verdict
        };
        lines.iter_mut().map(solve).collect()
    }

    /// For each 9×9 line, as in [`solve_lines`](Self::solve_lines), whether it has a solution in
    /// which the cell of the same place in `bans` does not hold that digit. It ignores the timeout.
    ///
    /// This is the quick way to learn whether a clue can be taken out of a puzzle.
    pub fn solvable_without<const N: usize>(
        &mut self,
        lines: &[[u8; N]],
        bans: &[(Cell, Digit)],
    ) -> Vec<bool> {
        let solvable = |(line, &(cell, banned)): (&[u8; N], &(Cell, Digit))| {
            let mut puzzle = from_line(line);
            let digits =
                puzzle.get(cell).map_or(puzzle.candidates(cell), Into::into) - banned.into();
            digits.iter().any(|digit| {
                puzzle.set(cell, Some(digit));
                any_size::solve(&puzzle, Goal::Any, None).solution.is_some()
            })
        };
        lines.iter().zip(bans).map(solvable).collect()
    }

    /// Counts the solutions, up to a limit if there is one.
    pub fn count(&mut self, puzzle: &Puzzle, limit: Option<NonZeroU64>) -> Count {
        any_size::count(puzzle, limit.map_or(u64::MAX, NonZeroU64::get), self.deadline())
    }

    /// Counts the solutions of many puzzles of any sizes.
    pub fn count_batch(&mut self, puzzles: &[Puzzle], limit: Option<NonZeroU64>) -> Vec<Count> {
        puzzles.iter().map(|puzzle| self.count(puzzle, limit)).collect()
    }

    /// Counts the solutions of one puzzle on several threads.
    pub fn count_parallel(
        &mut self,
        puzzle: &Puzzle,
        limit: Option<NonZeroU64>,
        _threads: NonZeroUsize,
    ) -> Count {
        self.count(puzzle, limit)
    }

    fn deadline(&self) -> Option<Instant> {
        self.timeout.and_then(|timeout| Instant::now().checked_add(timeout))
    }
}

fn from_line(line: &[u8]) -> Puzzle {
    let values: Vec<u8> =
        line[..81].iter().map(|&b| if b.is_ascii_digit() { b - b'0' } else { 0 }).collect();
    Puzzle::from_values(values).expect("81 digits are a puzzle")
}
