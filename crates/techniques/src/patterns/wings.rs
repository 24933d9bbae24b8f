//! XY-wing, XYZ-wing and W-wing: one of two or three cells with few candidates holds a certain
//! digit, so no cell that sees them all does.

use std::ops::ControlFlow::{self, Continue};

use grid::{Cell, Digit, DigitSet};

use crate::board::{Board, Cells, Size, has_one, has_three, has_two, lowest};
use crate::step::reason::Reason;
use crate::survey::PencilMarks;
use crate::{Step, Technique};

/// A pivot forces one digit into itself or one of two wings. It has two candidates in an XY-wing,
/// and three in an XYZ-wing.
pub(crate) fn with_pivot<S: Size, B>(
    board: &Board<S>,
    pivot_size: usize,
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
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
        let mut wings = board.peers_in_order(pivot).filter(|&cell| wings.contains(cell));
        while let Some(first) = wings.next() {
            for second in wings.clone() {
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
                offer(step.removing(board.candidates(victims.iter(), common)))?;
            }
        }
    }
    Continue(())
}

/// Two wings have the same two candidates. If both were the same one, a house would have no place
/// for it, so one wing holds the other.
pub(crate) fn w_wings<S: Size>(marks: &PencilMarks<S>) -> impl Iterator<Item = Step> {
    let pairs = marks.cells_where(|digits| digits.len() == 2);
    pairs.iter().flat_map(move |a| {
        let pair = marks.digits(a);
        let twins =
            (pairs - marks.peers(a)).iter().filter(move |&b| b > a && marks.digits(b) == pair);
        twins.flat_map(move |b| pair.iter().filter_map(move |link| w_wing(marks, [a, b], link)))
    })
}

fn w_wing<S: Size>(marks: &PencilMarks<S>, wings @ [a, b]: [Cell; 2], link: Digit) -> Option<Step> {
    let pair = marks.digits(a);
    let mut victims = marks.candidates(marks.common_peers(wings), pair - link.into()).peekable();
    victims.peek()?;
    let (house, bridge) = marks.table().listed().iter().find_map(|listed| {
        let mut ends = marks.places(listed.house, link).iter();
        let (Some(x), Some(y), None) = (ends.next(), ends.next(), ends.next()) else { return None };
        let spans = |&[x, y]: &[Cell; 2]| marks.peers(a).contains(x) && marks.peers(b).contains(y);
        Some((listed.house, [[x, y], [y, x]].into_iter().find(spans)?))
    })?;
    let step = Step::new(Technique::WWing, Reason::WWing { wings, bridge, link })
        .showing(marks.candidates(wings, pair).chain(marks.candidates(bridge, link)));
    Some(step.within([house]).removing(victims))
}
