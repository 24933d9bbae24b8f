//! XY-wing and XYZ-wing: a pivot that forces one digit into itself or one of two wings.

use grid::DigitSet;

use crate::board::{Board, Cells, Size, has_one, has_three, has_two, lowest};
use crate::reason::Reason;
use crate::{Step, Technique};

/// `pivot_size` is 2 for an XY-wing and 3 for an XYZ-wing.
pub(crate) fn find<S: Size>(board: &Board<S>, pivot_size: usize) -> Option<Step> {
    let pairs = board.cells_where(has_two);
    let pivots = if pivot_size == 2 { pairs } else { board.cells_where(has_three) };
    for pivot in pivots.iter() {
        let own = board.digits(pivot);
        let mut wings = Cells::<S>::default();
        for cell in (pairs & board.peers(pivot)).iter() {
            wings.insert_if(cell, has_one(own & !board.digits(cell)));
        }
        if !wings.has_several() {
            continue;
        }
        for first in board.peers_in_order(pivot).filter(|&cell| wings.contains(cell)) {
            for second in board.peers_in_order(pivot).filter(|&cell| wings.contains(cell)) {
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
