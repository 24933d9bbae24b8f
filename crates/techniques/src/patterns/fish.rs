//! X-wing, swordfish and jellyfish: some parallel lines have a digit on as many crossing lines.

use std::ops::ControlFlow::{self, Break, Continue};

use super::subsets::each_locked;
use crate::board::{Board, Mask, Size, count, ones};
use crate::reason::Reason;
use crate::{Step, Technique};

/// Some parallel lines: the first house of their direction, and offsets from it.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    pub first: usize,
    pub mask: Mask,
}

impl Lines {
    pub fn houses(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.mask).map(move |line| self.first + line)
    }

    /// The cells at some positions of each line.
    pub fn cells<S: Size>(self, board: &Board<S>, positions: Mask) -> impl Iterator<Item = usize> {
        self.houses().flat_map(move |house| board.cells_at(house, positions))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Fish {
    pub digit: usize,
    pub base: Lines,
    pub cover: Lines,
}

impl Fish {
    /// The cells of the cover lines that are outside the base and have the digit.
    pub fn victims<S: Size>(self, board: &Board<S>) -> impl Iterator<Item = usize> {
        self.cover.houses().flat_map(move |house| {
            board.cells_at(house, board.places(house, self.digit) & !self.base.mask)
        })
    }

    pub fn step<S: Size>(self, board: &Board<S>) -> Step {
        let techniques = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
        self.outline(board, techniques[count(self.base.mask) - 2], Reason::Fish)
            .removing(board.candidates(self.victims(board), 1 << self.digit))
    }

    fn outline<S: Size>(self, board: &Board<S>, technique: Technique, reason: Reason) -> Step {
        Step::new(technique, reason)
            .showing(board.candidates(self.base.cells(board, board.all()), 1 << self.digit))
            .within(self.base.houses().chain(self.cover.houses()).map(|house| board.house(house)))
    }
}

/// The first house of the base lines and of the cover lines, for columns and then for rows.
pub(crate) fn directions<S: Size>(board: &Board<S>) -> [(usize, usize); 2] {
    let (columns, rows) = (board.columns().start, board.rows().start);
    [(columns, rows), (rows, columns)]
}

/// Visits the fish that remove something, by base lines and then by digit.
pub(crate) fn each<S: Size, B>(
    board: &Board<S>,
    size: usize,
    mut visit: impl FnMut(Fish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for (base, cover) in directions(board) {
        let mut found = Vec::new();
        for digit in 0..board.n() {
            let places = |line| board.places(base + line, digit);
            let _ = each_locked::<S, ()>(board, size, places, |lines, crossing| {
                let base = Lines { first: base, mask: lines };
                let fish = Fish { digit, base, cover: Lines { first: cover, mask: crossing } };
                let unplaced = || count(board.mask_where(|line| places(line) != 0));
                if fish.victims(board).next().is_some() && unplaced() >= 2 * size {
                    found.push(fish);
                }
                Continue(())
            });
        }
        found.sort_by_key(|fish| fish.base.mask);
        found.into_iter().try_for_each(&mut visit)?;
    }
    Continue(())
}

pub(crate) fn find<S: Size>(board: &Board<S>, size: usize) -> Option<Step> {
    each(board, size, |fish| Break(fish.step(board))).break_value()
}
