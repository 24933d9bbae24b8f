//! The bivalue universal grave, or BUG. A grid in which each empty cell has two candidates, and each
//! digit two places a house, has no solution or several. So if some extras are all that keep the
//! grid from that state, one of them is true.

use std::ops::ControlFlow::{self, Continue};

use grid::DigitSet;

use super::escapes::{Consequence, Extras};
use crate::board::{Board, Mask, Size, has_one, has_two};
use crate::step::reason::{Escape, Reason};
use crate::survey::PencilMarks;
use crate::{Candidate, Rating, Step, Technique};

const LARGEST_SUBSET: usize = 6;

/// The steps of type 1, 2, 4 and 3, in that order.
pub(crate) fn steps<S: Size, B>(
    board: &Board<S>,
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(bug) = without_extras(board) else { return Continue(()) };
    let (marks, bug) = (&PencilMarks::new(board.clone()), &PencilMarks::new(bug));
    let extras_of = |cell| marks.candidates([cell], marks.digits(cell) - bug.digits(cell));
    let listed: Vec<Candidate> = marks.empty_cells().iter().flat_map(extras_of).collect();
    let extras = Extras::of(marks, &listed);
    let mut offer = |tenths: usize, consequence: Consequence| {
        if consequence.victims.is_empty() {
            return Continue(());
        }
        let reason = |escape| Reason::Bug { extras: listed.clone(), escape };
        let rating = Rating::from_tenths(Technique::Bug.least_rating().tenths() + tenths as u8);
        let step = consequence.step(marks, Technique::Bug, reason);
        offer(step.showing(listed.iter().copied()).rated(rating))
    };

    if let Some(consequence) = extras.one_cell() {
        return offer(0, consequence);
    }
    extras.one_digit().into_iter().chain(locked(extras, bug)).try_for_each(|c| offer(1, c))?;
    for house in extras.houses().filter(|_| extras.digits.len() > 1) {
        for size in 2..=LARGEST_SUBSET {
            extras.naked_subsets((house, size), DigitSet::EMPTY, |subset| offer(size, subset))?;
        }
    }
    Continue(())
}

/// The BUG that is left when the extras are taken out, if it is one.
fn without_extras<'a, S: Size>(board: &Board<'a, S>) -> Option<Board<'a, S>> {
    let is_paired = |mask: Mask| mask == 0 || has_two(mask);
    let is_crowded = |digits: DigitSet| digits.len() > 2;
    let mut bug = board.clone();
    for house in board.each(board.houses()) {
        let crowded = house.positions_where(is_crowded);
        for digit in house.digits_where(|places| !is_paired(places)) {
            let suspects = house.places(digit) & crowded;
            if suspects == 0 {
                return None;
            } else if has_one(suspects) {
                bug.remove(board.index(house.candidate(suspects, digit).cell), digit.index());
            }
        }
    }
    let is_bug = bug.each(bug.houses()).all(|house| {
        house.positions_where(|digits| digits.len() == 2) == house.empty()
            && house.digits_where(is_paired) == house.all_digits()
    });
    is_bug.then_some(bug)
}

/// Type 4: two cells are a house's only places for a digit, and one of them holds an extra.
fn locked<S: Size>(extras: Extras<S>, bug: &PencilMarks<S>) -> Option<Consequence> {
    let [a, b] = Vec::from_iter(extras.cells)[..] else { return None };
    let house = extras.houses().next()?;
    let digit = ((bug.digits(a) & bug.digits(b)) - extras.digits).single()?;
    let victims = bug.candidates([a, b], bug.digits_in([a, b]) - digit.into()).collect();
    Some(Consequence { escape: Escape::Locked(digit), houses: vec![house], victims })
}
