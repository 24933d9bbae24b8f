//! Draws puzzles at random, and if none fits, searches near the most promising.

use std::collections::HashSet;

use super::{Searcher, check, env};
use crate::dig::{Draft, Job};
use crate::error::Cancelled;
use crate::fingerprint::exact_fingerprint;
use crate::judge::{Fit, Promise};
use crate::plan::is_large;
use crate::symmetry::Orbit;

/// Any draft without spare clues is more promising than one with them.
const NO_SPARE_CLUE: Promise = 1000;

impl Searcher {
    /// All of `width` fresh puzzles that fit, or else the first variation that does.
    pub(super) fn climb(&mut self, width: usize) -> Result<Vec<Draft>, Cancelled> {
        let mut pool = Vec::new();
        let jobs: Vec<Job> = (0..width).map(|_| self.fresh_job()).collect();
        let drafts = self.dig(jobs)?;
        let mut fits = self.sort_out(drafts, width, &mut pool)?;

        let (keep, brood, limit) = (env("POOL", 8), env("BROOD", 64), env("LIMIT", 50_000) as u64);
        let brood = if is_large(self.plan.shape) { 1 } else { brood };
        let limit = limit.max(1000 * self.plan.dig_work);
        let mut seen = HashSet::new();
        while fits.is_empty() && self.judge.cost.work < limit {
            // Among equals the newest stay, so that the search drifts along a plateau.
            pool.sort_by_key(|&(promise, _)| promise);
            pool.drain(..pool.len().saturating_sub(keep));
            let parents = pool.iter().rev().cycle().take(brood);
            let jobs: Vec<Job> = parents.map(|(_, parent)| self.variation(parent)).collect();
            let mut drafts = self.dig(jobs)?;
            drafts.retain(|draft| seen.insert(exact_fingerprint(&draft.values)));
            // Variations share a solution, so one is all that a batch may have.
            fits = self.sort_out(drafts, 1, &mut pool)?;
        }
        Ok(fits)
    }

    /// Gives up to `wanted` drafts that fit, and adds the others on the way to `pool`.
    fn sort_out(
        &mut self,
        drafts: Vec<Draft>,
        wanted: usize,
        pool: &mut Vec<(Promise, Draft)>,
    ) -> Result<Vec<Draft>, Cancelled> {
        let mut fits = Vec::new();
        for (spare, draft) in self.spare_clues(&drafts)?.into_iter().zip(drafts) {
            if spare > 0 {
                pool.push((NO_SPARE_CLUE - spare as Promise, draft));
                continue;
            }
            match self.fit(&draft)? {
                Fit::Fits => fits.push(draft),
                // Nearly all minimal puzzles of such a size are too hard, so it matters by how much.
                Fit::TooHard(_) if is_large(self.plan.shape) => {
                    pool.push((NO_SPARE_CLUE + self.digger.easy_cells(&draft) as Promise, draft));
                }
                Fit::TooEasy(promise) | Fit::TooHard(promise) => {
                    pool.push((NO_SPARE_CLUE + promise, draft));
                }
            }
            if fits.len() == wanted {
                break;
            }
        }
        Ok(fits)
    }

    /// Adds a few clues, so that others may go in their place.
    fn variation(&mut self, parent: &Draft) -> Job {
        static ADD: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| env("ADD", 3));
        let (mut order, mut absent): (Vec<Orbit>, Vec<Orbit>) =
            self.plan.orbits.iter().partition(|&&orbit| parent.has(orbit));
        self.random.shuffle(&mut order);
        let mut draft = parent.clone();
        for _ in 0..absent.len().min(1 + self.random.below(*ADD)) {
            let orbit = absent.swap_remove(self.random.below(absent.len()));
            draft.put_back(orbit);
            order.push(orbit);
        }
        Job { draft, order, floor: self.floor() }
    }

    /// For each draft, how many clues only its symmetry keeps, where that is not allowed.
    fn spare_clues(&mut self, drafts: &[Draft]) -> Result<Vec<usize>, Cancelled> {
        let Some(singles) = &self.plan.singles else { return Ok(vec![0; drafts.len()]) };
        let job = |draft: &Draft| {
            let order = singles.iter().copied().filter(|&cell| draft.has(cell)).collect();
            Job { draft: draft.clone(), order, floor: 0 }
        };
        let bare = self.digger.dig(drafts.iter().map(job), || check(&self.cancel))?;
        Ok(drafts.iter().zip(bare).map(|(draft, bare)| draft.clues() - bare.clues()).collect())
    }
}
