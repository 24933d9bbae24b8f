//! XY-wing and XYZ-wing: a pivot that forces one digit into itself or one of two wings.

use grid::DigitSet;

use crate::board::{Board, Size, count, has_one, has_two, lowest};
use crate::reason::Reason;
use crate::{Step, Technique};

/// `pivot_size` is 2 for an XY-wing and 3 for an XYZ-wing.
pub(crate) fn find<S: Size>(board: &Board<S>, pivot_size: usize) -> Option<Step> {
    let pairs = board.cells_where(has_two);
    for pivot in board.cells().filter(|&cell| count(board.digits(cell)) == pivot_size) {
        let own = board.digits(pivot);
        let is_wing = |&cell: &usize| pairs.contains(cell) && has_one(own & !board.digits(cell));
        for first in board.peers_in_order(pivot).filter(is_wing) {
            for second in board.peers_in_order(pivot).filter(is_wing) {
                let (a, b) = (board.digits(first), board.digits(second));
                let common = a & b;
                if !has_one(common) || own & !common != a ^ b {
                    continue;
                }
                let mut victims = board.peers(first) & board.peers(second);
                if own & common != 0 {
                    victims &= board.peers(pivot);
                }
                victims &= board.cells_with(lowest(common));
                if victims.is_empty() {
                    continue;
                }
                let technique = [Technique::XyWing, Technique::XyzWing][pivot_size - 2];
                let wing = |cell, digits| (board.cell(cell), DigitSet::from_bits(digits & !common));
                let reason = Reason::Wing {
                    pivot: board.cell(pivot),
                    wings: [wing(first, a), wing(second, b)],
                };
                let step = Step::new(technique, reason)
                    .showing(board.candidates([pivot, first, second], board.all()));
                return Some(step.removing(board.candidates(victims.iter(), common)));
            }
        }
    }
    None
}
