//! How hard a puzzle is.

use grid::Puzzle;

use super::Analyst;
use crate::board::{Board, Size, with_size};
use crate::patterns::singles;
use crate::{Difficulty, Rating, Stopped};

impl Analyst {
    /// Rates a puzzle that has exactly one solution.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Difficulty, Stopped> {
        Ok(self.rate_up_to(puzzle, Rating::MAX)?.unwrap_or(Difficulty::BEYOND))
    }

    /// Rates a puzzle as [`rate`](Self::rate) does, but answers `None` as soon as it needs a step
    /// above `ceiling`. The lower the ceiling, the quicker that is.
    pub fn rate_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Rating,
    ) -> Result<Option<Difficulty>, Stopped> {
        with_size!(puzzle.shape(), |size| self.rate_board(Board::of_puzzle(size, puzzle)?, ceiling))
    }

    fn rate_board<S: Size>(
        &mut self,
        mut board: Board<S>,
        ceiling: Rating,
    ) -> Result<Option<Difficulty>, Stopped> {
        let mut difficulty = Difficulty { rating: Rating::MIN, hardest: None };
        self.budget.check()?;
        loop {
            singles::place_all_hidden(&mut board, &mut difficulty, ceiling);
            if board.is_full() {
                return Ok(Some(difficulty));
            }
            match self.ladder.rated_step(&board, ceiling, &self.budget)? {
                Some(step) if step.rating <= ceiling => {
                    difficulty.include(step.rating, step.technique);
                    board.apply(&step);
                }
                _ => return Ok((ceiling == Rating::MAX).then_some(Difficulty::BEYOND)),
            }
        }
    }
}
