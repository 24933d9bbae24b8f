//! The ways of making a sum.

use std::ops::ControlFlow::{self, Continue};

use super::bounds::{multiples, within_bounds};
use super::{Visitor, distinct};
use crate::bits::{Mask, Masks, has_several, least, most, ones, union};
use crate::rulebook::{Rule, Rulebook, Sum};

/// The most undecided cells for which each filling is tried. A sum with more is only held to its
/// bounds, unless it is a cage.
pub(crate) const MOST_OPEN: usize = 5;
/// With more undecided cells than this, a cage is quicker by its combinations.
const MOST_OPEN_IN_CAGE: usize = 3;

pub(super) fn each(
    book: &Rulebook,
    rule: &Rule,
    sum: &Sum,
    masks: &[Mask],
    visitor: &mut impl Visitor,
) -> ControlFlow<()> {
    let open = masks.iter().filter(|&&mask| has_several(mask)).count();
    if open > MOST_OPEN_IN_CAGE && rule.cage_total().is_some() {
        let sets = distinct::combinations(masks.len(), sum.total, union(masks));
        return distinct::each_set(sets, masks, visitor);
    }
    if open > MOST_OPEN {
        let way = within_bounds(book, rule, sum, masks);
        return if way.contains(&0) { Continue(()) } else { visitor.visit(&way) };
    }
    let mut terms = [Term::default(); MOST_OPEN];
    let (mut count, mut rest) = (0, sum.total.clamp(-1 << 30, 1 << 30));
    for (place, (&mask, &weight)) in masks.iter().zip(&sum.weights).enumerate() {
        // A cell with one candidate may not be filled in yet, so its peers may still have that.
        let is_decided_peer = |&other: &usize| {
            !has_several(masks[other]) && book.peers[rule.cells[place]].contains(rule.cells[other])
        };
        let free =
            (0..masks.len()).filter(is_decided_peer).fold(mask, |free, at| free & !masks[at]);
        if free == 0 {
            return Continue(());
        } else if has_several(mask) {
            let is_peer =
                |term: &Term| book.peers[rule.cells[place]].contains(rule.cells[term.place]);
            let sees = (0..count).map(|at| Mask::from(is_peer(&terms[at])) << at).sum();
            let (a, b) = (weight * least(free), weight * most(free));
            for earlier in &mut terms[..count] {
                earlier.later = (earlier.later.0 + a.min(b), earlier.later.1 + a.max(b));
            }
            terms[count] = Term { place, digits: free, weight, sees, later: (0, 0) };
            count += 1;
        } else {
            rest -= weight * least(mask);
        }
    }
    match count {
        0 if rest == 0 => visitor.visit(masks),
        0 => Continue(()),
        _ => fill(&terms[..count], 0, rest, &mut Masks::from_slice(masks), visitor),
    }
}

/// An undecided cell of a sum.
#[derive(Clone, Copy, Default)]
struct Term {
    place: usize,
    digits: Mask,
    weight: i32,
    /// The earlier terms that it sees.
    sees: Mask,
    /// The least and the most that the later terms add.
    later: (i32, i32),
}

impl Term {
    /// Its digits that leave the later terms a total that they can reach.
    #[inline]
    fn options(&self, rest: i32, terms: &[Term], way: &[Mask]) -> Mask {
        let used = ones(self.sees).fold(0, |used, earlier| used | way[terms[earlier].place]);
        self.digits & !used & multiples(self.weight, rest - self.later.1, rest - self.later.0)
    }
}

fn fill(
    terms: &[Term],
    at: usize,
    rest: i32,
    way: &mut [Mask],
    visitor: &mut impl Visitor,
) -> ControlFlow<()> {
    let term = &terms[at];
    for digit in ones(term.options(rest, terms, way)) {
        way[term.place] = 1 << digit;
        let rest = rest - term.weight * (digit as i32 + 1);
        match &terms[at + 1..] {
            [] => visitor.visit(way)?,
            [last] => {
                way[last.place] = last.options(rest, terms, way);
                if way[last.place] != 0 {
                    visitor.visit(way)?;
                }
            }
            _ => fill(terms, at + 1, rest, way, visitor)?,
        }
    }
    Continue(())
}
