//! What a cell does to its partners: dots, lines, non-consecutive and the negative constraints.

use itertools::Itertools;

use crate::bits::{has_several, ones};
use crate::context::Context;
use crate::deduction::{Node, Why};
use crate::moves::chains::excludes;

/// The most places of a digit in a house that are tried against a candidate.
const MOST_PLACES: usize = 4;

/// A partner loses what goes with no candidate of a cell. The cell is filled, or it has several.
pub(crate) fn neighbours(context: &mut Context, is_filled: bool) {
    let book = context.book;
    let cells = context.dirty & book.paired;
    for cell in if is_filled { cells - context.board.open } else { cells } {
        let mask = context.board.mask(cell);
        if is_filled || has_several(mask) {
            for partner in book.partners(cell) {
                context.cut(partner.cell, !partner.table.after(mask));
            }
            context.conclude(Why::Neighbour { cell });
        }
    }
}

/// A digit goes if it leaves two partners that see each other one and the same digit, as a 4 on a
/// whisper does with a 9 on either side.
pub(crate) fn crowded(context: &mut Context) {
    let book = context.book;
    for cell in book.paired & context.board.open {
        if context.should_stop() {
            return;
        }
        for (a, b) in book.partners(cell).iter().tuple_combinations() {
            if book.peers[a.cell].contains(b.cell)
                && (context.dirty.contains(a.cell) || context.dirty.contains(b.cell))
            {
                let (first, second) = (context.board.mask(a.cell), context.board.mask(b.cell));
                for digit in ones(context.board.mask(cell)) {
                    let (first, second) = (first & a.table.0[digit], second & b.table.0[digit]);
                    if first == second && first.is_power_of_two() {
                        context.cut(cell, 1 << digit);
                    }
                }
                context.conclude(Why::Crowded { cell, partners: [a.cell, b.cell] });
            }
        }
    }
}

/// A candidate goes if every place of some digit in a house rules it out.
pub(crate) fn barred(context: &mut Context) {
    let book = context.book;
    for (house, group) in book.houses().iter().enumerate() {
        if !group.set.meets(context.dirty) || context.should_stop() {
            continue;
        }
        for digit in ones(book.digits() & !context.board.filled[house]) {
            let places = context.board.places[digit] & group.set;
            if !(2..=MOST_PLACES).contains(&places.len()) {
                continue;
            }
            for partner in places.iter().flat_map(|cell| book.partners(cell)) {
                let cell = partner.cell;
                for other in ones(context.board.mask(cell) & !partner.table.0[digit]) {
                    let target = Node { cell, digit: other };
                    if places.iter().all(|cell| excludes(book, Node { cell, digit }, target)) {
                        context.cut(cell, 1 << other);
                    }
                }
            }
            context.conclude(Why::Barred { house, digit });
        }
    }
}
