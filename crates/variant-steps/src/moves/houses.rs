//! Singles, and a digit whose places in a house all see some cell.

use crate::bits::{Cells, has_several, ones};
use crate::context::Context;
use crate::deduction::{Node, Why};

pub(crate) fn naked_singles(context: &mut Context) {
    for cell in context.dirty & context.board.open {
        let mask = context.board.mask(cell);
        if mask != 0 && !has_several(mask) {
            let digit = mask.trailing_zeros() as usize;
            context.place(Node { cell, digit }, Why::NakedSingle { cell });
        }
    }
}

pub(crate) fn hidden_singles(context: &mut Context) {
    let book = context.book;
    for (house, group) in book.houses().iter().enumerate() {
        if !group.set.meets(context.dirty) {
            continue;
        }
        let (mut once, mut twice) = (0, 0);
        for &cell in &group.cells {
            let mask = context.board.mask(cell.into());
            twice |= once & mask;
            once |= mask;
        }
        if let Some(digit) = ones(book.digits() & !once).next() {
            context.fail(Why::HiddenSingle { house, digit });
        }
        for digit in ones(once & !twice & !context.board.filled[house]) {
            if let Some(cell) = (context.board.places[digit] & group.set).first() {
                context.place(Node { cell, digit }, Why::HiddenSingle { house, digit });
            }
        }
    }
}

/// A digit goes from the cells that see all its places in a house: those of another house that holds
/// the places, which is pointing or claiming, or any.
pub(crate) fn locked_digits(context: &mut Context, is_within_houses: bool) {
    let book = context.book;
    for (house, group) in book.houses().iter().enumerate() {
        if !group.set.meets(context.dirty) {
            continue;
        }
        for digit in ones(book.digits() & !context.board.filled[house]) {
            let everywhere = context.board.places[digit];
            let places = everywhere & group.set;
            let outside = everywhere - group.set;
            let seeing = match places.first() {
                Some(first) if is_within_houses => {
                    let houses =
                        book.houses_of[first].iter().map(|&at| book.groups[usize::from(at)].set);
                    let covers = houses.filter(|&cells| places.is_within(cells));
                    covers.fold(Cells::NONE, |all, cells| all | cells) & outside
                }
                _ => book.seeing_all(outside, places),
            };
            if !seeing.is_empty() && places.len() > 1 {
                seeing.iter().for_each(|cell| context.cut(cell, 1 << digit));
                context.conclude(Why::Locked { house, digit });
            }
        }
    }
}
