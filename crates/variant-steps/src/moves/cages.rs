//! The combinations of a cage or a renban line that the cells round it rule out.

use crate::bits::{Mask, has_several, ones, union};
use crate::context::Context;
use crate::deduction::Why;
use crate::moves::rules::each_rule;
use crate::rulebook::{Kind, RuleList};
use crate::ways;

/// The most candidates of a cell that a cage is held to leave one of.
const MOST_SPARED: u32 = 3;

/// A cage must hold a digit that a house has nowhere else, and cannot hold all the candidates of a
/// cell that sees all of it.
pub(crate) fn surroundings(context: &mut Context, rule_list: RuleList) {
    let book = context.book;
    each_rule(context, rule_list, context.board.open, |context, id, rule, masks| {
        if !rule.is_distinct || rule.plain_total().is_none() && !matches!(rule.kind, Kind::Sets(_))
        {
            return;
        }
        let open = rule.set & context.board.open;
        for (house, group) in book.houses().iter().enumerate() {
            if !group.set.meets(open) || !(group.set | rule.set).meets(context.dirty) {
                continue;
            }
            let elsewhere =
                (group.set - rule.set).iter().fold(0, |all, c| all | context.board.mask(c));
            for digit in ones(union(masks) & !elsewhere & !context.board.filled[house]) {
                let kept = ways::narrowed(book, rule, masks, 0, |way| holds(way, 1 << digit));
                context.keep(rule, &kept, Why::Confined { rule: id, house, digit });
            }
        }
        let seeing = book.seeing_all(context.board.open, open);
        let digits = open.iter().fold(0, |all, cell| all | context.board.mask(cell));
        for cell in if rule.set.meets(context.dirty) { seeing } else { seeing & context.dirty } {
            let own = context.board.mask(cell);
            if has_several(own) && own & !digits == 0 && own.count_ones() <= MOST_SPARED {
                let kept = ways::narrowed(book, rule, masks, 0, |way| !holds(way, own));
                context.keep(rule, &kept, Why::Spared { rule: id, cell });
            }
        }
    });
}

/// Whether a way of a cage has all of some digits.
pub(crate) fn holds(way: &[Mask], digits: Mask) -> bool {
    digits & !union(way) == 0
}
