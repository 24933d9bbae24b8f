//! Dual patterns: two kites or two empty rectangles that share their box and remove different things.

use super::{empty_rectangle, turbot};
use crate::board::{Board, Size};
use crate::step::reason::Reason;
use crate::{Step, Technique};

/// Two kites with the same near ends, each of which has a string in its row and in its column.
pub(crate) fn kites<S: Size>(board: &Board<S>) -> Vec<Step> {
    pairs(&turbot::kites(board), Technique::DualTwoStringKite, |a, b| {
        match (&a.reason, &b.reason) {
            (Reason::TwoStrings { near: [a, b], .. }, Reason::TwoStrings { near, .. }) => {
                *near == [*b, *a]
            }
            _ => false,
        }
    })
}

/// Two empty rectangles in one box.
pub(crate) fn empty_rectangles<S: Size>(board: &Board<S>) -> Vec<Step> {
    let rectangles = empty_rectangle::steps(board);
    pairs(&rectangles, Technique::DualEmptyRectangle, |a, b| a.houses[0] == b.houses[0])
}

fn pairs(
    halves: &[Step],
    technique: Technique,
    are_dual: impl Fn(&Step, &Step) -> bool,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for of_digit in halves.chunk_by(|a, b| a.pattern[0].digit == b.pattern[0].digit) {
        for (at, first) in of_digit.iter().enumerate() {
            let differs = |second: &&Step| second.eliminations != first.eliminations;
            for second in of_digit[at + 1..].iter().filter(differs).filter(|b| are_dual(first, b)) {
                let reason = Reason::Dual([first.clone(), second.clone()].into());
                let links = [first.links(), second.links()].concat();
                let more_houses =
                    second.houses.iter().filter(|house| !first.houses.contains(house));
                let step = Step { links, ..Step::new(technique, reason) }
                    .showing([first.pattern(), second.pattern()].concat())
                    .within(first.houses.iter().chain(more_houses).copied());
                steps.push(step.removing([first.eliminations(), second.eliminations()].concat()));
            }
        }
    }
    steps
}
