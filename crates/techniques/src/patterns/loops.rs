//! Unique rectangles and loops. If the cells of such a loop held only two digits, those could swap
//! places and give a second solution. So one of the loop's other candidates, its *extras*, is true.

use std::ops::ControlFlow::Continue;

use grid::DigitSet;

use super::escapes::{self, Consequence};
use crate::board::{
    Board, Cells, Mask, Size, combinations, count, digit_at, has_one, has_two, lowest, ones,
};
use crate::budget::Budget;
use crate::reason::{Escape, Reason};
use crate::{Rating, Step, Stopped, Technique};

/// The largest set of type 3. No larger one fits a 9×9 house.
const LARGEST_SET: usize = 4;

/// The step with the lowest rating, then the lowest type, then the first found.
pub(crate) fn find<S: Size>(board: &Board<S>, budget: &Budget) -> Result<Option<Step>, Stopped> {
    let holders: Vec<Cells<S>> = (0..board.n()).map(|digit| board.cells_with(digit)).collect();
    let mut best = None;
    for start in board.cells_where(has_two).iter() {
        let pair = board.digits(start);
        let holders = holders[lowest(pair)] & holders[lowest(pair & (pair - 1))];
        let core = core(board, holders, start);
        if core.contains(start) {
            let best = &mut best;
            let mut search = Search { board, budget, pair, holders, core, path: Vec::new(), best };
            search.extend(start, None, [0; 2], Extras { digits: 0, cells: 0 })?;
        }
    }
    Ok(best.map(|(_, step)| step))
}

/// Drops cells until each has company in all three of its houses, as a loop's cells do, or until
/// `start` is dropped.
fn core<S: Size>(board: &Board<S>, mut cells: Cells<S>, start: usize) -> Cells<S> {
    loop {
        let has_company = |&cell: &usize| {
            board
                .seats(cell)
                .iter()
                .all(|seat| (cells & board.house_cells(seat.house())).has_several())
        };
        if !has_company(&start) {
            return Cells::default();
        }
        let kept: Cells<S> = cells.iter().filter(has_company).collect();
        if kept == cells {
            return cells;
        }
        cells = kept;
    }
}

struct Search<'a, S: Size> {
    board: &'a Board<S>,
    budget: &'a Budget,
    pair: Mask,
    /// The cells that have both digits of the pair.
    holders: Cells<S>,
    /// Those of them that can be in a loop.
    core: Cells<S>,
    path: Vec<usize>,
    /// The rating and type of the best step so far.
    best: &'a mut Option<((f64, u8), Step)>,
}

#[derive(Clone, Copy)]
struct Extras {
    digits: Mask,
    cells: usize,
}

impl<S: Size> Search<'_, S> {
    /// `touched` has the houses of the path's cells at even positions, and of those at odd ones.
    fn extend(
        &mut self,
        cell: usize,
        came_by: Option<usize>,
        mut touched: [u128; 2],
        mut extras: Extras,
    ) -> Result<(), Stopped> {
        let board = self.board;
        let houses = board.seats(cell).iter().fold(0, |set, seat| set | 1 << seat.house());
        let side = &mut touched[self.path.len() % 2];
        if *side & houses != 0 {
            return Ok(());
        }
        *side |= houses;
        // Only long paths can be so many that the search takes noticeable time.
        if self.path.len() >= 12 {
            self.budget.check()?;
        }
        self.path.push(cell);
        for (kind, seat) in board.seats(cell).into_iter().enumerate() {
            if came_by == Some(kind) {
                continue;
            }
            for next in (board.house_cells(seat.house()) & self.holders).iter() {
                if next == self.path[0] && self.path.len() >= 4 {
                    if touched[0] == touched[1] {
                        self.examine();
                    }
                } else if !self.path.contains(&next) {
                    // The scale counts the extras of neighbours that were tried and left, too.
                    let own = board.digits(next) & !self.pair;
                    extras.digits |= own;
                    let is_allowed = own == 0 || has_one(extras.digits) || extras.cells < 2;
                    if is_allowed && self.core.contains(next) {
                        let cells = extras.cells + usize::from(own != 0);
                        self.extend(next, Some(kind), touched, Extras { cells, ..extras })?;
                    }
                }
            }
        }
        self.path.pop();
        Ok(())
    }

    fn examine(&mut self) {
        let (board, pair) = (self.board, self.pair);
        let with_extras = self.path.iter().copied().filter(|&cell| board.digits(cell) != pair);
        let cells: Vec<usize> = with_extras.collect();
        let extras = cells.iter().fold(0, |all, &cell| all | board.digits(cell)) & !pair;
        if let [cell] = cells[..] {
            let victims = board.candidates([cell], pair).collect();
            return self
                .offer((1, 0), Consequence { escape: Escape::OneCell, house: None, victims });
        }
        if has_one(extras) {
            self.offer((2, 0), escapes::one_digit(board, &cells, extras));
        }
        let [a, b] = cells[..] else { return };
        for size in (count(extras)..=LARGEST_SET).filter(|_| !has_one(extras)) {
            for house in board.shared_houses(a, b) {
                self.naked_sets([a, b], extras, house, size);
                self.hidden_sets([a, b], extras, house, size);
            }
        }
        for digit in ones(pair) {
            for house in board.shared_houses(a, b).filter(|&h| has_two(board.places(h, digit))) {
                let victims = board.candidates([a, b], pair & !(1 << digit)).collect();
                let escape = Escape::Locked(digit_at(digit));
                self.offer((4, 0), Consequence { escape, house: Some(house), victims });
            }
        }
    }

    fn naked_sets(&mut self, cells: [usize; 2], extras: Mask, house: usize, size: usize) {
        let board = self.board;
        let in_both = extras & board.digits(cells[0]) & board.digits(cells[1]);
        if count(board.empty(house)) >= 2 * size
            && let Some(set) = escapes::naked_set(board, &cells, (extras, in_both), house, size)
        {
            self.offer((3, size - 1), set);
        }
    }

    fn hidden_sets(&mut self, cells: [usize; 2], extras: Mask, house: usize, size: usize) {
        let (board, pair) = (self.board, self.pair);
        if count(board.empty(house)) <= 2 * size {
            return;
        }
        let own = board.positions(house, cells.into_iter().collect());
        let places = |digit| board.places(house, digit) & !own;
        let of_pair = ones(pair).fold(0, |all, digit| all | places(digit));
        let spare = board.mask_where(|digit| places(digit) != 0) & !pair & !extras;
        let _ = combinations::<()>(
            spare,
            size - 2,
            (of_pair, size - 1),
            &places,
            &mut |more, others| {
                if count(others) == size - 1 {
                    let (others, digits) = (board.cells_at(house, others), pair | more);
                    let victims = board.candidates(others.clone(), !digits).collect();
                    let others = others.map(|cell| board.cell(cell)).collect();
                    let escape = Escape::HiddenSet { others, digits: DigitSet::from_bits(digits) };
                    self.offer((3, size - 2), Consequence { escape, house: Some(house), victims });
                }
                Continue(())
            },
        );
    }

    /// `bonus` is in tenths.
    fn offer(&mut self, (kind, bonus): (u8, usize), consequence: Consequence) {
        let (board, path) = (self.board, &self.path);
        let (technique, base) = match path.len() {
            4 => (Technique::UniqueRectangle, 4.5),
            6 => (Technique::UniqueLoop, 4.5 + 0.1),
            8 => (Technique::UniqueLoop, 4.5 + 0.2),
            _ => (Technique::UniqueLoop, 4.5 + 0.3 + 0.2),
        };
        let rank = (base + bonus as f64 * 0.1, kind);
        if consequence.victims.is_empty() || self.best.as_ref().is_some_and(|best| best.0 <= rank) {
            return;
        }
        let step = consequence.step(board, technique, |escape| Reason::Loop {
            cells: path.iter().map(|&cell| board.cell(cell)).collect(),
            pair: DigitSet::from_bits(self.pair),
            extras: board.candidates(path.iter().copied(), !self.pair).collect(),
            escape,
        });
        let step = step.showing(board.candidates(path.iter().copied(), board.all()));
        *self.best = Some((rank, step.rated(Rating::nearest(rank.0))));
    }
}
