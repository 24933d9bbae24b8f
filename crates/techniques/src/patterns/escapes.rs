//! What unique loops and graves share: the uses of knowing that some extra candidate is true.

use std::ops::ControlFlow::{Break, Continue};

use grid::DigitSet;

use crate::board::{Board, Mask, Size, combinations, count, has_several};
use crate::reason::{Escape, Reason};
use crate::{Candidate, Step, Technique};

pub(super) struct Consequence {
    pub escape: Escape,
    pub house: Option<usize>,
    pub victims: Vec<Candidate>,
}

impl Consequence {
    pub fn step<S: Size>(
        self,
        board: &Board<S>,
        technique: Technique,
        reason: impl FnOnce(Escape) -> Reason,
    ) -> Step {
        let helpers = match &self.escape {
            Escape::NakedSet { others, digits } | Escape::HiddenSet { others, digits } => {
                let others = others.iter().map(|&cell| board.index(cell));
                board.candidates(others, digits.bits()).collect()
            }
            _ => Vec::new(),
        };
        Step::new(technique, reason(self.escape))
            .showing(helpers)
            .within(self.house.map(|house| board.house(house)))
            .removing(self.victims)
    }
}

/// One of `cells` holds `digit`, so no cell that sees them all does.
pub(super) fn one_digit<S: Size>(board: &Board<S>, cells: &[usize], digit: Mask) -> Consequence {
    let seers = board.common_peers(cells.iter().copied());
    let victims = board.candidates(seers.iter(), digit).collect();
    Consequence { escape: Escape::OneDigit, house: None, victims }
}

/// The first naked set of `size` that removes something, in which `cells` count as one cell that
/// holds the `extras`. Each digit of the set must be in one of its other cells, or be `exempt`.
pub(super) fn naked_set<S: Size>(
    board: &Board<S>,
    cells: &[usize],
    (extras, exempt): (Mask, Mask),
    house: usize,
    size: usize,
) -> Option<Consequence> {
    let digits_at = |position| board.digits(board.cell_at(house, position));
    let own = board.positions(house, cells.iter().copied().collect());
    let rest = board.mask_where(|position| has_several(digits_at(position))) & !own;
    let found = combinations(rest, size - 1, (extras, size), &digits_at, &mut |chosen, digits| {
        let others = board.cells_at(house, chosen);
        let held = others.clone().fold(exempt, |held, cell| held | board.digits(cell));
        let mut victims =
            board.candidates(board.cells_at(house, rest & !chosen), digits).peekable();
        if count(held) != size || victims.peek().is_none() {
            return Continue(());
        }
        let others = others.map(|cell| board.cell(cell)).collect();
        let escape = Escape::NakedSet { others, digits: DigitSet::from_bits(digits) };
        Break(Consequence { escape, house: Some(house), victims: victims.collect() })
    });
    found.break_value()
}
