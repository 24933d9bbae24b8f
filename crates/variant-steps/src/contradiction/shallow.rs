//! Shallow contradictions, which end within a few rounds of easy and medium moves.
//!
//! They are the one extreme move of the judge, so seeds rest on them and on [`Search::advance`]. The
//! analyst falls back on them before a trial. So it explains whatever the judge solves, and its other
//! extreme moves are free to change.

use techniques::{Level, Stopped};

use super::{Contradiction, Search};
use crate::bits::ones;
use crate::board::Board;
use crate::context::Cancel;
use crate::ladder::{LADDER, look};
use crate::rulebook::Rulebook;

/// The rounds within which a supposition must break the board.
const ROUNDS: usize = 4;

/// Whether a candidate has a shallow contradiction, on a board with no easy or medium move left.
pub(crate) fn is_refuted(
    book: &Rulebook,
    start: &Board,
    (cell, digit): (usize, usize),
    cancel: &Cancel,
) -> Result<bool, Stopped> {
    Ok(Search { book, start, cancel }.follow(cell, digit, ROUNDS)?.is_some())
}

/// The shortest shallow contradiction of a board on which no direct move is left.
pub(crate) fn find_shallow(
    book: &Rulebook,
    start: &Board,
    cancel: &Cancel,
) -> Result<Option<Contradiction>, Stopped> {
    let (search, mut ended) = (Search { book, start, cancel }, Vec::new());
    for cell in start.open {
        for digit in ones(start.mask(cell)) {
            // With fewer candidates than the judge had, a single may lose its place in the last round.
            ended.extend(search.follow(cell, digit, ROUNDS + 1)?.map(|it| it.sliced(book, start)));
        }
    }
    let Some(line) = ended.into_iter().min_by_key(|line| line.moves.len()) else { return Ok(None) };
    Ok(Some(search.pare(&line)?.unwrap_or(line)))
}

impl Search<'_> {
    /// All the easy and medium moves from a supposition, if so many rounds of them break the board.
    fn follow(
        self,
        cell: usize,
        digit: usize,
        rounds: usize,
    ) -> Result<Option<Contradiction>, Stopped> {
        let mut line = Contradiction { cell, digits: 1 << digit, moves: Vec::new() };
        let mut board = line.suppose(self.book, self.start);
        for _ in 0..rounds {
            if !board.is_broken && !board.changed.is_empty() {
                let rungs = (0..LADDER.len()).filter(|&rung| LADDER[rung].level <= Level::Medium);
                self.advance(&mut line, &mut board, rungs)?;
            }
        }
        Ok(board.is_broken.then_some(line))
    }

    /// Makes all the moves of some rungs that the last round has opened, and gives the work of that.
    pub(super) fn advance(
        self,
        line: &mut Contradiction,
        board: &mut Board,
        rungs: impl Iterator<Item = usize>,
    ) -> Result<u64, Stopped> {
        let mut found = Vec::new();
        let dirty = std::mem::take(&mut board.changed);
        let work = look(self.book, board, dirty, rungs, self.cancel, &mut found)?;
        found.sort_by_key(|deduction| !deduction.is_dead_end());
        for mut deduction in found {
            let is_dead_end = deduction.is_dead_end();
            deduction.cuts.iter_mut().for_each(|cut| cut.1 &= board.mask(cut.0));
            deduction.cuts.retain(|cut| cut.1 != 0);
            // If a single has lost its place in this round, the next round says so.
            deduction.placed.take_if(|node| !board.places[node.digit].contains(node.cell));
            if !board.is_broken && is_dead_end == deduction.is_dead_end() {
                deduction.apply(self.book, board);
                line.moves.push(deduction);
            }
        }
        Ok(work)
    }
}

#[cfg(test)]
mod tests {
    use reference_variants::{KINDS, Maker};

    use super::*;
    use crate::progress::settle;
    use crate::{Judge, Position, Progress, wording};

    #[test]
    fn the_fallback_alone_explains_what_the_judge_solves() {
        let (mut maker, cancel, mut steps) = (Maker::new(9), Cancel::default(), 0);
        for &kind in KINDS.iter().step_by(4) {
            let (mut puzzle, solution) = maker.solved(8, &[kind; 3]);
            let (book, mut givens) = (Rulebook::new(&puzzle), solution.clone());
            for cell in (0..64).map(|at| at * 27 % 64) {
                givens[cell] = 0;
                let mut progress = Progress::new(&book, &givens);
                if !Judge::new().solve(&mut progress, Level::Extreme).unwrap() {
                    givens[cell] = solution[cell];
                }
            }
            for (cell, &value) in puzzle.size().cells().zip(&givens) {
                puzzle.set_given(cell, rules::Digit::new(value)).unwrap();
            }
            let mut position = Position::new(&puzzle);
            loop {
                position.board = settle(&book, position.board, Level::Expert, &cancel).unwrap();
                if position.board.open.is_empty() {
                    break;
                }
                let found = find_shallow(&book, &position.board, &cancel).unwrap();
                let line = found.unwrap_or_else(|| panic!("{puzzle:?} takes a trial"));
                assert_ne!(line.digits, 1 << (solution[line.cell] - 1));
                position.apply(&wording::contradiction(&position, &line));
                steps += 1;
            }
        }
        assert!(steps >= 10, "only {steps} contradictions were needed");
    }
}
