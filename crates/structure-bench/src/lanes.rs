//! The search that `sudoku solve` uses.

use lane_search::{Engine, Goal, Searcher};

use crate::{Line, Search};

/// The lane search, given `BATCH` puzzles at a time.
pub struct Lanes<const BATCH: usize>(Searcher);

impl<const BATCH: usize> Default for Lanes<BATCH> {
    fn default() -> Self {
        Self(Searcher::new(Engine::best()).expect("this CPU runs its best engine"))
    }
}

impl<const BATCH: usize> Search for Lanes<BATCH> {
    fn solve(&mut self, lines: &mut [Line]) -> u64 {
        let before = self.0.splits();
        for batch in lines.chunks_mut(BATCH) {
            self.0.solve(batch, Goal::Any);
        }
        self.0.splits() - before
    }
}
