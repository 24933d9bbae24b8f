//! Why the patterns of almost locked sets hold, and their relatives.

use grid::{Cell, Digit, DigitSet};

use super::phrases::{and, cells_with, digits_of, number, or};
use crate::Step;
use crate::eureka::Chain;
use crate::step::reason::Sector;

/// The notation of a set, which a player may not know.
const KEY: &str = "A set without the digit before its = must hold all those after it";

fn them(cells: &[Cell]) -> &'static str {
    match cells {
        [_] => "it",
        [_, _] => "both",
        _ => "them all",
    }
}

/// The same argument for the digits that go besides the one that it is written for.
fn likewise(step: &Step, digit: Digit) -> String {
    let others = digits_of(&step.eliminations) - digit.into();
    if others.is_empty() { String::new() } else { format!(" The same goes for {}.", and(others)) }
}

pub(super) fn chain(step: &Step, chain: &Chain) -> String {
    let (first, last) = (chain.first(), chain.last());
    let (digit, mut cells) = (first.digit, [&first.cells[..], &last.cells].concat());
    cells.sort_unstable();
    cells.dedup();
    format!(
        "{chain}. {KEY}, and the next set then lacks the last of them. So {digit} is in {}, and a \
         cell that sees {} cannot be {digit}.{}",
        or(&cells),
        them(&cells),
        likewise(step, digit),
    )
}

pub(super) fn doubly_linked(chain: &Chain, [x, y]: [Digit; 2]) -> String {
    format!(
        "{chain}. The two sets have one digit to spare each, and cannot both hold {x}, nor both \
         {y}. So one holds {x}, the other holds {y}, and each holds all its other digits."
    )
}

pub(super) fn blossom(step: &Step, stem: Cell, digits: DigitSet, branches: &[Chain]) -> String {
    let digit = branches[0].last().digit;
    let cases: Vec<String> = branches.iter().map(Chain::to_string).collect();
    format!(
        "{stem} is {}: {}. {KEY}. So in each case {}one of the sets holds {digit}, and a cell that \
         sees every {digit} in them cannot.{}",
        or(digits),
        cases.join("; "),
        if digits.contains(digit) { format!("{stem} or ") } else { String::new() },
        likewise(step, digit),
    )
}

pub(super) fn wxyz_wing(step: &Step) -> String {
    let digit = step.eliminations[0].digit;
    let others = digits_of(&step.pattern) - digit.into();
    let places = cells_with(&step.pattern, digit);
    format!(
        "{} have only {} between them, and can hold {} just once each, as the places of each see \
         one another. So {} is {digit}, and a cell that sees {} cannot be.",
        and(step.cells()),
        and(digits_of(&step.pattern)),
        and(others),
        or(&places),
        them(&places),
    )
}

pub(super) fn sue_de_coq(step: &Step, core: &Sector, arms: &[Sector; 2]) -> String {
    let (line, cross) = (step.houses[0], step.name(step.houses[1]));
    let in_core = core.digits - arms[0].digits - arms[1].digits;
    let places = [(arms[0].digits, line.to_string()), (arms[1].digits, cross.clone())];
    let places = places.into_iter().chain([(in_core, "the crossing".to_owned())]);
    let places = places.filter(|(digits, _)| !digits.is_empty());
    let places: Vec<_> = places.map(|(digits, at)| format!("{} in {at}", and(digits))).collect();
    format!(
        "Take {}, where {line} crosses {cross}, with {} in the one and {} in the other. These {} \
         cells have just as many digits to draw on, once each: {}. So they use them all.",
        and(&core.cells),
        and(&arms[0].cells),
        and(&arms[1].cells),
        number(step.cells().len()),
        places.join("; "),
    )
}
