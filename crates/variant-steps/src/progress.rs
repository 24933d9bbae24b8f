//! The moves of the ladder, made all at once and with no wording.

use rules::{Cell, Digit, DigitSet};
use techniques::{Level, Stopped};

use crate::bits::{Cells, set_of};
use crate::board::Board;
use crate::context::{Cancel, Context};
use crate::ladder::LADDER;
use crate::rulebook::Rulebook;

/// How far the moves have come in a puzzle. It is cheap to clone, and the [`Judge`](crate::Judge) goes on from
/// where it left off, also after more digits are [placed](Self::place).
#[derive(Clone, Debug)]
pub struct Progress<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) board: Board,
    /// For each rung, the changed cells that the one below has seen and it has not.
    unseen: [Cells; LADDER.len() + 1],
}

impl<'a> Progress<'a> {
    /// The start of a puzzle with these givens, row by row. Zero is an empty cell, and so are the
    /// cells after the last value.
    ///
    /// # Panics
    /// If there are more values than cells, or one is too large.
    pub fn new(book: &'a Rulebook, givens: &[u8]) -> Self {
        let fits = |&value: &u8| usize::from(value) <= book.size.get();
        assert!(
            givens.len() <= book.size.cell_count() && givens.iter().all(fits),
            "the givens belong to another grid"
        );
        Self { book, board: Board::new(book, givens), unseen: [Cells::NONE; LADDER.len() + 1] }
    }

    /// Fills a cell. A digit that is no candidate there [breaks](Self::is_broken) the puzzle.
    ///
    /// # Panics
    /// If the cell or the digit is outside the grid.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        assert!(self.book.size.digits().contains(digit), "the digit is too large for the grid");
        self.board.place(self.book, self.book.size.index_of(cell), digit.index());
    }

    /// The digits that a cell may still hold. A filled cell has just its own.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        set_of(self.board.mask(self.book.size.index_of(cell)))
    }

    /// The cells that are not filled yet, row by row.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let book = self.book;
        self.board.open.iter().map(move |cell| book.cell(cell))
    }

    /// Whether the puzzle has turned out to have no solution.
    pub fn is_broken(&self) -> bool {
        self.board.is_broken
    }

    /// Makes the moves of the ladder, which ends at expert, and adds what they cost to `work`.
    pub(crate) fn climb(
        &mut self,
        level: Level,
        is_enough: impl Fn(&Board) -> bool,
        cancel: &Cancel,
        work: &mut u64,
    ) -> Result<(), Stopped> {
        cancel.check()?;
        let Self { book, board, unseen } = self;
        let mut context = Context::new(book, board, cancel);
        let mut at = 0;
        while !context.board.is_broken && !is_enough(context.board) {
            if !context.board.changed.is_empty() {
                unseen[0] |= std::mem::take(&mut context.board.changed);
                at = 0;
            }
            // The easy moves find any rule that a full grid breaks.
            let top = if context.board.open.is_empty() { Level::Easy } else { level };
            let Some(rung) = LADDER.get(at).filter(|rung| rung.level <= top) else { break };
            if !unseen[at].is_empty() {
                context.dirty = unseen[at];
                (rung.run)(&mut context);
                context.check()?;
                unseen[at] = Cells::NONE;
                unseen[at + 1] |= context.dirty;
                *work += [1, 3, 15, 60][rung.level as usize];
            }
            at += 1;
        }
        Ok(())
    }
}

/// Makes the moves up to a level, expert at most, that the changed cells of a board open.
pub(crate) fn settle(
    book: &Rulebook,
    board: Board,
    level: Level,
    cancel: &Cancel,
) -> Result<Board, Stopped> {
    let mut progress = Progress { book, board, unseen: [Cells::NONE; LADDER.len() + 1] };
    progress.climb(level, |_| false, cancel, &mut 0)?;
    Ok(progress.board)
}
