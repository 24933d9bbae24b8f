//! The new puzzles of one level of a section, from easier to harder.
//!
//! Left alone, the generator gives most puzzles of a level the same rating and number of clues. So
//! a climb looks at more than it needs, and takes those that fill gaps. It takes one at a time, and
//! never looks at the count: a longer section keeps the puzzles of a shorter one. Every number here
//! decides which puzzles a book file gives.

mod ladder;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use toolbox::{Level, Made, MakeError, NoAnswer, Order, OrderedPuzzles, Rating, Symmetry, Toolbox};

pub(crate) use self::ladder::Hardness;
use self::ladder::Ladder;
use crate::relatives::{Marks, Seen};

/// The candidates that may be looked at for each puzzle that is taken.
const LOOKS: u64 = 32;

/// The work that those may cost, in about microseconds. A rare kind of puzzle costs more than this for one, and
/// is taken as it comes.
const WORK: u64 = 12_000;

/// So many puzzles' allowance goes to learning the range before the first is taken.
const SURVEY: u64 = 8;

/// The work in rating a variant or an extreme puzzle. That of other ratings does not count.
const RATING_WORK: u64 = 1_500;

/// After this many candidates in a row that are of no use, there is taken to be no other.
const PATIENCE: u64 = 5_000;

/// Large grids are rated no further than this, unless a higher rating is asked for: that can take
/// minutes.
const LARGE_CEILING: Rating = Rating::from_tenths(75);

/// The part of all solutions and forms that is kept for one of several sections.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Share {
    pub index: u64,
    pub of: u64,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    fn holds(self, made: &Made) -> bool {
        let is_ours = |number: u64| number % self.of == self.index;
        self == Self::WHOLE || Marks::of_new(made).lasting().all(is_ours)
    }
}

pub(crate) struct Climb {
    candidates: OrderedPuzzles,
    ladder: Ladder<Made>,
    ceiling: Rating,
    /// Why there are no more candidates.
    end: Option<MakeError>,
    looks: u64,
    rating_work: u64,
    taken: u64,
}

impl Climb {
    /// The order has one level at most, and has been checked.
    pub fn new(order: &Order, seed: u64, toolbox: &Toolbox) -> Self {
        let mut order = order.clone();
        order.clues = order.clues.take().or_else(|| clues_of_level(&order));
        let asked =
            order.ratings.iter().map(|ratings| *ratings.end()).find(|&end| end < Rating::MAX);
        Self {
            candidates: toolbox.make(&order, seed).expect("the order was checked"),
            ladder: Ladder::new(),
            ceiling: if order.rows() > 9 { asked.unwrap_or(LARGE_CEILING) } else { Rating::MAX },
            end: None,
            looks: 0,
            rating_work: 0,
            taken: 0,
        }
    }

    /// A further puzzle, which has no relative in `seen` and is added to it.
    pub fn next(
        &mut self,
        share: Share,
        seen: &mut Seen,
        toolbox: &mut Toolbox,
    ) -> Result<(Hardness, Made), MakeError> {
        while self.may_look(SURVEY)
            || (self.may_look(SURVEY + self.taken) && !self.ladder.has_the_ideal())
        {
            self.look(share, toolbox)?;
        }
        for _ in 0..PATIENCE * share.of {
            if let Some(found) = self.ladder.take(|made| seen.admits(&Marks::of_new(made))) {
                self.taken += 1;
                return Ok(found);
            }
            self.end.clone().map_or(Ok(()), Err)?;
            self.look(share, toolbox)?;
        }
        Err(MakeError::NoMore)
    }

    /// Whether the allowance for so many puzzles is not yet spent.
    fn may_look(&self, puzzles: u64) -> bool {
        let work = self.candidates.work() + self.rating_work;
        self.end.is_none() && self.looks < puzzles * LOOKS && work < puzzles * WORK
    }

    fn look(&mut self, share: Share, toolbox: &mut Toolbox) -> Result<(), MakeError> {
        self.looks += 1;
        match self.candidates.next().unwrap_or(Err(MakeError::NoMore)) {
            Ok(made) if share.holds(&made) => {
                let hardness = self.hardness(&made, toolbox).map_err(|reason| match reason {
                    NoAnswer::TimedOut => MakeError::TimedOut,
                    _ => MakeError::Cancelled,
                })?;
                self.ladder.add(hardness, made);
            }
            Ok(_) => {}
            // To go on with those at hand would make the book depend on the clock.
            Err(stop @ (MakeError::TimedOut | MakeError::Cancelled)) => return Err(stop),
            Err(end) => self.end = Some(end),
        }
        Ok(())
    }

    fn hardness(&mut self, made: &Made, toolbox: &mut Toolbox) -> Result<Hardness, NoAnswer> {
        match made {
            Made::Classic(new) => {
                let rating = toolbox.rate_up_to(&new.puzzle, self.ceiling)?.unwrap_or(Rating::MAX);
                if rating.level() == Level::Extreme {
                    self.rating_work += RATING_WORK;
                }
                Ok(Hardness { rating, clues: Reverse(new.clues) })
            }
            Made::Variant(new) => {
                self.rating_work += RATING_WORK;
                let clues = new.clues + new.puzzle.constraints().len();
                Ok(Hardness {
                    rating: toolbox.rate_variant(&new.puzzle)?.rating,
                    clues: Reverse(clues),
                })
            }
        }
    }
}

/// The numbers of clues at which each level meets the next, where the order leaves them free.
///
/// Above 9×9 the levels meet anyway, since clues go only until a puzzle is hard enough. A symmetry
/// that ties more than two cells together leaves too few numbers to choose from.
fn clues_of_level(order: &Order) -> Option<RangeInclusive<usize>> {
    use Symmetry::{AllEight, BothDiagonals, BothMirrors, QuarterTurn};
    let is_tied =
        matches!(order.symmetry, Some(QuarterTurn | BothMirrors | BothDiagonals | AllEight));
    if is_tied || order.minimal || order.pattern.is_some() || order.variant.is_some() {
        return None;
    }
    Some(match (order.rows(), order.levels.first()) {
        // Otherwise they would be minimal, and only 36 of those are not equivalent.
        (4, None) if order.ratings.is_none() && order.technique.is_none() => 5..=8,
        (6, Some(Level::Easy)) => 11..=18,
        (8, Some(Level::Easy)) => 24..=31,
        (8, Some(Level::Medium)) => 19..=24,
        (9, Some(Level::Easy)) => 33..=40,
        (9, Some(Level::Medium)) => 28..=33,
        (9, Some(Level::Hard)) => 24..=28,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_spread_over_the_ratings_of_their_level() {
        let (mut order, mut toolbox) = (Order::default(), Toolbox::new());
        (order.variant, order.levels) = ("killer".parse().ok(), vec![Level::Medium]);
        let (mut climb, mut seen) = (Climb::new(&order, 1, &toolbox), Seen::default());
        let mut ratings = Vec::new();
        for _ in 0..12 {
            let found = climb.next(Share::WHOLE, &mut seen, &mut toolbox).unwrap();
            let (hardness, Made::Variant(new)) = found else { panic!("it is no variant") };
            let rated = toolbox.rate_variant(&new.puzzle).unwrap();
            assert_eq!((rated.rating, rated.level), (hardness.rating, Level::Medium));
            ratings.push(rated.rating);
        }
        ratings.sort();
        assert!(ratings.chunk_by(|a, b| a == b).all(|same| same.len() <= 7), "{ratings:?}");
    }
}
