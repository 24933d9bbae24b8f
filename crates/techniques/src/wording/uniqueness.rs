//! Why unique rectangles and loops, avoidable rectangles and BUGs hold.

use grid::{Cell, DigitSet};

use super::phrases::{all, and, choices, houses, number, or};
use crate::step::reason::Escape;
use crate::{Candidate, Step};

pub(super) fn unique_loop(
    step: &Step,
    (cells, pair): (&[Cell], DigitSet),
    extras: &[Candidate],
    escape: &Escape,
) -> String {
    let needed =
        cells.iter().flat_map(|&cell| pair.iter().map(move |digit| Candidate { cell, digit }));
    let missing: Vec<Candidate> = needed.filter(|needed| !step.pattern.contains(needed)).collect();
    let even_so = if missing.is_empty() {
        String::new()
    } else {
        format!(" None of them is a given, so that holds even with {} ruled out.", listed(&missing))
    };
    format!(
        "If {} held only {}, the two digits could swap places there and the puzzle would have two \
         solutions.{even_so} {}",
        and(cells),
        and(pair),
        consequence(step, extras, escape),
    )
}

pub(super) fn avoidable(
    step: &Step,
    (entered, open): (&[Candidate], &[Candidate]),
    extras: &[Candidate],
    escape: &Escape,
) -> String {
    format!(
        "The puzzle does not give {}. With {}, the two digits could swap places in these four \
         cells and there would be two solutions. {}",
        or(entered.iter().map(the)),
        and(open.iter().map(|corner| format!("{} in {}", corner.digit, corner.cell))),
        consequence(step, extras, escape),
    )
}

pub(super) fn bug(step: &Step, extras: &[Candidate], escape: &Escape) -> String {
    format!(
        "Without {}, every empty cell would have two candidates, and every missing digit two \
         places in each row, column and box. Such a grid has two solutions or none. {}",
        listed(extras),
        consequence(step, extras, escape),
    )
}

/// `the 1 in r1c1`.
fn the(candidate: &Candidate) -> String {
    format!("the {} in {}", candidate.digit, candidate.cell)
}

fn listed(candidates: &[Candidate]) -> String {
    and(candidates.iter().map(the))
}

fn consequence(step: &Step, extras: &[Candidate], escape: &Escape) -> String {
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let (one_is_true, house) = (choices(extras), houses(&step.houses));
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
        Escape::XWing { digit, other, floor } => format!(
            "In {house}, the digit {digit} fits only these cells. So if {} were {digit}, both would \
             be, and {} would be {other}, which is that very pattern.",
            or(&cells),
            and(floor),
        ),
        Escape::Crossing { digit, other, corners: [start, left, opposite, right] } => format!(
            "In {house}, the digit {digit} fits only these cells. So if {opposite} were {other}, \
             then {left} and {right} would be {digit} and {start} would be {other}, which is that \
             very pattern."
        ),
    }
}
