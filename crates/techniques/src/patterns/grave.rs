//! The bivalue universal grave. A grid in which each empty cell has two candidates, and each digit
//! two places a house, has no solution or several. So if some *extras* are all that keep the grid
//! from that state, one of them is true.

use super::escapes::{self, Consequence};
use crate::board::{Board, Mask, Size, count, digit_at, has_one, has_two, lowest};
use crate::reason::{Escape, Reason};
use crate::{Rating, Step, Technique};

const LARGEST_SET: usize = 6;

pub(crate) fn find<S: Size>(board: &Board<S>) -> Option<Step> {
    let grave = without_extras(board)?;
    let extras_of = |cell| board.digits(cell) & !grave.digits(cell);
    let cells: Vec<usize> = board.cells().filter(|&cell| extras_of(cell) != 0).collect();
    let digits = cells.iter().fold(0, |all, &cell| all | extras_of(cell));

    let (bonus, consequence) = match cells[..] {
        [] => return None,
        [cell] => {
            let victims = board.candidates([cell], !digits).collect();
            (0, Consequence { escape: Escape::OneCell, house: None, victims })
        }
        _ => {
            let same_digit = has_one(digits).then(|| escapes::one_digit(board, &cells, digits));
            let simple = same_digit.filter(|same| !same.victims.is_empty());
            match simple.or_else(|| locked(board, &grave, &cells, digits)) {
                Some(consequence) => (1, consequence),
                None => naked_set(board, &cells, digits)?,
            }
        }
    };
    let extras = cells.iter().flat_map(|&cell| board.candidates([cell], extras_of(cell)));
    let extras: Vec<_> = extras.collect();
    let reason = |escape| Reason::Grave { extras: extras.clone(), escape };
    let rating = Rating::from_tenths(Technique::Bug.least_rating().tenths() + bonus);
    Some(consequence.step(board, Technique::Bug, reason).showing(extras).rated(rating))
}

/// The grave that is left when the extras are taken out, if it is one.
fn without_extras<S: Size>(board: &Board<S>) -> Option<Board<S>> {
    let is_paired = |mask: Mask| mask == 0 || has_two(mask);
    let groups = board.houses().flat_map(|house| (0..board.n()).map(move |digit| (house, digit)));
    let crowded = board.cells_where(|digits| count(digits) > 2);
    let mut grave = board.clone();
    for (house, digit) in groups.clone().filter(|&(h, d)| !is_paired(board.places(h, d))) {
        let places = board.cells_at(house, board.places(house, digit));
        let mut suspects = places.filter(|&cell| crowded.contains(cell));
        let suspect = suspects.next()?;
        if suspects.next().is_none() {
            grave.remove(suspect, digit);
        }
    }
    let is_grave = crowded.iter().all(|cell| has_two(grave.digits(cell)))
        && groups.into_iter().all(|(house, digit)| is_paired(grave.places(house, digit)));
    is_grave.then_some(grave)
}

/// Type 4: two cells are a house's only places for a digit, and one of them holds an extra.
fn locked<S: Size>(
    board: &Board<S>,
    grave: &Board<S>,
    cells: &[usize],
    extras: Mask,
) -> Option<Consequence> {
    let &[a, b] = cells else { return None };
    let house = board.shared_houses(a, b).next()?;
    let common = Some(board.digits(a) & board.digits(b) & !extras).filter(|&c| has_one(c))?;
    let victims = grave.candidates([a, b], !common).collect();
    Some(Consequence {
        escape: Escape::Locked(digit_at(lowest(common))),
        house: Some(house),
        victims,
    })
}

/// Type 3, with its bonus in tenths.
fn naked_set<S: Size>(
    board: &Board<S>,
    cells: &[usize],
    extras: Mask,
) -> Option<(u8, Consequence)> {
    let holds_all = |&house: &usize| cells.iter().all(|&c| board.house_cells(house).contains(c));
    let houses = board.shared_houses(cells[0], cells[1]).filter(holds_all);
    houses.filter(|_| !has_one(extras)).find_map(|house| {
        (2..=LARGEST_SET).find_map(|size| {
            Some((size as u8, escapes::naked_set(board, cells, (extras, 0), house, size)?))
        })
    })
}
