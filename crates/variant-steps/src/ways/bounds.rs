//! The least and the most that the cells of a sum can add up to.

use smallvec::SmallVec;

use crate::bits::{Cells, Mask, Masks, between, has_several, least};
use crate::rulebook::{Rule, Rulebook, Sum};

/// The places of cells that see each other and have one weight.
type Part = SmallVec<[usize; 9]>;

/// The values of some cells when they add as little as they can, and when they add as much.
pub(crate) struct Extremes {
    pub weight: i32,
    pub low: SmallVec<[i32; 9]>,
    pub high: SmallVec<[i32; 9]>,
}

impl Extremes {
    fn of(part: &Part, without: Option<usize>, sum: &Sum, masks: &[Mask]) -> Self {
        let masks = || part.iter().filter(|&&at| Some(at) != without).map(|&at| masks[at]);
        let low = smallest(masks());
        let high = smallest(masks().map(Mask::reverse_bits)).iter().map(|v| 17 - v).collect();
        Self { weight: sum.weights[part[0]], low, high }
    }

    /// The least and the most that they add to the sum.
    fn range(&self) -> (i32, i32) {
        let [a, b] = [&self.low, &self.high].map(|values| self.weight * values.iter().sum::<i32>());
        if self.weight > 0 { (a, b) } else { (b, a) }
    }
}

/// Different values, one for each mask, that no choice of different digits can undercut.
fn smallest(masks: impl Iterator<Item = Mask> + Clone) -> SmallVec<[i32; 9]> {
    let mut free = masks.clone().fold(0, |all, mask| all | mask);
    let mut values: SmallVec<[i32; 9]> = masks.map(least).collect();
    values.sort_unstable();
    for value in &mut values {
        *value = least(free & between(*value, 16));
        free &= between(*value + 1, 16);
    }
    values
}

fn parts(book: &Rulebook, rule: &Rule, sum: &Sum) -> SmallVec<[(Part, Cells); 4]> {
    let mut parts: SmallVec<[(Part, Cells); 4]> = SmallVec::new();
    for (place, &cell) in rule.cells.iter().enumerate() {
        let takes = |(part, cells): &&mut (Part, Cells)| {
            sum.weights[part[0]] == sum.weights[place] && cells.is_within(book.peers[cell])
        };
        match parts.iter_mut().find(takes) {
            Some((part, cells)) => {
                part.push(place);
                cells.insert(cell);
            }
            None => parts.push(([place][..].into(), Cells::one(cell))),
        }
    }
    parts
}

/// The extremes of each part of a sum, perhaps without the cell at one place.
pub(crate) fn extremes(
    book: &Rulebook,
    rule: &Rule,
    sum: &Sum,
    masks: &[Mask],
    without: Option<usize>,
) -> Vec<Extremes> {
    parts(book, rule, sum).iter().map(|(part, _)| Extremes::of(part, without, sum, masks)).collect()
}

/// The candidates that leave the other cells a total between their least and their most.
pub(crate) fn within_bounds(book: &Rulebook, rule: &Rule, sum: &Sum, masks: &[Mask]) -> Masks {
    let parts = parts(book, rule, sum);
    let range = |part, without| Extremes::of(part, without, sum, masks).range();
    let ranges: SmallVec<[_; 8]> = parts.iter().map(|(part, _)| range(part, None)).collect();
    let (low, high) = ranges.iter().fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
    if !(low..=high).contains(&sum.total) {
        return Masks::from_elem(0, masks.len());
    }
    let mut kept = Masks::from_slice(masks);
    let slack = (sum.total - low).min(high - sum.total);
    for ((part, _), own) in parts.iter().zip(ranges) {
        let weight = sum.weights[part[0]];
        if slack >= weight.abs() * (book.size.get() as i32 - 1) {
            continue;
        }
        for &place in part.iter().filter(|&&place| has_several(masks[place])) {
            let rest = range(part, Some(place));
            let others = (low - own.0 + rest.0, high - own.1 + rest.1);
            kept[place] &= multiples(weight, sum.total - others.1, sum.total - others.0);
        }
    }
    kept
}

/// The digits that, times a weight, lie from `low` to `high`.
#[inline]
pub(super) fn multiples(weight: i32, low: i32, high: i32) -> Mask {
    let (low, high) = if weight < 0 { (-high, -low) } else { (low, high) };
    match weight.abs() {
        1 => between(low, high),
        weight => between((low + weight - 1).div_euclid(weight), high.div_euclid(weight)),
    }
}
