//! Backtracking, which judges a constraint only once its cells are filled. It suits small grids, and
//! larger ones with many givens.

use rules::Variant;

use crate::check::{Position, is_solution};
use crate::groups::peers;

/// The number of solutions, up to `limit`.
pub fn count(variant: &Variant, limit: u64) -> u64 {
    let mut found = 0;
    visit(variant, u64::MAX, &mut |_| {
        found += 1;
        found < limit
    });
    found.min(limit)
}

/// Up to `limit` solutions, sorted.
pub fn solutions(variant: &Variant, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    visit(variant, u64::MAX, &mut |solution| {
        assert!(is_solution(variant, solution));
        found.push(solution.to_vec());
        found.len() < limit
    });
    found.truncate(limit);
    found.sort();
    found
}

/// Shows each solution to `go_on`, until it returns false or `guesses` digits have been tried.
pub(crate) fn visit(variant: &Variant, guesses: u64, go_on: &mut dyn FnMut(&[u8]) -> bool) {
    let (values, peers) = (variant.givens().values(), peers(variant));
    let mut search = Search { variant, peers, values, guesses };
    let clashes =
        |at: usize| search.values[at] != 0 && search.taken(at) >> search.values[at] & 1 == 1;
    if !(0..search.values.len()).any(clashes) {
        search.run(go_on);
    }
}

struct Search<'a> {
    variant: &'a Variant,
    peers: Vec<Vec<usize>>,
    values: Vec<u8>,
    guesses: u64,
}

impl Search<'_> {
    /// Bit v is set if a peer of the cell holds v.
    fn taken(&self, at: usize) -> u32 {
        self.peers[at].iter().fold(0, |taken, &peer| taken | 1 << self.values[peer]) & !1
    }

    /// Returns false if the search is to stop.
    fn run(&mut self, go_on: &mut dyn FnMut(&[u8]) -> bool) -> bool {
        if (Position { variant: self.variant, values: &self.values }).breaks_a_constraint() {
            return true;
        }
        let open = (0..self.values.len()).filter(|&at| self.values[at] == 0);
        let Some(at) = open.rev().max_by_key(|&at| self.taken(at).count_ones()) else {
            return go_on(&self.values);
        };
        let taken = self.taken(at);
        (1..=self.variant.size().get() as u8).filter(|value| taken >> value & 1 == 0).all(|value| {
            self.guesses = self.guesses.saturating_sub(1);
            self.values[at] = value;
            let more = self.guesses > 0 && self.run(go_on);
            self.values[at] = 0;
            more
        })
    }
}

#[cfg(test)]
mod tests {
    use rules::{Constraint, Size, Slope};

    use super::*;

    #[test]
    fn the_counts_of_small_grids_are_the_known_ones() {
        let mut variant = Variant::new(Size::new(4).unwrap());
        assert_eq!(count(&variant, u64::MAX), 288);
        assert_eq!(count(&variant, 10), 10);
        variant.set_regions(Vec::new()).unwrap();
        assert_eq!(count(&variant, u64::MAX), 576, "Latin squares");
        for slope in [Slope::Rising, Slope::Falling] {
            variant.add(Constraint::Diagonal(slope)).unwrap();
        }
        assert_eq!(solutions(&variant, 100).len(), 48, "diagonal Latin squares");
    }
}
