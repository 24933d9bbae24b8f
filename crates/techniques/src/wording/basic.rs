//! Why singles, intersections, sets, fish and wings hold.

use grid::{Cell, DigitSet};

use super::phrases::{and, digits_of, houses, number, or};
use crate::{Step, Technique};

pub(super) fn single(step: &Step) -> String {
    let (cell, digit) = (step.pattern[0].cell, step.pattern[0].digit);
    match (step.technique, step.houses.first()) {
        (Technique::FullHouse, Some(house)) => {
            format!("{cell} is the last empty cell of {house}, and {digit} is its missing digit.")
        }
        (_, Some(house)) => {
            format!("Somewhere {house} needs a {digit}, and every cell but {cell} is ruled out.")
        }
        (_, None) => format!("Every digit but {digit} is ruled out for {cell}."),
    }
}

pub(super) fn intersection(step: &Step) -> String {
    let (digit, cells) = (step.pattern[0].digit, or(step.cells()));
    let (base, other) = (step.houses[0], step.houses[1]);
    let locked = format!(
        "In {base}, {digit} can only go in {cells}. Whichever it is, that is also the {digit} of \
         {other}, so the rest of {other} cannot have one."
    );
    match (step.placement, step.houses.get(2)) {
        (Some(single), Some(house)) => {
            format!(
                "{locked} That leaves {} as the only place for {digit} in {house}.",
                single.cell
            )
        }
        _ => locked,
    }
}

pub(super) fn naked_set(step: &Step) -> String {
    let (digits, house) = (digits_of(&step.pattern), step.houses[0]);
    format!(
        "{} can only hold {}. These {size} cells use up all {size} digits, so no other cell of \
         {house} can have one of them.",
        and(step.cells()),
        or(digits),
        size = number(digits.len()),
    )
}

pub(super) fn hidden_set(step: &Step) -> String {
    let (digits, house) = (digits_of(&step.pattern), step.houses[0]);
    let set = format!(
        "In {house}, {} fit only in {}. These {size} digits fill all {size} cells, so there is no \
         room in them for anything else.",
        and(digits),
        and(step.cells()),
        size = number(digits.len()),
    );
    match step.placement {
        Some(single) => format!(
            "{set} That leaves {} as the only place for {} in {house}.",
            single.cell, single.digit
        ),
        None => set,
    }
}

pub(super) fn fish(step: &Step) -> String {
    let digit = step.pattern[0].digit;
    let (base, cover) = step.houses.split_at(step.houses.len() / 2);
    let (size, base, cover) = (number(base.len()), houses(base), houses(cover));
    format!(
        "In {base}, {digit} can only go in {cover}. Each of those {size} lines needs its own \
         {digit}, so together they supply the {digit} of each of {cover}, which can have no other."
    )
}

pub(super) fn wing(step: &Step, pivot: Cell, wings: [(Cell, DigitSet); 2]) -> String {
    let digit = step.eliminations[0].digit;
    let [(first, x), (second, y)] = wings;
    let cases = format!(
        "If it is {x}, then {first} ({x} or {digit}) is {digit}; if it is {y}, then {second} ({y} \
         or {digit}) is {digit}."
    );
    if step.technique == Technique::XyWing {
        format!(
            "{pivot} is {x} or {y}. {cases} Either way, a cell that sees both {first} and {second} \
             cannot be {digit}."
        )
    } else {
        format!(
            "{pivot} is {x}, {y} or {digit}. {cases} So one of the three cells is {digit}, and a \
             cell that sees them all cannot be."
        )
    }
}
