//! Chooses among candidates so that those taken cover their range evenly.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toolbox::Rating;

/// The most candidates that are kept of one hardness.
const STOCK: usize = 8;

/// 2³² divided by the golden ratio. Its multiples fill the circle evenly, however many are taken.
const GOLDEN: u32 = 0x9E37_79B9;

/// How hard a puzzle is. A section is in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hardness {
    /// Of its hardest step.
    pub rating: Rating,
    /// The givens, and each cage, line or dot of a variant. Fewer leave more to do.
    pub clues: Reverse<usize>,
}

/// Candidates, by their hardness. Each rating that has been seen is a *rung*.
pub(super) struct Ladder<T> {
    /// No list is empty.
    stock: BTreeMap<Hardness, Vec<T>>,
    /// How many have been taken from each rung.
    taken: BTreeMap<Rating, u32>,
    /// Of all that have been seen.
    clues: Option<RangeInclusive<usize>>,
}

impl<T> Ladder<T> {
    pub fn new() -> Self {
        Self { stock: BTreeMap::new(), taken: BTreeMap::new(), clues: None }
    }

    pub fn add(&mut self, hardness: Hardness, candidate: T) {
        let Hardness { rating, clues: Reverse(clues) } = hardness;
        self.taken.entry(rating).or_default();
        let seen = self.clues.take().unwrap_or(clues..=clues);
        self.clues = Some(clues.min(*seen.start())..=clues.max(*seen.end()));
        let stock = self.stock.entry(hardness).or_default();
        if stock.len() < STOCK {
            stock.push(candidate);
        }
    }

    /// Whether further candidates of the kinds seen could not improve the next choice.
    pub fn has_the_ideal(&self) -> bool {
        self.wanted(|_| true).is_some_and(|ideal| self.stock.contains_key(&ideal))
    }

    /// Takes the candidate that best fills a gap, and that `admits` accepts. Those that it refuses
    /// are dropped.
    pub fn take(&mut self, mut admits: impl FnMut(&T) -> bool) -> Option<(Hardness, T)> {
        loop {
            let wanted = self.wanted(|rating| self.on_rung(rating).next().is_some())?;
            let distance = |found: &Hardness| found.clues.0.abs_diff(wanted.clues.0);
            let nearest = self.on_rung(wanted.rating).min_by_key(distance)?;
            let mut stock = self.stock.remove(&nearest)?;
            let candidate = stock.pop()?;
            if !stock.is_empty() {
                self.stock.insert(nearest, stock);
            }
            if admits(&candidate) {
                *self.taken.entry(nearest.rating).or_default() += 1;
                return Some((nearest, candidate));
            }
        }
    }

    fn on_rung(&self, rating: Rating) -> impl Iterator<Item = Hardness> {
        let [gentlest, stiffest] =
            [usize::MAX, 0].map(|it| Hardness { rating, clues: Reverse(it) });
        self.stock.range(gentlest..=stiffest).map(|(&hardness, _)| hardness)
    }

    /// The open rung that has given least, and among those the farthest from any that has given more.
    /// Each rung has its own part of the numbers of clues, in falling order, and goes evenly through that.
    fn wanted(&self, is_open: impl Fn(Rating) -> bool) -> Option<Hardness> {
        let rungs = self.taken.iter().enumerate();
        let gap = |at: usize, taken: u32| {
            let ahead = rungs.clone().filter(|&(_, (_, &other))| other > taken);
            ahead.map(|(other, _)| other.abs_diff(at)).min().unwrap_or(0)
        };
        let open = rungs.clone().filter(|&(_, (&rating, _))| is_open(rating));
        let (at, (&rating, &taken)) =
            open.min_by_key(|&(at, (_, &taken))| (taken, Reverse(gap(at, taken))))?;

        let (clues, at, count) = (self.clues.as_ref()?, at as u64, self.taken.len() as u64);
        let within = taken.wrapping_mul(GOLDEN).wrapping_add(((at << 32) / count) as u32);
        let height = ((at << 32) + u64::from(within)) / count;
        let span = (clues.end() - clues.start() + 1) as u64;
        Some(Hardness { rating, clues: Reverse(clues.end() - ((height * span) >> 32) as usize) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first that are taken from five rungs with 30 to 21 clues each, in rising order.
    fn taken(count: usize) -> Vec<(u8, usize)> {
        let mut ladder = Ladder::new();
        for at in 0..500 {
            let rating = Rating::from_tenths((at % 5) as u8);
            ladder.add(Hardness { rating, clues: Reverse(30 - at / 5 % 10) }, ());
        }
        let mut taken = Vec::from_iter((0..count).map(|_| ladder.take(|()| true).unwrap().0));
        taken.sort();
        taken.into_iter().map(|it| (it.rating.tenths(), it.clues.0)).collect()
    }

    #[test]
    fn a_few_are_the_ends_and_the_middle() {
        assert_eq!(taken(3), [(0, 30), (2, 26), (4, 21)]);
    }

    #[test]
    fn many_cover_every_rung_and_number_of_clues_alike() {
        let taken = taken(20);
        assert!(taken.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).eq([4; 5]));
        assert!(taken.chunk_by(|a, b| a.1 == b.1).map(|same| same[0].1).eq((21..=30).rev()));
    }
}
