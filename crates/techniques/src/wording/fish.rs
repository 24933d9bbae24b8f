//! Why fish hold.

use grid::{Cell, House};

use super::phrases::{all, and, houses, number, or};
use crate::eureka::Chain;
use crate::step::reason::Cover;
use crate::{Candidate, Step};

pub(super) fn fish(step: &Step) -> String {
    let digit = step.pattern[0].digit;
    let (base, cover) = step.houses.split_at(step.houses.len() / 2);
    let (size, base, cover) = (number(base.len()), houses(base), houses(cover));
    format!(
        "In {base}, {digit} can only go in {cover}. Each of those {size} lines needs its own \
         {digit}, so together they supply the {digit} of each of {cover}, which can have no other."
    )
}

pub(super) fn finned_fish(step: &Step, fins: &[Cell], fin_box: Option<House>) -> String {
    let digit = step.pattern[0].digit;
    let (base, cover) = step.houses.split_at(step.houses.len() / 2);
    let (base, cover) = (houses(base), houses(cover));
    let Some(fin_box) = fin_box.map(|house| step.name(house)) else {
        return format!(
            "In {base}, {digit} can only go in {cover}, or in the fin, {}. If it is not in the fin, \
             {base} supply the {digit} of each of {cover}, which can have no other. So no other \
             cell of {cover} that sees the whole fin is {digit}.",
            or(fins),
        );
    };
    format!(
        "In {base}, {digit} can only go in {cover}, or in the fin, {}. If it is in the fin, the \
         rest of {fin_box} has no {digit}. If not, {base} supply the {digit} of each of {cover}, \
         which can have no other. Either way, the other cells that {fin_box} shares with {cover} \
         are not {digit}.",
        or(fins),
    )
}

/// The name of a fish by its size.
fn species(size: usize) -> &'static str {
    ["X-wing", "swordfish", "jellyfish", "squirmbag", "whale", "leviathan"][size - 2]
}

/// `row 1 and box 2, or in the fin, r1c1 or r1c2`, and what makes an endo fin.
fn confines(step: &Step, cover: &Cover) -> String {
    let within = step.names(&cover.houses);
    match (&cover.fins[..], &cover.endo_fins[..]) {
        ([], _) => within,
        (fins, []) => format!("{within}, or in the fin, {}", or(fins)),
        (fins, endo_fins) => format!(
            "{within}, or in the fin, {} (the base overlaps in {}, so that counts as fin)",
            or(fins),
            and(endo_fins),
        ),
    }
}

/// What to add if the fish removes a place of its own base.
fn cannibalism(step: &Step) -> String {
    let eaten = step.eliminations.iter().filter(|victim| step.pattern.contains(victim));
    let eaten: Vec<Cell> = eaten.map(|victim| victim.cell).collect();
    if eaten.is_empty() {
        return String::new();
    }
    format!(" That goes for {} too, which would use up two cover houses.", or(eaten))
}

pub(super) fn complex_fish(step: &Step, cover: &Cover) -> String {
    let (digit, size) = (step.pattern[0].digit, cover.houses.len());
    let (base, species) = (step.names(&step.houses[..size]), species(size));
    let supply = format!("base supplies the {digit} of {} cover houses", all(size));
    let ending = if cover.fins.is_empty() {
        format!("So the {supply}, which can have no other.")
    } else {
        format!(
            "If {digit} is not in the fin, the {supply}. So no other cell of the cover that sees \
             the whole fin is {digit}."
        )
    };
    format!(
        "The base of this {species} is {base}. There, {digit} can only go in the cover, {}. \
         {ending}{}",
        confines(step, cover),
        cannibalism(step),
    )
}

pub(super) fn siamese_fish(step: &Step, [first, second]: &[Cover; 2]) -> String {
    let (digit, size) = (step.pattern[0].digit, first.houses.len());
    format!(
        "The base of this Siamese {} is {}. There, {digit} can only go in the cover, {}. A second \
         cover is {}. Each time, {digit} is in the fin or the base supplies the {digit} of \
         each cover house. So no other cell of a cover that sees its whole fin is {digit}: {} for \
         the first, and {} for the second.{}",
        species(size),
        step.names(&step.houses[..size]),
        confines(step, first),
        confines(step, second),
        and(&first.victims),
        and(&second.victims),
        cannibalism(step),
    )
}

pub(super) fn kraken_fish(
    step: &Step,
    fins: &[Cell],
    line: Option<House>,
    chains: &[Chain],
) -> String {
    let digit = chains[0].first().digit;
    let Candidate { cell: victim, digit: removed } = step.eliminations[0];
    let (base, cover) = step.houses.split_at(step.houses.len() / 2);
    let (base, cover) = (houses(base), houses(cover));
    let otherwise = match line {
        None => format!("so {victim} is not {digit}. If it is, a chain shows the same"),
        Some(line) => {
            let starts = chains.iter().map(|chain| chain.first().cells[0]);
            format!(
                "so {line} has its {digit} in {}. From any of these cells, a chain shows that \
                 {victim} is not {removed}",
                or(starts.filter(|cell| !fins.contains(cell))),
            )
        }
    };
    let chains: Vec<String> = chains.iter().map(Chain::to_string).collect();
    format!(
        "In {base}, {digit} can only go in {cover}, or in the fin, {}. If it is not in the fin, \
         {base} supply the {digit} of each of {cover}, {otherwise}: {}.",
        or(fins),
        chains.join("; "),
    )
}
