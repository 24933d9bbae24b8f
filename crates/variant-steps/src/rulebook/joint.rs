//! Sums that crowd one house, added together. Their cells there all differ, so the bounds of the
//! whole are tighter than those of the parts: two shafts of two cells in a box make at least 10.

use itertools::Itertools;

use super::rule::Known;
use super::{CellList, Indexes, Kind, Rule, Rulebook, Source, Sum};
use crate::bits::Cells;

/// The most sums of one house that are looked at, and the most that are added together.
const MOST_SUMS: (usize, usize) = (5, 3);

/// Cages alone are left to the rule of 45.
pub(super) fn rules(book: &Rulebook, known: &[Known]) -> Vec<Rule> {
    let is_cage = |sum: &Known| book.rules[usize::from(sum.rule)].cage_total().is_some();
    if known.iter().all(is_cage) {
        return Vec::new();
    }
    let mut rules = Vec::new();
    for (at, house) in book.houses().iter().enumerate() {
        let inside = known.iter().filter(|sum| (sum.left & house.set).len() > 1);
        let inside = inside.take(MOST_SUMS.0).collect_vec();
        for sums in (2..=MOST_SUMS.1).flat_map(|count| inside.iter().copied().combinations(count)) {
            let are_apart = |(a, b): (&&Known, &&Known)| !a.left.meets(b.left) && a.rule != b.rule;
            if sums.iter().tuple_combinations().all(are_apart)
                && !sums.iter().all(|sum| is_cage(sum))
            {
                rules.extend(add(book, at, &sums));
            }
        }
    }
    rules
}

fn add(book: &Rulebook, house: usize, sums: &[&Known]) -> Option<Rule> {
    let all = sums.iter().fold(Cells::NONE, |all, sum| all | sum.left | sum.right);
    let weight = |cell| {
        sums.iter()
            .map(|sum| i32::from(sum.left.contains(cell)) - i32::from(sum.right.contains(cell)))
            .sum()
    };
    // The bounds group the cells in this order, so those of the house come first.
    let inside = all & book.groups[house].set;
    let terms = inside.iter().chain(all - inside).map(|cell| (cell, weight(cell)));
    let (cells, weights): (CellList, _) =
        terms.filter(|&(_, weight): &(_, i32)| weight != 0).unzip();
    let kind =
        Kind::Sum(Sum { weights, total: sums.iter().map(|sum| sum.total).sum(), when: Vec::new() });
    let sums: Indexes = sums.iter().map(|sum| sum.rule).collect();
    (!cells.is_empty()).then(|| book.rule(cells, kind, Source::Joint { house, sums }))
}
