//! What one rule leaves in its cells, and the digits that it must hold.

use rules::{Constraint, Line, Outside};
use smallvec::SmallVec;
use techniques::Level::{self, Easy, Expert, Extreme, Hard, Medium};

use crate::bits::{Cells, Mask, Masks, has_several, ones, union};
use crate::context::Context;
use crate::deduction::{RuleId, Why};
use crate::rulebook::{Kind, Rule, RuleList, Rulebook, Source};
use crate::ways;

/// The most open cells of a rule that is searched for a digit that it must hold.
const MOST_OPEN_FOR_REQUIRED: usize = 9;

/// Calls `visit` for each rule of a list that is in force and has a cell among `touched`, with the
/// candidates of its cells.
#[inline]
pub(super) fn each_rule(
    context: &mut Context,
    rule_list: RuleList,
    touched: Cells,
    mut visit: impl FnMut(&mut Context, RuleId, &Rule, &[Mask]),
) {
    for (at, rule) in context.book.rule_list(rule_list).iter().enumerate() {
        let guards = rule.sum().map_or(&[][..], |sum| &sum.when);
        let is_touched = rule.set.meets(touched) || !guards.is_empty();
        if is_touched
            && guards.iter().all(|&(cell, digits)| context.board.mask(cell) & !digits == 0)
        {
            if context.should_stop() {
                return;
            }
            let masks = context.board.masks(rule);
            if context.found.is_some() {
                context.work += ways::most_work(rule, &masks);
            }
            visit(context, RuleId(rule_list, at), rule, &masks);
        }
    }
}

/// How hard it is to go through the ways of a rule. It only falls as candidates go.
#[inline]
pub(super) fn effort(book: &Rulebook, id: RuleId, rule: &Rule, masks: &[Mask]) -> Level {
    let open = masks.iter().filter(|&&mask| has_several(mask)).count();
    let by_count = |count: usize, [easy, medium]: [usize; 2]| match count {
        _ if count <= easy => Easy,
        _ if count <= medium => Medium,
        _ => Hard,
    };
    let is_cage = || rule.cage_total().is_some();
    match (&rule.kind, &rule.source) {
        (Kind::Sum(_), _) if open > ways::MOST_OPEN && !is_cage() => Extreme,
        _ if id.0 == RuleList::Far => Expert,
        (_, Source::Total { houses, .. }) => match open {
            0 | 1 => Medium,
            2 if houses.len() == 1 => Medium,
            2 | 3 => Hard,
            _ if houses.len() == 1 && is_cage() => Hard,
            _ => Expert,
        },
        (_, Source::Joint { .. }) if open > 3 => Expert,
        (_, Source::Joint { .. } | Source::Leftovers { .. }) => Hard,
        (Kind::Sum(_), _) if is_cage() => by_count(open, [3, 5]),
        (Kind::Sum(_), _) if open == ways::MOST_OPEN => Expert,
        (Kind::Sum(_), _) => by_count(open, [2, 3]),
        (Kind::Sets(sets), _) => {
            let fits =
                |&&set: &&Mask| set & !union(masks) == 0 && masks.iter().all(|m| m & set != 0);
            by_count(sets.iter().filter(fits).count(), [3, 16])
        }
        (Kind::Cases(_), _) if open == 0 => Easy,
        (Kind::Cases(cases), _) => {
            let limits = match book.constraint_of(rule) {
                Some(Constraint::Indexer(..)) => return Easy,
                Some(Constraint::Line(Line::Between, _)) => [2, usize::MAX],
                Some(Constraint::Outside { clue: Outside::Sandwich(_), .. }) => [1, 2],
                _ => [2, book.size.get() - 3],
            };
            by_count(
                cases.chunks(masks.len()).filter(|case| ways::fits(case, masks)).count(),
                limits,
            )
        }
        (Kind::SameValues(_) | Kind::Skyline(_), _) => by_count(open, [2, usize::MAX]),
        (Kind::Allowed(_) | Kind::Pairs(_) | Kind::Contains(_), _) => Easy,
    }
}

/// Removes the candidates that are in no way of meeting a rule, for the rules of one level.
pub(crate) fn narrow(context: &mut Context, rule_list: RuleList, level: Level) {
    each_rule(context, rule_list, context.dirty, |context, id, rule, masks| {
        if effort(context.book, id, rule, masks) == level {
            context.keep(
                rule,
                &ways::narrowed(context.book, rule, masks, 0, |_| true),
                Why::Ways(id),
            );
        }
    });
}

/// Holds to their bounds the sums whose ways are above a level.
pub(crate) fn bounds(context: &mut Context, rule_list: RuleList, level: Level) {
    each_rule(context, rule_list, context.dirty, |context, id, rule, masks| {
        if let Some(sum) = rule.sum().filter(|_| effort(context.book, id, rule, masks) > level) {
            context.keep(
                rule,
                &ways::within_bounds(context.book, rule, sum, masks),
                Why::Bounds(id),
            );
        }
    });
}

/// Finds where the 1 and the largest digit of a sandwich can and must be.
pub(crate) fn crusts(context: &mut Context) {
    let book = context.book;
    let crusts = 1 | 1 << (book.size.get() - 1);
    each_rule(context, RuleList::Own, context.dirty, |context, id, rule, masks| {
        if let Some(Constraint::Outside { clue: Outside::Sandwich(_), .. }) =
            book.constraint_of(rule)
        {
            let kept = ways::narrowed(book, rule, masks, !crusts, |_| true);
            context.keep(rule, &kept, Why::Crusts(id));
        }
    });
}

/// A cell loses a digit if a rule cannot do without it in the cells that this one sees. At medium
/// those must be all the digit's places in the rule.
pub(crate) fn required(context: &mut Context, rule_list: RuleList, level: Level) {
    let book = context.book;
    each_rule(context, rule_list, context.dirty, |context, id, rule, masks| {
        let is_house = rule.is_distinct && masks.len() == book.size.get();
        let open = (rule.set & context.board.open).len();
        let is_searched = !is_house && (2..=MOST_OPEN_FOR_REQUIRED).contains(&open);
        if !is_searched
            || matches!(rule.kind, Kind::Allowed(_))
            || effort(book, id, rule, masks).min(Expert) > level
        {
            return;
        }
        // Most digits are missing from the first way, which settles them.
        let mut suspects = 0;
        let _ = ways::each(book, rule, masks, &mut |way| {
            suspects = union(way);
            std::ops::ControlFlow::Break(())
        });
        // A digit that is a cell's last candidate is left to the singles.
        let is_single = |cell: &usize| !has_several(context.board.mask(*cell));
        let singles = (rule.set & context.board.open).iter().filter(is_single);
        for digit in ones(singles.fold(suspects, |left, cell| left & !context.board.mask(cell))) {
            let places = context.board.places[digit] & rule.set;
            let outside = context.board.places[digit] - rule.set;
            let is_needed =
                |cells| !ways::is_possible(book, rule, &without(rule, masks, cells, digit));
            let mut choices: SmallVec<[Cells; 8]> = SmallVec::new();
            if level == Medium {
                choices.extend((!book.seeing_all(outside, places).is_empty()).then_some(places));
            } else if is_needed(places) {
                for seen in outside.iter().map(|cell| book.peers[cell] & places) {
                    if !choices.contains(&seen) {
                        choices.push(seen);
                    }
                }
            }
            for cells in choices.into_iter().filter(|&cells| !cells.is_empty() && is_needed(cells))
            {
                book.seeing_all(outside, cells)
                    .iter()
                    .for_each(|cell| context.cut(cell, 1 << digit));
            }
        }
        context.conclude(Why::Required(id));
    });
}

/// The masks of a rule with a digit taken from some cells.
#[inline]
pub(crate) fn without(rule: &Rule, masks: &[Mask], cells: Cells, digit: usize) -> Masks {
    let less =
        |(&cell, &mask): (&usize, &Mask)| mask & !(Mask::from(cells.contains(cell)) << digit);
    rule.cells.iter().zip(masks).map(less).collect()
}
