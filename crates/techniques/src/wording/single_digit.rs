//! Why the named patterns on one digit hold.

use grid::Cell;

use super::phrases::and;
use crate::step::reason::{Impasse, Reason, Run};
use crate::{Candidate, Step};

pub(super) fn two_strings(step: &Step, [a, b]: [Cell; 2], [far_a, far_b]: [Cell; 2]) -> String {
    let digit = step.pattern[0].digit;
    let [first, second] = [0, 1].map(|nth| step.name(step.houses[nth]));
    let joint = step.houses.get(2).map(|&joint| format!("share {}", step.name(joint)));
    let joined = joint.as_deref().unwrap_or("see each other");
    format!(
        "The {digit} of {first} is in {a} or {far_a}, and that of {second} is in {b} or {far_b}. \
         {a} and {b} {joined}, so they are not both {digit}. So {far_a} or {far_b} is \
         {digit}, and a cell that sees both cannot be."
    )
}

pub(super) fn empty_rectangle(step: &Step, near: Cell, far: Cell) -> String {
    let Candidate { cell: victim, digit } = step.eliminations[0];
    let [inside, line, arm, other_arm] = [0, 1, 2, 3].map(|nth| step.name(step.houses[nth]));
    format!(
        "In {inside}, {digit} can only go in {arm} or {other_arm}. The {digit} of {line} is in \
         {far} or {near}. If it is in {near}, it takes up {arm}, so {inside} has its {digit} in \
         {other_arm}. Either way, {victim} sees a cell that is {digit}."
    )
}

pub(super) fn dual([first, second]: &[Step; 2]) -> String {
    let (
        &Reason::TwoStrings { near: [a, b], far: [far_a, far_b] },
        &Reason::TwoStrings { far, .. },
    ) = (&first.reason, &second.reason)
    else {
        return format!("{} The same box serves a second time. {}", first.why(), second.why());
    };
    let (digit, [other_b, other_a]) = (first.pattern[0].digit, far);
    format!(
        "{a} and {b} share {}, so one of them is not {digit}. If that is {a}, {} and {} have their \
         {digit} in {far_a} and {other_a}. If it is {b}, {} and {} have it in {other_b} and \
         {far_b}. A cell that sees one of each pair cannot be {digit}.",
        first.houses[2], first.houses[0], second.houses[1], second.houses[0], first.houses[1],
    )
}

pub(super) fn templates(step: &Step, taken: &[Candidate], impasse: Option<&Impasse>) -> String {
    let digit = step.pattern[0].digit;
    let outcome = if step.placements.is_empty() { "none" } else { "every one" };
    let template = match step.region_names {
        None => "is a way to put it once in every row, column and box",
        Some(_) => {
            "is a way to put it once in every house, and never in two cells that see each other"
        }
    };
    if taken.is_empty() {
        let argument = match impasse {
            Some(impasse) => no_template(step, impasse),
            None => format!("A search of them all shows that some places are in {outcome}."),
        };
        return format!("A template of {digit} {template}. {argument}");
    }
    format!(
        "A template of a digit {template}. A cell that is in all templates of one digit is lost to \
         the others, which fixes in turn {}. Then some places of {digit} are in {outcome} of its \
         templates.",
        and(taken),
    )
}

fn no_template(step: &Step, Impasse { cell, run, cases }: &Impasse) -> String {
    let follow = |Run { forced, house }: &Run, left: &str| match forced[..] {
        [] => format!("it has {left} in {}.", step.name(*house)),
        _ => format!("it must take {}, and then has {left} in {}.", and(forced), step.name(*house)),
    };
    let left = match cases[..] {
        [] => "no place".to_owned(),
        _ => format!("only {}", and(cases.iter().map(|case| case.0))),
    };
    let cases =
        cases.iter().map(|(place, run)| format!(" With {place} too, {}", follow(run, "no place")));
    let (opening, verdict) =
        if step.placements.is_empty() { ("With", "no") } else { ("Without", "every") };
    let is_alone = step.placements.len() + step.eliminations.len() == 1;
    format!(
        "{opening} {cell}, {}{} So {verdict} template has {cell}{}.",
        follow(run, &left),
        cases.collect::<String>(),
        if is_alone { "" } else { ", and the same test settles the rest" },
    )
}
