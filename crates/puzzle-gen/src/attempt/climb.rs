//! Draws puzzles at random, and if none fits, searches near the most promising.

use super::Searcher;
use super::vary::Pool;
use crate::dig::Draft;
use crate::error::Cancelled;
use crate::judge::{Fit, Promise};
use crate::plan::is_large;
use crate::toughness::crowding;

/// A draft that was rated is more promising than one with spare or crowded clues.
const WORTH_RATING: Promise = 1000;

/// How many of a generation are rated, where each rating takes longer than making them all.
const RATED_IF_TOUGH: usize = 8;

/// The most crowding that a candidate for the top of the scale may have.
const CROWDING_IF_TOUGH: u32 = 2;

impl Searcher {
    /// All of `width` fresh puzzles that fit, or else the first relative that does.
    pub(super) fn climb(&mut self, width: usize) -> Result<Vec<Draft>, Cancelled> {
        let mut pool = Pool::default();
        let drafts = self.fresh_drafts(width)?;
        let mut fits = self.sort_out(drafts, width, &mut pool)?;
        while fits.is_empty() && self.judge.cost.work < self.plan.attempt_work {
            let drafts = self.next_generation(&mut pool)?;
            // Relatives look alike, so one is all that a batch may have.
            fits = self.sort_out(drafts, 1, &mut pool)?;
        }
        Ok(fits)
    }

    /// Gives up to `wanted` drafts that fit, and adds the others on the way to `pool`.
    fn sort_out(
        &mut self,
        mut drafts: Vec<Draft>,
        wanted: usize,
        pool: &mut Pool,
    ) -> Result<Vec<Draft>, Cancelled> {
        if let Some(toughness) = &self.plan.toughness {
            for draft in drafts.extract_if(.., |draft| crowding(draft) > CROWDING_IF_TOUGH) {
                pool.add(WORTH_RATING - crowding(&draft), draft);
            }
            self.judge.cost.work += 4 * drafts.len() as u64;
            drafts.sort_by_cached_key(|draft| toughness.of(draft));
            drafts.drain(..drafts.len().saturating_sub(RATED_IF_TOUGH));
        }
        let mut fits = Vec::new();
        for (spare, draft) in self.spare_clues(&drafts)?.into_iter().zip(drafts) {
            if spare > 0 {
                pool.add(WORTH_RATING - spare as Promise, draft);
                continue;
            }
            match self.fit(&draft)? {
                Fit::Fits => fits.push(draft),
                // Nearly all minimal puzzles of such a size are too hard, so it matters by how much.
                Fit::TooHard(_) if is_large(self.plan.shape) => {
                    pool.add(WORTH_RATING + self.digger.easy_cells(&draft) as Promise, draft);
                }
                Fit::TooEasy(promise) | Fit::TooHard(promise) => {
                    pool.add(WORTH_RATING + promise, draft);
                }
            }
            if fits.len() == wanted {
                break;
            }
        }
        Ok(fits)
    }
}
