//! Why aligned exclusion and the patterns that stand in for chains hold.

use grid::{Cell, Digit, DigitSet};

use super::phrases::{and, digits_of, number, or};
use crate::step::reason::DeadEnd;
use crate::{Candidate, Step};

pub(super) fn aligned(step: &Step, base: &[Cell], cases: &[DeadEnd]) -> String {
    let doomed = step.eliminations.iter().map(|gone| format!("{} in {}", gone.digit, gone.cell));
    let mut text = format!(
        "Try every way to fill {} that has {}, and no digit twice in a row, column or box:",
        and(base),
        or(doomed),
    );
    for DeadEnd { digits, emptied } in cases {
        let filling = base.iter().zip(digits).map(|(cell, digit)| format!("{digit} in {cell}"));
        let own = step.pattern.iter().filter(|c| c.cell == *emptied).map(|c| c.digit);
        text += &format!("\n  {} leave nothing for {emptied}, which is {}.", and(filling), or(own));
    }
    text + "\nNone of them works."
}

pub(super) fn remote_pair(step: &Step, path: &[Cell]) -> String {
    let pair = digits_of(&step.pattern);
    format!(
        "{} are each {}, and each sees the next, so the two digits alternate. The ends, {} and {}, \
         therefore hold one each, and a cell that sees both can hold neither.",
        and(path),
        or(pair),
        path[0],
        path[path.len() - 1],
    )
}

pub(super) fn xy_chain(forced: &[Candidate]) -> String {
    let (first, last) = (forced[0], forced[forced.len() - 1]);
    let digit = last.digit;
    let links = forced.windows(2).map(|link| {
        let (before, Candidate { cell, digit }) = (link[0].digit, link[1]);
        format!(", so {cell} ({before} or {digit}) is {digit}")
    });
    format!(
        "Each of these cells has two candidates and sees the next. If {start} is not {digit}, it \
         is {}{}. So {start} or {} is {digit}, and a cell that sees both cannot be.",
        first.digit,
        links.collect::<String>(),
        last.cell,
        start = first.cell,
    )
}

pub(super) fn almost_locked(step: &Step, sets: &[(Vec<Cell>, DigitSet); 2], link: Digit) -> String {
    let digit = step.eliminations[0].digit;
    let [a, b] = sets.each_ref().map(|(cells, digits)| match cells[..] {
        [cell] => format!("{cell}, holds one of {}", and(*digits)),
        _ => format!("{}, holds {} of {}", and(cells), number(cells.len()), and(*digits)),
    });
    format!(
        "One group, {a}; another, {b}. So each lacks just one of its digits. They cannot both hold \
         {link}, because its places in one see its places in the other. The group without {link} \
         must hold {digit}, so a cell that sees every {digit} in both groups cannot be {digit}."
    )
}
