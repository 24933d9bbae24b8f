//! Which puzzles are equivalent to this one?

use grid::Puzzle;
use puzzle_gen::{minlex, minlex_by_pattern, minlex_by_solution, shuffle_pair, shuffles};
use serde::Serialize;

use crate::{NoAnswer, Toolbox, wire};

/// A puzzle that is another with its digits relabelled, its rows, columns, bands and stacks
/// reordered, and perhaps transposed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Equivalent {
    /// The givens.
    #[serde(serialize_with = "wire::text")]
    pub puzzle: Puzzle,
}

/// What a minlex form makes least, when it is read row by row with 0 for an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MinlexBy {
    /// The puzzle itself.
    #[default]
    Puzzle,
    /// The places of its clues, and then the puzzle.
    Pattern,
    /// Its solution, and then the puzzle. It must have exactly one.
    Solution,
}

impl Toolbox {
    /// The minlex form, which two puzzles share exactly if they are equivalent.
    pub fn canonical(&mut self, puzzle: &Puzzle, by: MinlexBy) -> Result<Equivalent, NoAnswer> {
        let watch = self.stop.start();
        let go_on = || watch.check();
        let puzzle = match by {
            MinlexBy::Puzzle => minlex(puzzle, go_on)?,
            MinlexBy::Pattern => minlex_by_pattern(puzzle, go_on)?,
            MinlexBy::Solution => {
                let answer = self.solver.solve(puzzle);
                minlex_by_solution(puzzle, &self.only_solution(answer)?, go_on)?
            }
        };
        Ok(Equivalent { puzzle })
    }

    /// An endless list of equivalent puzzles, with neither the puzzle itself nor a repeat while
    /// there are others. The timeout is for the whole list.
    ///
    /// The seed and the puzzle's `place` in its collection fix the list for good. Puzzles at
    /// different places are shuffled independently.
    pub fn shuffle(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        place: u64,
    ) -> impl Iterator<Item = Result<Equivalent, NoAnswer>> + use<> {
        let watch = self.stop.start();
        shuffles(puzzle, seed, place)
            .map(move |puzzle| watch.check().map(|()| Equivalent { puzzle }))
    }

    /// The first puzzle that [`shuffle`](Self::shuffle) gives, and a second grid changed in the same
    /// way, so that a solution of the one becomes a solution of the other.
    ///
    /// # Panics
    /// If the two differ in size.
    pub fn shuffle_pair(
        &self,
        puzzle: &Puzzle,
        other: &Puzzle,
        seed: u64,
        place: u64,
    ) -> [Equivalent; 2] {
        shuffle_pair(puzzle, other, seed, place).map(|puzzle| Equivalent { puzzle })
    }
}
