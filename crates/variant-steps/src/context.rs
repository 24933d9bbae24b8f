//! Where the moves work: they read the board, and hand in what they find.

use std::fmt;
use std::sync::Arc;

use techniques::Stopped;

use crate::bits::{Cells, Mask};
use crate::board::Board;
use crate::deduction::{Cuts, Deduction, Node, Why};
use crate::rulebook::{Rule, Rulebook};

/// Says whether to give up.
#[derive(Clone, Default)]
pub(crate) struct Cancel(pub Option<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Cancel {
    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        let is_cancelled = self.0.as_ref().is_some_and(|is_cancelled| is_cancelled());
        if is_cancelled { Err(Stopped::Cancelled) } else { Ok(()) }
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Cancel")
    }
}

pub(crate) struct Context<'a> {
    pub book: &'a Rulebook,
    pub board: &'a mut Board,
    /// The cells that have changed since the move last looked. It may skip what touches none.
    pub dirty: Cells,
    pub rung: usize,
    /// If there is a list, deductions go there and the board stays as it is. If not, each is applied
    /// at once.
    pub found: Option<&'a mut Vec<Deduction>>,
    /// About how many fillings and cases the moves have had to go through for that list.
    pub work: u64,
    cancel: &'a Cancel,
    is_cancelled: bool,
    cuts: Cuts,
}

impl<'a> Context<'a> {
    pub fn new(book: &'a Rulebook, board: &'a mut Board, cancel: &'a Cancel) -> Self {
        let (dirty, cuts) = (book.cells, Cuts::new());
        Self {
            book,
            board,
            dirty,
            rung: 0,
            found: None,
            work: 0,
            cancel,
            is_cancelled: false,
            cuts,
        }
    }

    /// Polls the callback. A move whose items can be slow asks before each.
    #[inline]
    pub fn should_stop(&mut self) -> bool {
        self.is_cancelled = self.is_cancelled || self.cancel.check().is_err();
        self.is_cancelled || self.board.is_broken
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_cancelled { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    /// Notes candidates for the next [`conclude`](Self::conclude) to remove.
    #[inline]
    pub fn cut(&mut self, cell: usize, digits: Mask) {
        let digits = digits & self.board.mask(cell);
        if digits != 0 {
            match self.cuts.iter_mut().find(|cut| cut.0 == cell) {
                Some(cut) => cut.1 |= digits,
                None => self.cuts.push((cell, digits)),
            }
        }
    }

    /// Hands in the cuts so far, if there are any.
    #[inline]
    pub fn conclude(&mut self, why: Why) {
        if !self.cuts.is_empty() {
            self.hand_in(why, None);
        }
    }

    /// Concludes that the cells of a rule hold no more than these.
    #[inline]
    pub fn keep(&mut self, rule: &Rule, kept: &[Mask], why: Why) {
        if kept.contains(&0) {
            return self.fail(why);
        }
        rule.cells.iter().zip(kept).for_each(|(&cell, kept)| self.cut(cell, !kept));
        self.conclude(why);
    }

    #[inline]
    pub fn place(&mut self, node: Node, why: Why) {
        match self.found {
            Some(_) => self.hand_in(why, Some(node)),
            None => self.board.place(self.book, node.cell, node.digit),
        }
    }

    /// Concludes that the position has no solution.
    pub fn fail(&mut self, why: Why) {
        self.cuts.clear();
        self.hand_in(why, None);
    }

    fn hand_in(&mut self, why: Why, placed: Option<Node>) {
        let cuts = std::mem::take(&mut self.cuts);
        let deduction = Deduction { rung: self.rung, why, placed, cuts };
        match &mut self.found {
            Some(found) => found.push(deduction),
            None => deduction.apply(self.book, self.board),
        }
    }
}
