//! Why unique loops and graves hold.

use grid::{Cell, DigitSet};

use super::phrases::{all, and, choices, number, or};
use crate::reason::Escape;
use crate::{Candidate, Step};

pub(super) fn unique_loop(
    step: &Step,
    (cells, pair): (&[Cell], DigitSet),
    extras: &[Candidate],
    escape: &Escape,
) -> String {
    format!(
        "If {} held only {}, the two digits could swap places there and the puzzle would have two \
         solutions. {}",
        and(cells),
        and(pair),
        consequence(step, extras, escape),
    )
}

pub(super) fn grave(step: &Step, extras: &[Candidate], escape: &Escape) -> String {
    let listed = extras.iter().map(|extra| format!("the {} in {}", extra.digit, extra.cell));
    format!(
        "Without {}, every empty cell would have two candidates, and every missing digit two \
         places in each row, column and box. Such a grid has two solutions or none. {}",
        and(listed),
        consequence(step, extras, escape),
    )
}

fn consequence(step: &Step, extras: &[Candidate], escape: &Escape) -> String {
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let (one_is_true, house) = (choices(extras), and(&step.houses));
    match escape {
        Escape::OneCell => format!("So {one_is_true}."),
        Escape::OneDigit => format!(
            "So {} is {digit}, and a cell that sees {} of them cannot be {digit}.",
            or(&cells),
            all(cells.len()),
            digit = extras[0].digit,
        ),
        Escape::NakedSet { others, digits } => format!(
            "So {one_is_true}. That cell and {} make {size} cells of {house} that can only hold {}, \
             so they use up {all} digits.",
            and(others),
            or(*digits),
            size = number(digits.len()),
            all = all(digits.len()),
        ),
        Escape::HiddenSet { others, digits } => format!(
            "So {one_is_true}, which leaves just one of those two cells for {}. In {house} these \
             digits fit nowhere else but in {}, so there is no room there for anything else.",
            and(*digits),
            and(others),
        ),
        Escape::Locked(digit) => format!(
            "So {one_is_true}. The other of those two cells is {digit}, because {house} has no \
             other place for it."
        ),
    }
}
