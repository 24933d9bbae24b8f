//! Takes a search up again from a few numbers, which can cross between threads or programs.

use grid::{Digit, DigitSet};

use super::{Search, Step};
use crate::classroom::SudokuPuzzle;

/// All that a [`Search`] knows besides its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    /// The pushes and pops so far.
    pub steps: u64,
    /// The values on the stack, from the bottom up.
    pub values: Vec<u8>,
    /// How many values the next missing cell has tried: the one just popped, or 0 after a push.
    pub tried: u8,
}

impl Search {
    /// Where the search stands.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            steps: self.steps,
            values: self.stack.iter().rev().map(|placement| placement.digit.get()).collect(),
            tried: (self.digits - self.untried).len() as u8,
        }
    }

    /// Goes on from a checkpoint, unless that does not fit the puzzle.
    ///
    /// ```
    /// use solver::classroom::{Search, SudokuPuzzle};
    ///
    /// let puzzle = SudokuPuzzle::from("1..4.4.......1.3".parse::<solver::Puzzle>()?);
    /// let mut search = Search::new(&puzzle);
    /// search.run(5);
    /// let mut resumed = Search::resume(&puzzle, &search.checkpoint()).unwrap();
    /// assert_eq!((resumed.step(), resumed.steps()), (search.step(), 6));
    /// # Ok::<(), solver::PuzzleError>(())
    /// ```
    pub fn resume(puzzle: &SudokuPuzzle, checkpoint: &Checkpoint) -> Option<Self> {
        let mut search = Self::new(puzzle);
        for &value in &checkpoint.values {
            search.untried &= DigitSet::from_iter(Digit::new(value));
            search.step().filter(|step| matches!(step, Step::Push(_)))?;
        }
        // Every other step was one of a push and its pop.
        let undone = checkpoint.steps.checked_sub(search.steps)?;
        if undone % 2 == 1 || usize::from(checkpoint.tried) > search.digits.len() {
            return None;
        }
        search.untried &= search.digits_above(checkpoint.tried);
        search.steps = checkpoint.steps;
        Some(search)
    }
}

#[cfg(test)]
mod tests {
    use grid::Puzzle;
    use reference_solver::Random;

    use super::*;

    #[test]
    fn a_search_resumed_before_any_step_takes_that_step() {
        let mut random = Random::new(2);
        for (size, clues) in [(4, 3), (6, 10), (9, 32), (25, 480)] {
            let puzzle = Puzzle::from_values(random.puzzle(size, clues)).unwrap().into();
            let mut search = Search::new(&puzzle);
            for _ in 0..400 {
                let mut resumed = Search::resume(&puzzle, &search.checkpoint()).unwrap();
                assert_eq!(resumed.step(), search.step());
                assert_eq!((resumed.pops(), resumed.status()), (search.pops(), search.status()));
            }
        }
    }

    #[test]
    fn a_checkpoint_of_another_puzzle_is_refused() {
        let puzzle = "1..4.4.......1.3".parse::<Puzzle>().unwrap().into();
        let resume = |steps, values: &[u8], tried| {
            Search::resume(&puzzle, &Checkpoint { steps, values: values.into(), tried }).is_some()
        };
        assert!(resume(2, &[2, 3], 0));
        for (steps, values, tried) in
            [(2, [2, 2], 0), (2, [2, 0], 0), (1, [2, 3], 0), (3, [2, 3], 0), (2, [2, 3], 99)]
        {
            assert!(!resume(steps, &values, tried), "{steps} {values:?} {tried}");
        }
    }
}
