//! The contradictions that a solve can do without.
//!
//! Each is left out in turn, from the last to the first. It is a detour if the later ones can still
//! be shown without it, and the other moves then finish the puzzle.

use techniques::{Level, Repertoire, Stopped};

use crate::board::Board;
use crate::classic::{CHAINS, Classic, PATTERNS};
use crate::context::Cancel;
use crate::contradiction::{self, Contradiction, MOST_MOVES};
use crate::progress::settle;
use crate::step::Basis;
use crate::{Position, Step};

/// The moves by which a contradiction may grow for the sake of leaving out others.
const MORE_MOVES: usize = 2;
/// The most later contradictions within which a solve must make up for one that is left out.
const MOST_AHEAD: usize = 24;

/// Some contradictions to make, in order, wherever a solve has no simpler step.
pub(crate) struct Route<'a> {
    /// The next one is last. Each has a board from which it and the later ones solve the puzzle.
    lines: Vec<(&'a Contradiction, Board)>,
    /// The most moves of any.
    longest: usize,
    cancel: &'a Cancel,
}

impl<'a> Route<'a> {
    /// The contradictions among some steps that are no detours. The steps solve the puzzle, and none
    /// is harder than a contradiction.
    pub fn of(
        start: &Position,
        steps: &'a [Step],
        repertoire: Repertoire,
        cancel: &'a Cancel,
    ) -> Result<Self, Stopped> {
        let (mut position, mut all) = (start.clone(), Vec::new());
        for step in steps {
            if let Basis::Contradiction(line) = step.basis.as_ref() {
                all.push((position.clone(), line));
            }
            position.apply(step);
        }
        let longest =
            all.iter().map(|(_, line)| line.moves.len()).max().unwrap_or(0).min(MOST_MOVES);
        let mut route = Self { lines: Vec::new(), longest, cancel };
        for (before, line) in all.into_iter().rev() {
            if !route.solves(before.clone(), repertoire)? {
                route.lines.push((line, before.board));
            }
        }
        Ok(route)
    }

    /// Takes the next one that still has something to remove, if it can be shown in a position.
    pub fn take(&mut self, position: &Position) -> Result<Option<Contradiction>, Stopped> {
        while let Some((line, _)) = self.lines.pop() {
            if is_open(line, position) {
                return self.show(line, position);
            }
        }
        Ok(None)
    }

    fn show(
        &self,
        line: &Contradiction,
        position: &Position,
    ) -> Result<Option<Contradiction>, Stopped> {
        let most_moves = self.longest.min(line.moves.len() + MORE_MOVES);
        contradiction::find_like(&position.book, &position.board, line, most_moves, self.cancel)
    }

    /// Whether it leads to the solution from a position that has no simpler step. Only the board of
    /// that is kept up to date.
    fn solves(&self, mut position: Position, repertoire: Repertoire) -> Result<bool, Stopped> {
        let mut lines = self.lines.iter().rev().enumerate().peekable();
        // The slow moves are only made where the quick ones are not enough.
        let mut is_exhausted = true;
        while !position.board.open.is_empty() {
            while lines.next_if(|(_, (line, _))| !is_open(line, &position)).is_some() {}
            let shown = match lines.peek() {
                Some((_, (_, enough))) if position.board.is_within(enough) => break,
                Some((MOST_AHEAD.., _)) => return Ok(false),
                Some((_, (line, _))) => self.show(line, &position)?,
                None => None,
            };
            let mut level = Level::Hard;
            position.board = position.board.quiet();
            if let Some(line) = shown {
                position.board.remove(line.cell, line.digits);
            } else if !is_exhausted {
                (position.board.changed, level) = (position.book.cells, Level::Expert);
            } else {
                let mut classic = Classic::new(&position, repertoire, self.cancel);
                let Some(step) = classic.first_step(&[PATTERNS, CHAINS])? else { return Ok(false) };
                position.apply(&step);
            }
            position.board = settle(&position.book, position.board, level, self.cancel)?;
            is_exhausted = level == Level::Expert;
        }
        Ok(true)
    }
}

/// Whether a contradiction has a candidate left to remove.
fn is_open(line: &Contradiction, position: &Position) -> bool {
    position.board.mask(line.cell) & line.digits != 0
}
