//! Cells that hold a set of different digits.

use std::ops::ControlFlow::{self, Continue};
use std::sync::LazyLock;

use super::Visitor;
use crate::bits::{Mask, Masks, ones, total_of, union};

/// The largest total of different digits.
const MOST_TOTAL: usize = 136;

/// The sets of so many of some digits that add up to a total.
pub(crate) fn combinations(count: usize, total: i32, digits: Mask) -> impl Iterator<Item = Mask> {
    /// Every set, in rising order, by its length and its total.
    static SETS: LazyLock<Vec<Vec<Mask>>> = LazyLock::new(|| {
        let mut sets = vec![Vec::new(); 17 * (MOST_TOTAL + 1)];
        for set in 0..=Mask::MAX {
            sets[set.count_ones() as usize * (MOST_TOTAL + 1) + total_of(set) as usize].push(set);
        }
        sets
    });
    let total = usize::try_from(total).ok().filter(|&total| total <= MOST_TOTAL);
    let sets = total.and_then(|total| SETS.get(count * (MOST_TOTAL + 1) + total));
    let sets = sets.into_iter().flatten().copied().take_while(move |&set| set <= digits);
    sets.filter(move |set| set & !digits == 0)
}

/// A way for each of the sets that the cells can hold.
pub(super) fn each_set(
    sets: impl Iterator<Item = Mask>,
    masks: &[Mask],
    visitor: &mut impl Visitor,
) -> ControlFlow<()> {
    let digits = union(masks);
    for set in sets.filter(|set| set & !digits == 0 && masks.iter().all(|mask| mask & set != 0)) {
        let mut way: Masks = masks.iter().map(|mask| mask & set).collect();
        if visitor.wants(&way) && arrange(&mut way) {
            visitor.visit(&way)?;
        }
    }
    Continue(())
}

/// For as many cells as digits: whether each cell can have a digit of its own. If so, it keeps the
/// candidates that are in such an arrangement.
pub(super) fn arrange(masks: &mut [Mask]) -> bool {
    let mut holders = [None; 16];
    let mut taken = 0;
    if !(0..masks.len()).all(|place| augment(place, masks, &mut holders, &mut taken, &mut 0)) {
        return false;
    }
    // A cell can take another's digit if a cycle of such moves leads back to its own.
    let mut reach = holders.map(|holder| holder.map_or(0, |place| masks[usize::from(place)]));
    for via in ones(taken) {
        let onward = reach[via];
        reach.iter_mut().for_each(|set| *set |= if *set >> via & 1 != 0 { onward } else { 0 });
    }
    for (own, holder) in holders.iter().enumerate() {
        if let Some(mask) = holder.map(|place| &mut masks[usize::from(place)]) {
            *mask = ones(*mask).fold(0, |kept, digit| kept | (reach[digit] >> own & 1) << digit);
        }
    }
    true
}

/// Finds a cell a digit, moving other cells to other digits if need be.
fn augment(
    place: usize,
    masks: &[Mask],
    holders: &mut [Option<u8>; 16],
    taken: &mut Mask,
    tried: &mut Mask,
) -> bool {
    let digit = ones(masks[place] & !*taken).next().or_else(|| {
        let untried = masks[place] & !*tried;
        *tried |= untried;
        ones(untried).find(|&digit| {
            holders[digit].is_some_and(|other| augment(other.into(), masks, holders, taken, tried))
        })
    });
    let Some(digit) = digit else { return false };
    holders[digit] = Some(place as u8);
    *taken |= 1 << digit;
    true
}
