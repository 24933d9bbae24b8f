//! A cell with one candidate, or a digit with one place.

use std::ops::Range;

use grid::{Cell, DigitSet, Puzzle};

use crate::board::{Board, Size, has_one, lowest};
use crate::step::reason::Reason;
use crate::{Candidate, Difficulty, Rating, Step, Technique};

const IN_BOX: Rating = Technique::HiddenSingle.least_rating();
const IN_LINE: Rating = *Technique::HiddenSingle.ratings().end();

pub(crate) fn full_houses<S: Size>(board: &Board<S>) -> impl Iterator<Item = Step> {
    board.each(board.houses()).filter(|house| has_one(house.empty())).filter_map(|house| {
        let last = house.candidates(house.empty(), house.all_digits()).next()?;
        Some(single(Technique::FullHouse, Reason::FullHouse, last).within([house.house()]))
    })
}

/// Those in boxes come first.
pub(crate) fn hidden<S: Size>(board: &Board<S>) -> impl Iterator<Item = Step> {
    board.each(board.houses()).flat_map(|house| {
        house.digits_where(has_one).iter().map(move |digit| {
            let reason = Reason::HiddenSingle { blockers: Vec::new(), cleared: Vec::new() };
            single(Technique::HiddenSingle, reason, house.candidate(house.places(digit), digit))
                .rated(if house.is_box() { IN_BOX } else { IN_LINE })
                .within([house.house()])
        })
    })
}

pub(crate) fn naked<S: Size>(board: &Board<S>) -> impl Iterator<Item = Step> {
    let lone = board.each(board.boxes()).flat_map(|house| {
        house.candidates(house.positions_where(|digits| has_one(digits.bits())), house.all_digits())
    });
    lone.map(|candidate| {
        let reason = Reason::NakedSingle { seen: DigitSet::EMPTY, cleared: DigitSet::EMPTY };
        single(Technique::NakedSingle, reason, candidate)
    })
}

/// A single of any kind.
pub(crate) fn first<S: Size>(board: &Board<S>) -> Option<Step> {
    hidden(board).chain(naked(board)).next()
}

fn single(technique: Technique, reason: Reason, candidate: Candidate) -> Step {
    Step::new(technique, reason).showing([candidate]).placing(candidate)
}

/// Fills in which placed digits rule out a single's alternatives. Only an explanation needs that,
/// and a board does not know it.
pub(crate) fn name_witnesses(step: &mut Step, digits: &Puzzle) {
    let [Candidate { cell, digit }] = step.placements[..] else { return };
    let shape = digits.shape();
    match &mut step.reason {
        Reason::NakedSingle { seen, cleared } => {
            *seen = shape.digits() - digits.candidates(cell);
            *cleared = digits.candidates(cell) - digit.into();
        }
        Reason::HiddenSingle { blockers, cleared } => {
            let is_rival = |&other: &Cell| other != cell && digits.get(other).is_none();
            cleared.extend(shape.cells_of(step.houses[0]).filter(is_rival));
            let holders = digits.givens().filter(|given| given.1 == digit).map(|given| given.0);
            let holders: Vec<Cell> = holders.collect();
            let reach = |holder: Cell, open: &[Cell]| {
                open.iter().filter(|&&other| shape.sees(holder, other)).count()
            };
            // The farthest reach first, so that few need naming.
            while let Some(&best) = holders.iter().max_by_key(|&&holder| reach(holder, cleared))
                && reach(best, cleared) > 0
            {
                blockers.push(best);
                cleared.retain(|&other| !shape.sees(best, other));
            }
            blockers.sort_unstable();
        }
        _ => {}
    }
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
        if !has_one(board.empty(house)) {
            continue;
        }
        let cell = board.cell_at(house, lowest(board.empty(house)));
        if has_one(board.digits(cell)) {
            board.place(cell, lowest(board.digits(cell)));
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
