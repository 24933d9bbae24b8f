//! A cell with one candidate, or a digit with one place.

use std::ops::Range;

use crate::board::{Board, Size, has_one, lowest};
use crate::reason::Reason;
use crate::{Difficulty, Rating, Step, Technique};

const IN_BOX: Rating = Technique::HiddenSingle.least_rating();
const IN_LINE: Rating = *Technique::HiddenSingle.ratings().end();

pub(crate) fn full_house<S: Size>(board: &Board<S>) -> Option<Step> {
    let (house, cell, digit) = board.houses().find_map(|house| last_cell(board, house))?;
    Some(single(board, Technique::FullHouse, cell, digit).within([board.house(house)]))
}

pub(crate) fn hidden<S: Size>(board: &Board<S>) -> Option<Step> {
    board.houses().find_map(|house| {
        let digit = (0..board.n()).find(|&digit| has_one(board.places(house, digit)))?;
        let cell = board.cell_at(house, lowest(board.places(house, digit)));
        let step = single(board, Technique::HiddenSingle, cell, digit);
        let rating = if board.boxes().contains(&house) { IN_BOX } else { IN_LINE };
        Some(step.rated(rating).within([board.house(house)]))
    })
}

pub(crate) fn naked<S: Size>(board: &Board<S>) -> Option<Step> {
    let mut cells = board.boxes().flat_map(|house| board.cells_at(house, board.empty(house)));
    let cell = cells.find(|&cell| has_one(board.digits(cell)))?;
    Some(single(board, Technique::NakedSingle, cell, lowest(board.digits(cell))))
}

fn single<S: Size>(board: &Board<S>, technique: Technique, cell: usize, digit: usize) -> Step {
    let candidate = board.candidate(cell, digit);
    Step::new(technique, Reason::Single).showing([candidate]).placing(candidate)
}

#[inline]
fn last_cell<S: Size>(board: &Board<S>, house: usize) -> Option<(usize, usize, usize)> {
    let empty = Some(board.empty(house)).filter(|&empty| has_one(empty))?;
    let cell = board.cell_at(house, lowest(empty));
    has_one(board.digits(cell)).then(|| (house, cell, lowest(board.digits(cell))))
}

/// Places full houses and hidden singles up to `ceiling` until none is left, and raises
/// `difficulty` to the hardest kind that was needed.
///
/// A single stays one until it is placed. So sweeping up all those of a kind ends in the same grid
/// as taking them one at a time, and a harder kind is needed exactly when the easier ones run dry.
pub(crate) fn place_all_hidden<S: Size>(
    board: &mut Board<S>,
    difficulty: &mut Difficulty,
    ceiling: Rating,
) {
    let full_house = Technique::FullHouse.least_rating();
    if difficulty.rating < IN_BOX && full_house <= ceiling {
        while sweep_full_houses(board) {
            difficulty.include(full_house, Technique::FullHouse);
        }
    }
    if difficulty.rating < IN_LINE && IN_BOX <= ceiling {
        while !board.is_full() && (sweep(board, board.boxes()) || sweep_full_houses(board)) {
            difficulty.include(IN_BOX, Technique::HiddenSingle);
        }
    }
    if IN_LINE <= ceiling && place_all_hidden_in_any_order(board) {
        difficulty.include(IN_LINE, Technique::HiddenSingle);
    }
}

/// Places hidden singles until none is left. Says whether there was any.
pub(crate) fn place_all_hidden_in_any_order<S: Size>(board: &mut Board<S>) -> bool {
    let mut has_placed = false;
    while !board.is_full() && sweep(board, board.houses()) {
        has_placed = true;
    }
    has_placed
}

fn sweep_full_houses<S: Size>(board: &mut Board<S>) -> bool {
    let mut has_placed = false;
    for house in board.houses() {
        if let Some((_, cell, digit)) = last_cell(board, house) {
            board.place(cell, digit);
            has_placed = true;
        }
    }
    has_placed
}

fn sweep<S: Size>(board: &mut Board<S>, houses: Range<usize>) -> bool {
    let mut has_placed = false;
    for house in houses {
        for digit in 0..board.n() {
            let places = board.places(house, digit);
            if has_one(places) {
                board.place(board.cell_at(house, lowest(places)), digit);
                has_placed = true;
            }
        }
    }
    has_placed
}
