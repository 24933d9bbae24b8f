//! Draws puzzles at random, and if none fits, searches near the most promising.

use super::Searcher;
use super::pool::Pool;
use crate::dig::Draft;
use crate::error::Cancelled;
use crate::judge::{Fit, Score};
use crate::plan::is_large;
use crate::toughness::crowding;

/// A draft that was rated is more promising than one with spare or crowded clues, or a wrong number.
const WORTH_RATING: Score = 1000;

/// How many of a generation are rated, where each rating takes longer than making them all.
const RATED_IF_TOUGH: usize = 8;

/// The most crowding that a candidate for the top of the scale may have.
const CROWDING_IF_TOUGH: u32 = 2;

impl Searcher {
    /// All of the attempt's fresh puzzles that fit, or else the first relative that does.
    pub(super) fn climb(&mut self, number: u64) -> Result<Vec<Draft>, Cancelled> {
        let (plan, mut pool) = (self.plan.clone(), Pool::default());
        let drafts = match &plan.places {
            Some(places) => self.anneal(places, number)?.into_iter().collect(),
            None => self.fresh_drafts(plan.width(number))?,
        };
        let mut fits = self.sort_out(drafts, plan.width(number), &mut pool)?;
        while fits.is_empty() && self.judge.cost.work < plan.attempt_work {
            let drafts = match &plan.places {
                Some(_) if pool.is_spent() => break,
                Some(places) => self.nudged(&mut pool, places)?,
                None => self.varied(&mut pool)?,
            };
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
        if let Some(clues) = &self.plan.clues {
            for draft in drafts.extract_if(.., |draft| !clues.contains(&draft.clues())) {
                let count = draft.clues();
                let miss = count.abs_diff(count.clamp(*clues.start(), *clues.end()));
                pool.add(WORTH_RATING - miss as Score, draft);
            }
        }
        self.judge.cost.has_the_clues |= !drafts.is_empty();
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
                pool.add(WORTH_RATING - spare as Score, draft);
                continue;
            }
            match self.fit(&draft)? {
                Fit::Fits => fits.push(draft),
                // Nearly all minimal puzzles of such a size are too hard, so it matters by how much.
                Fit::TooHard(_) if is_large(self.plan.shape) => {
                    pool.add(WORTH_RATING + self.digger.easy_cells(&draft) as Score, draft);
                }
                Fit::TooEasy(score) | Fit::TooHard(score) => {
                    pool.add(WORTH_RATING + score, draft);
                }
            }
            if fits.len() == wanted {
                break;
            }
        }
        Ok(fits)
    }
}
