//! The quick answer to "which level solves it", with no wording.

use std::sync::Arc;

use rules::Cell;
use techniques::{Level, Stopped};

use crate::bits::ones;
use crate::board::Board;
use crate::context::Cancel;
use crate::contradiction::is_refuted;
use crate::progress::Progress;

/// What the test of one supposition counts as, for each row of the grid.
const SUPPOSITION_WORK: u64 = 5;

/// Makes the moves up to a level, all at once, for a program that makes puzzles.
///
/// Where they end does not depend on their order, and more givens never make a puzzle harder. A
/// puzzle that they solve has exactly one solution, and the lowest level that solves it is the one
/// that [`Analyst::rate`](crate::Analyst::rate) gives. Its only extreme move is a contradiction within
/// four rounds of easy and medium moves, so the analyst explains more than it solves.
///
/// ```
/// use variant_steps::{Grid, Judge, Level, Progress, Rulebook, Variant};
///
/// let givens: Grid = "1.3..4.22.4..3.1".parse()?;
/// let book = Rulebook::new(&Variant::from(givens.clone()));
/// let mut progress = Progress::new(&book, &givens.values());
/// assert_eq!(Judge::new().level(&mut progress, Level::Hard)?, Some(Level::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Judge {
    cancel: Cancel,
    work: u64,
}

impl Judge {
    /// A judge that is never cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// While this gives `true`, calls end with [`Stopped::Cancelled`]. It is called often, so it
    /// should be quick.
    pub fn set_cancel_callback(&mut self, callback: Option<Arc<dyn Fn() -> bool + Send + Sync>>) {
        self.cancel = Cancel(callback);
    }

    /// The work of all calls so far. It is the same on every machine, and a unit is of the order of
    /// a microsecond.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Makes the moves up to a level until none is left, and says whether that solves the puzzle.
    pub fn solve(&mut self, progress: &mut Progress, level: Level) -> Result<bool, Stopped> {
        self.run(progress, level, |_| false)?;
        Ok(progress.board.open.is_empty() && !progress.is_broken())
    }

    /// As [`solve`](Self::solve), but it stops once a cell is filled, and says whether it is.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn fill(
        &mut self,
        progress: &mut Progress,
        level: Level,
        cell: Cell,
    ) -> Result<bool, Stopped> {
        let cell = progress.book.size.index_of(cell);
        self.run(progress, level, |board| !board.open.contains(cell))?;
        Ok(!progress.board.open.contains(cell) && !progress.is_broken())
    }

    /// The lowest level that solves the puzzle from here, unless that is above the ceiling.
    pub fn level(
        &mut self,
        progress: &mut Progress,
        ceiling: Level,
    ) -> Result<Option<Level>, Stopped> {
        for &level in Level::ALL.iter().filter(|&&level| level <= ceiling) {
            if self.solve(progress, level)? {
                return Ok(Some(level));
            }
        }
        Ok(None)
    }

    fn run(
        &mut self,
        progress: &mut Progress,
        level: Level,
        is_enough: impl Fn(&Board) -> bool,
    ) -> Result<(), Stopped> {
        loop {
            progress.climb(level, &is_enough, &self.cancel, &mut self.work)?;
            if level < Level::Extreme || is_enough(&progress.board) || !self.refute(progress)? {
                return Ok(());
            }
        }
    }

    /// Tries each candidate once for a shallow contradiction, and says whether any had one.
    fn refute(&mut self, progress: &mut Progress) -> Result<bool, Stopped> {
        let (book, mut has_found) = (progress.book, false);
        for cell in progress.board.open {
            for digit in ones(progress.board.mask(cell)) {
                let board = &mut progress.board;
                if board.is_broken || !board.places[digit].contains(cell) {
                    continue;
                }
                self.work += SUPPOSITION_WORK * book.size.get() as u64;
                if is_refuted(book, board, (cell, digit), &self.cancel)? {
                    board.remove(cell, 1 << digit);
                    progress.climb(Level::Medium, |_| false, &self.cancel, &mut self.work)?;
                    has_found = true;
                }
            }
        }
        Ok(has_found)
    }
}
