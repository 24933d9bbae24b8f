//! X-wing, swordfish and jellyfish: some parallel lines have a digit on as many crossing lines.
//!
//! The rating and the forcing chains search these too, so they go by numbers on the board.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Board, Mask, Size, count, ones};
use crate::patterns::subsets::each_locked;
use crate::step::reason::Reason;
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
pub(crate) struct BasicFish {
    pub digit: usize,
    pub base: Lines,
    pub cover: Lines,
}

impl BasicFish {
    /// The cells of the cover lines that are outside the base and have the digit.
    pub fn victims<S: Size>(self, board: &Board<S>) -> impl Iterator<Item = usize> {
        self.cover.houses().flat_map(move |house| {
            board.cells_at(house, board.places(house, self.digit) & !self.base.mask)
        })
    }

    pub fn step<S: Size>(self, board: &Board<S>) -> Step {
        let technique = match count(self.base.mask) {
            2 => Technique::XWing,
            3 => Technique::Swordfish,
            4 => Technique::Jellyfish,
            _ => Technique::LargeFish,
        };
        Step::new(technique, Reason::Fish)
            .showing(board.candidates(self.base.cells(board, board.all()), 1 << self.digit))
            .within(self.base.houses().chain(self.cover.houses()).map(|house| board.house(house)))
            .removing(board.candidates(self.victims(board), 1 << self.digit))
    }

    /// Whether the other lines that lack the digit form a smaller fish, which removes the same.
    fn has_smaller_complement<S: Size>(self, board: &Board<S>) -> bool {
        let lacking =
            board.mask_where(|line| board.places(self.base.first + line, self.digit) != 0);
        count(lacking) < 2 * count(self.base.mask)
    }
}

/// The first house of the base lines and of the cover lines, for columns and then for rows.
fn directions<S: Size>(board: &Board<S>) -> [(usize, usize); 2] {
    let (columns, rows) = (board.columns().start, board.rows().start);
    [(columns, rows), (rows, columns)]
}

/// Visits the fish that remove something, by base lines and then by digit.
pub(crate) fn every<S: Size, B>(
    board: &Board<S>,
    size: usize,
    mut visit: impl FnMut(BasicFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for (base, cover) in directions(board) {
        let mut found = Vec::new();
        for digit in 0..board.n() {
            let places = |line| board.places(base + line, digit);
            let _ = each_locked::<S, ()>(board, size, places, |lines, crossing| {
                let base = Lines { first: base, mask: lines };
                let fish = BasicFish { digit, base, cover: Lines { first: cover, mask: crossing } };
                if fish.victims(board).next().is_some() {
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

/// Visits those of [`every`] fish that the rating scale counts.
pub(crate) fn each<S: Size, B>(
    board: &Board<S>,
    size: usize,
    mut visit: impl FnMut(BasicFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    every(
        board,
        size,
        |fish| if fish.has_smaller_complement(board) { Continue(()) } else { visit(fish) },
    )
}

pub(crate) fn find<S: Size>(board: &Board<S>, size: usize) -> Option<Step> {
    each(board, size, |fish| Break(fish.step(board))).break_value()
}
