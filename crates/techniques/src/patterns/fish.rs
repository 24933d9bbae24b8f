//! X-wing, swordfish and jellyfish: some parallel lines have a digit on as many crossing lines.
//! In a finned fish they also have it in one box, and only that box is affected.

use std::ops::ControlFlow::{self, Break, Continue};

use super::subsets::each_locked;
use crate::board::{Board, Mask, Size, combinations, count, has_several, ones};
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

/// A finned X-wing or swordfish. A base line may have a single place on the cover lines.
pub(crate) fn find_finned<S: Size>(board: &Board<S>, size: usize) -> Option<Step> {
    let limit = size + board.shape().box_columns();
    directions(board).into_iter().find_map(|(base, cover)| {
        (0..board.n()).find_map(|digit| {
            let places = |line| board.places(base + line, digit);
            let lines = board.mask_where(|line| has_several(places(line)));
            let found = combinations(lines, size, (0, limit), &places, &mut |mask, _| {
                let base = Lines { first: base, mask };
                let step =
                    board.boxes().find_map(|house| with_fin_in(board, digit, base, cover, house));
                step.map_or(Continue(()), Break)
            });
            found.break_value()
        })
    })
}

fn with_fin_in<S: Size>(
    board: &Board<S>,
    digit: usize,
    base: Lines,
    first_cover: usize,
    fin_box: usize,
) -> Option<Step> {
    let (mut inside, mut outside) = (0, 0);
    for line in base.houses() {
        let crossing = board.crossings(line).iter().find(|crossing| crossing.other == fin_box);
        let in_box = crossing.map_or(0, |crossing| crossing.here);
        inside |= board.places(line, digit) & in_box;
        outside |= board.places(line, digit) & !in_box;
    }
    let size = count(base.mask);
    let spare = size.checked_sub(count(outside))?;
    let found = combinations(inside & !outside, spare, (0, 0), &|_| 0, &mut |more, _| {
        let cover = Lines { first: first_cover, mask: outside | more };
        let fish = Fish { digit, base, cover };
        let victims = fish.victims(board).filter(|&cell| board.house_cells(fin_box).contains(cell));
        let victims: Vec<_> = board.candidates(victims, 1 << digit).collect();
        if victims.is_empty()
            || base.houses().any(|line| board.places(line, digit) & cover.mask == 0)
        {
            return Continue(());
        }
        let fins = board.candidates(base.cells(board, board.all() & !cover.mask), 1 << digit);
        let fins: Vec<_> = fins.map(|fin| fin.cell).collect();
        if fins.is_empty() {
            return Continue(());
        }
        let technique = if size == 2 { Technique::FinnedXWing } else { Technique::FinnedSwordfish };
        let reason = Reason::FinnedFish { fins, fin_box: board.house(fin_box) };
        Break(fish.outline(board, technique, reason).removing(victims))
    });
    found.break_value()
}
