//! Which move belongs to which level. Seeds rest on this, so no move may change its level, and no
//! move may be added below extreme.

use techniques::Level::{self, Easy, Expert, Hard, Medium};
use techniques::{Rating, Stopped};

use crate::bits::Cells;
use crate::board::Board;
use crate::context::{Cancel, Context};
use crate::deduction::Deduction;
use crate::moves::{cages, chains, houses, pairs, rules, subsets};
use crate::rulebook::RuleList::{Far, Near, Own};
use crate::rulebook::Rulebook;

pub(crate) struct Rung {
    pub level: Level,
    pub rating: Rating,
    /// Whether a contradiction may use it on the way.
    is_direct: bool,
    pub run: fn(&mut Context),
}

const fn rung(level: Level, tenths: u8, run: fn(&mut Context)) -> Rung {
    Rung { level, rating: Rating::from_tenths(tenths), is_direct: true, run }
}

/// A move that is too intricate to be one line of a contradiction.
const fn intricate(level: Level, tenths: u8, run: fn(&mut Context)) -> Rung {
    Rung { is_direct: false, ..rung(level, tenths, run) }
}

/// The first rungs, which place digits.
pub(crate) const SINGLES: usize = 2;

/// The moves, level by level. Each rating lies in the band of its level.
pub(crate) const LADDER: &[Rung] = &[
    rung(Easy, 11, houses::naked_singles),
    rung(Easy, 10, houses::hidden_singles),
    rung(Easy, 13, |context| rules::narrow(context, Own, Easy)),
    rung(Easy, 13, |context| pairs::neighbours(context, true)),
    rung(Easy, 14, |context| rules::bounds(context, Own, Easy)),
    rung(Easy, 15, rules::crusts),
    rung(Medium, 18, |context| rules::narrow(context, Own, Medium)),
    rung(Medium, 19, |context| pairs::neighbours(context, false)),
    rung(Medium, 20, |context| houses::locked_digits(context, true)),
    rung(Medium, 22, |context| subsets::naked(context, 2)),
    rung(Medium, 23, |context| rules::narrow(context, Near, Medium)),
    rung(Medium, 25, |context| rules::required(context, Own, Medium)),
    rung(Medium, 26, pairs::crowded),
    rung(Medium, 28, |context| subsets::hidden(context, 2)),
    rung(Hard, 29, |context| houses::locked_digits(context, false)),
    rung(Hard, 30, |context| subsets::naked(context, 3)),
    rung(Hard, 31, |context| rules::narrow(context, Own, Hard)),
    rung(Hard, 32, |context| rules::narrow(context, Near, Hard)),
    rung(Hard, 33, |context| rules::bounds(context, Near, Hard)),
    rung(Hard, 34, pairs::barred),
    rung(Hard, 35, |context| cages::surroundings(context, Own)),
    rung(Hard, 36, |context| rules::required(context, Own, Hard)),
    rung(Hard, 38, |context| subsets::hidden(context, 3)),
    intricate(Hard, 39, |context| rules::required(context, Near, Hard)),
    rung(Hard, 40, |context| subsets::naked(context, 4)),
    intricate(Expert, 45, |context| chains::chains(context, 1, 2)),
    intricate(Expert, 46, |context| subsets::hidden(context, 4)),
    intricate(Expert, 47, |context| rules::narrow(context, Own, Expert)),
    intricate(Expert, 48, |context| rules::narrow(context, Near, Expert)),
    intricate(Expert, 50, |context| rules::narrow(context, Far, Expert)),
    intricate(Expert, 51, |context| rules::bounds(context, Far, Expert)),
    intricate(Expert, 52, |context| rules::required(context, Own, Expert)),
    intricate(Expert, 52, |context| rules::required(context, Near, Expert)),
    intricate(Expert, 53, |context| cages::surroundings(context, Near)),
    intricate(Expert, 55, |context| chains::chains(context, 3, 3)),
    intricate(Expert, 60, |context| chains::chains(context, 4, 4)),
    intricate(Expert, 66, |context| chains::chains(context, 5, 6)),
];

/// The rungs that a contradiction may use.
pub(crate) fn direct_rungs() -> impl Iterator<Item = usize> {
    (0..LADDER.len()).filter(|&rung| LADDER[rung].is_direct)
}

/// Adds to a list what some rungs find on a board, which stays as it is. They may skip what touches
/// no `dirty` cell. It gives a measure of the work that took.
pub(crate) fn look(
    book: &Rulebook,
    board: &Board,
    dirty: Cells,
    rungs: impl IntoIterator<Item = usize>,
    cancel: &Cancel,
    found: &mut Vec<Deduction>,
) -> Result<u64, Stopped> {
    let mut board = board.clone();
    let mut context = Context::new(book, &mut board, cancel);
    (context.dirty, context.found) = (dirty, Some(found));
    for rung in rungs {
        cancel.check()?;
        context.rung = rung;
        context.work += (book.groups.len() * book.size.get()) as u64;
        (LADDER[rung].run)(&mut context);
    }
    context.check().map(|()| context.work)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rungs_rise_by_level_and_are_rated_within_it() {
        assert!(LADDER.is_sorted_by_key(|rung| rung.level));
        assert!(LADDER.iter().all(|rung| rung.rating.level() == rung.level));
    }
}
