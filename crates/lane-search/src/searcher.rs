//! The safe front of the search.

use std::fmt;
use std::num::NonZeroU64;

use crate::backend::{self, Backend};
use crate::block::CELLS;
use crate::branch::Strategy;
use crate::job::{Job, MAX_PUZZLES, Rules, Text};
use crate::ledger::{Account, Ledger};
use crate::{Count, Engine, EngineError, Goal, Verdict};

/// A count goes on for as long as one second child in this many leads to a solution.
const COUNT_REWARD: i64 = 256;

/// A digit that a cell must not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ban {
    cell: u8,
    digit: u8,
}

impl Ban {
    /// Bans a digit, 1 to 9, from a cell, 0 to 80 row by row. Returns `None` if either is out of range.
    pub fn new(cell: usize, digit: u8) -> Option<Self> {
        (cell < CELLS && (1..=9).contains(&digit)).then_some(Self { cell: cell as u8, digit })
    }

    pub(crate) fn cell(self) -> usize {
        self.cell.into()
    }

    pub(crate) fn bit(self) -> u16 {
        1 << (self.digit - 1)
    }
}

/// The search on one engine, with its working memory.
///
/// It takes puzzles as lines of `N` bytes. The first 81 are the cells, row by row: `1`-`9`, and any
/// other byte for empty. The rest, such as a line end, is left alone.
///
/// It reads no clock, but it does not spend more than about a millisecond on a puzzle without
/// finding solutions. A puzzle that would need more, which takes a contradiction hidden in a nearly
/// empty grid, is reported as timed out. Whether that happens may depend on the rest of the batch.
pub struct Searcher {
    backend: Box<dyn Backend>,
    ledger: Ledger,
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

impl Searcher {
    /// A search on `engine`, if this CPU can run it.
    pub fn new(engine: Engine) -> Result<Self, EngineError> {
        backend::start(engine).map(Self::on).ok_or(EngineError::Unsupported(engine))
    }

    pub(crate) fn on(backend: Box<dyn Backend>) -> Self {
        Self { backend, ledger: Ledger::default() }
    }

    /// Replaces each puzzle by a solution, where one is found.
    pub fn solve<const N: usize>(&mut self, lines: &mut [[u8; N]], goal: Goal) -> Vec<Verdict> {
        let (rules, one) = match goal {
            Goal::Unique => {
                (Rules { limit: 2, leftmost: true, ..Rules::default() }, Verdict::Unique)
            }
            Goal::Any => (Rules::default(), Verdict::Solvable),
        };
        let mut verdicts = Vec::with_capacity(lines.len());
        for lines in lines.chunks_mut(MAX_PUZZLES) {
            let accounts =
                self.run::<N>(Text::Solve(lines.as_flattened_mut()), &[], rules, &mut |_| true);
            verdicts.extend(accounts.iter().map(|account| match account.found.min(rules.limit) {
                _ if account.is_unfinished() => Verdict::TimedOut,
                0 => Verdict::NoSolution,
                1 => one,
                _ => Verdict::Multiple,
            }));
        }
        verdicts
    }

    /// Replaces a puzzle by the solution that [`solve`](Self::solve) gives for [`Goal::Unique`], and
    /// returns whether it did. This is slow, but whether it gives up depends on the puzzle alone, and
    /// it never gives up on one that `solve` can finish in some batch.
    pub fn solve_in_order(&mut self, line: &mut [u8; CELLS]) -> bool {
        let rules = Rules { in_order: true, ..Rules::default() };
        self.run::<CELLS>(Text::Solve(line), &[], rules, &mut |_| true)[0].found != 0
    }

    /// For each puzzle, whether it has a solution that obeys the ban at the same place in `bans`, or
    /// `None` if the search gave up.
    ///
    /// # Panics
    /// If there is not one ban for each line.
    pub fn solvable<const N: usize>(
        &mut self,
        lines: &[[u8; N]],
        bans: &[Ban],
    ) -> Vec<Option<bool>> {
        assert_eq!(lines.len(), bans.len(), "each line needs one ban");
        let mut answers = Vec::with_capacity(lines.len());
        for (lines, bans) in lines.chunks(MAX_PUZZLES).zip(bans.chunks(MAX_PUZZLES)) {
            let accounts = self.run::<N>(
                Text::Read(lines.as_flattened()),
                bans,
                Rules::default(),
                &mut |_| true,
            );
            answers.extend(accounts.iter().map(|account| {
                (account.found != 0 || !account.is_unfinished()).then_some(account.found != 0)
            }));
        }
        answers
    }

    /// Counts the solutions of each puzzle, up to `limit`.
    ///
    /// Several times a millisecond, `go_on` is told how many solutions the call has found. Once it
    /// returns false, the puzzles that have not reached the limit are reported as timed out.
    pub fn count<const N: usize>(
        &mut self,
        lines: &[[u8; N]],
        limit: NonZeroU64,
        mut go_on: impl FnMut(u64) -> bool,
    ) -> Vec<Count> {
        let limit = limit.get();
        let rules = Rules {
            limit,
            reward: COUNT_REWARD,
            strategy: Strategy::FewestCandidates,
            ..Rules::default()
        };
        let (mut counts, mut earlier) = (Vec::with_capacity(lines.len()), 0);
        for lines in lines.chunks(MAX_PUZZLES) {
            let accounts =
                self.run::<N>(Text::Read(lines.as_flattened()), &[], rules, &mut |found| {
                    go_on(earlier + found)
                });
            counts.extend(accounts.iter().map(|account| match account.found {
                found if found >= limit => Count::AtLeast(limit),
                _ if account.is_unfinished() => Count::TimedOut,
                found => Count::Exactly(found),
            }));
            earlier += self.ledger.total;
        }
        counts
    }

    /// The guesses made so far: the nodes that this searcher has split in two, in all its calls. It
    /// measures work, and may differ between engines, batches and releases.
    pub fn splits(&self) -> u64 {
        self.ledger.splits
    }

    fn run<const N: usize>(
        &mut self,
        text: Text<'_>,
        bans: &[Ban],
        rules: Rules,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> &[Account] {
        const { assert!(N >= CELLS, "a line holds at least 81 cells") };
        self.backend.run(&mut Job { text, stride: N, bans, rules, go_on }, &mut self.ledger);
        &self.ledger.accounts
    }
}
