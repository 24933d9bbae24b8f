//! Why colourings hold.

use grid::Cell;

use super::phrases::{and, cells_with, digits_of};
use crate::step::reason::Contradiction;
use crate::{Candidate, Step};

pub(super) fn colouring(step: &Step, colours: &[Vec<Cell>; 2], clash: Option<[Cell; 2]>) -> String {
    let (digit, [region, _]) = (step.pattern[0].digit, step.region_words());
    let ending = match clash {
        Some([a, b]) => format!("{a} and {b} see each other, so it is not the first group."),
        None => format!("A cell that sees one of each group cannot be {digit}."),
    };
    format!(
        "Where a row, column or {region} has just two places for {digit}, one is {digit} and the other \
         is not. Following such pairs gives two groups, one of which is all {digit}: either {}, or \
         else {}. {ending}",
        and(&colours[0]),
        and(&colours[1]),
    )
}

pub(super) fn multi_colouring(
    step: &Step,
    clusters: &[[Vec<Cell>; 2]; 2],
    contacts: &[[Cell; 2]],
    is_wrap: bool,
) -> String {
    let (digit, [_, regions]) = (step.pattern[0].digit, step.region_words());
    let ending = if is_wrap {
        let sights = contacts.iter().map(|[ours, theirs]| format!("{ours} sees {theirs}"));
        format!("{}, so A clashes with both C and D.", and(sights))
    } else {
        let inferences = contacts.iter().map(|&[ours, theirs]| {
            let first = if clusters[0][0].contains(&ours) { 'B' } else { 'A' };
            let second = if clusters[1][0].contains(&theirs) { 'D' } else { 'C' };
            format!("{ours} sees {theirs}, so {first} or {second} is all {digit}.")
        });
        let inferences = inferences.collect::<Vec<_>>().join(" ");
        format!("{inferences} A cell that sees both groups of such a pair cannot be {digit}.")
    };
    let [[a, b], [c, d]] = clusters.each_ref().map(|colours| colours.each_ref().map(and));
    format!(
        "Following the rows, columns and {regions} with just two places for {digit} shows that either \
         A ({a}) or B ({b}) is all {digit}, and so is either C ({c}) or D ({d}). {ending}"
    )
}

pub(super) fn medusa(
    step: &Step,
    colours: &[Vec<Candidate>; 2],
    contradiction: Option<Contradiction>,
) -> String {
    let [first, second] = colours.each_ref().map(|colour| {
        let places = |digit| format!("{digit} in {}", and(cells_with(colour, digit)));
        digits_of(colour).iter().map(places).collect::<Vec<_>>().join("; ")
    });
    let ending = match contradiction {
        Some(Contradiction::Clash([a, b])) => format!("A is false, as it has both {a} and {b}."),
        Some(Contradiction::EmptyCell(cell)) => {
            format!("A is false, as it leaves {cell} no digit.")
        }
        Some(Contradiction::EmptyHouse(house, digit)) => {
            format!("A is false, as it leaves {digit} no place in {}.", step.name(house))
        }
        None => {
            "A candidate is false if each group has another digit in its cell, or its digit in a \
                 cell that it sees."
                .to_owned()
        }
    };
    format!(
        "Following the cells with two candidates and the houses with two places for a digit gives \
         two groups, one of which is all true: A ({first}) or B ({second}). {ending}"
    )
}
