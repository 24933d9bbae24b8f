//! Naked subsets in any group, and hidden ones in houses.

use crate::bits::{Cells, Mask, has_several, ones};
use crate::context::Context;
use crate::deduction::Why;

/// Cells that see each other and have as many digits between them take those from each cell that
/// sees them all.
pub(crate) fn naked(context: &mut Context, size: u32) {
    let book = context.book;
    for (at, group) in book.groups.iter().enumerate() {
        if !group.set.meets(context.dirty) || group.cells.len() < size as usize {
            continue;
        }
        let mut masks = [0; 16];
        masks
            .iter_mut()
            .zip(&group.cells)
            .for_each(|(to, &cell)| *to = context.board.mask(cell.into()));
        each_subset(&masks, size, &mut |places, digits| {
            let cells: Cells = ones(places).map(|place| usize::from(group.cells[place])).collect();
            book.seeing_all(context.board.open, cells)
                .iter()
                .for_each(|cell| context.cut(cell, digits));
            context.conclude(Why::NakedSet { group: at, digits });
        });
    }
}

/// Digits that fit only as many cells of a house leave no room there for others.
pub(crate) fn hidden(context: &mut Context, size: u32) {
    for (house, group) in context.book.houses().iter().enumerate() {
        let open = group.set & context.board.open;
        if !group.set.meets(context.dirty) || open.len() <= size as usize {
            continue;
        }
        // For each count, the digits that have more places than that.
        let mut more_than = [0; 5];
        for cell in open {
            let mask = context.board.mask(cell);
            (1..5).rev().for_each(|count| more_than[count] |= more_than[count - 1] & mask);
            more_than[0] |= mask;
        }
        let scarce = more_than[1] & !more_than[size as usize];
        if scarce.count_ones() < size {
            continue;
        }
        let mut places = [0; 16];
        for (place, &cell) in group.cells.iter().enumerate() {
            ones(context.board.mask(cell.into()) & scarce)
                .for_each(|digit| places[digit] |= 1 << place);
        }
        each_subset(&places, size, &mut |digits, places| {
            ones(places).for_each(|place| context.cut(group.cells[place].into(), !digits));
            context.conclude(Why::HiddenSet { house, digits });
        });
    }
}

/// Shows `visit` each choice of so many masks that have as many bits between them, and those bits.
/// A mask of one bit is a single, and takes no part.
#[inline]
fn each_subset(masks: &[Mask; 16], size: u32, visit: &mut impl FnMut(Mask, Mask)) {
    let is_usable = |mask: Mask| has_several(mask) && mask.count_ones() <= size;
    let usable = (0..16).fold(0, |all, at| all | Mask::from(is_usable(masks[at])) << at);
    extend(masks, size, usable, (0, 0), visit);
}

fn extend(
    masks: &[Mask; 16],
    size: u32,
    mut usable: Mask,
    (chosen, bits): (Mask, Mask),
    visit: &mut impl FnMut(Mask, Mask),
) {
    let missing = size - chosen.count_ones();
    while usable.count_ones() >= missing {
        let at = usable.trailing_zeros();
        usable &= usable - 1;
        let (chosen, bits) = (chosen | 1 << at, bits | masks[at as usize]);
        if missing == 1 && bits.count_ones() == size {
            visit(chosen, bits);
        } else if missing > 1 && bits.count_ones() <= size {
            extend(masks, size, usable, (chosen, bits), visit);
        }
    }
}
