//! Makes puzzles near others.

use std::collections::HashSet;

use grid::{Puzzle, Shape};

use super::Searcher;
use crate::dig::{Draft, Job};
use crate::error::Cancelled;
use crate::fingerprint::exact_fingerprint;
use crate::judge::Promise;
use crate::plan::is_large;
use crate::symmetry::Orbit;

/// The drafts that a generation is bred from.
const PARENTS: usize = 8;

/// The variations in a generation, where they can be dug side by side.
const VARIATIONS: usize = 48;

/// The mutations tried for each parent. A few in a hundred have one solution.
const MUTATIONS: usize = 192;

/// The drafts that wait for their turn as a parent.
const WAITING: usize = 256;

/// The generations for which a draft is a parent. If it stayed for good, the search would stall on
/// the first peak whose neighbours are all worse.
const TURNS: u32 = 3;

/// The most promising drafts so far.
#[derive(Default)]
pub(super) struct Pool {
    members: Vec<Member>,
    seen: HashSet<u64>,
}

struct Member {
    draft: Draft,
    promise: Promise,
    turns: u32,
}

impl Pool {
    pub(super) fn add(&mut self, promise: Promise, draft: Draft) {
        self.members.push(Member { draft, promise, turns: 0 });
    }

    /// Among equals the newest come first, so that the search drifts along a plateau.
    fn parents(&mut self, count: usize) -> Vec<&Draft> {
        self.members.sort_by_key(|member| (member.turns < TURNS, member.promise));
        self.members.drain(..self.members.len().saturating_sub(WAITING));
        let best = self.members.iter_mut().rev().take(count);
        best.map(|member| {
            member.turns += 1;
            &member.draft
        })
        .collect()
    }
}

impl Searcher {
    /// Drafts near the best of the pool that it has not seen before.
    pub(super) fn next_generation(&mut self, pool: &mut Pool) -> Result<Vec<Draft>, Cancelled> {
        let variations = if is_large(self.plan.shape) { 1 } else { VARIATIONS };
        let parents = pool.parents(PARENTS.min(variations));
        let mut jobs: Vec<Job> =
            parents.iter().cycle().take(variations).map(|parent| self.variation(parent)).collect();
        if self.plan.shape == Shape::CLASSIC {
            let mutants: Vec<Puzzle> =
                parents.iter().flat_map(|parent| self.mutations(parent)).collect();
            for draft in self.digger.drafts_among(&mutants) {
                jobs.push(self.job_for(draft));
            }
        }
        let mut drafts = self.dig(jobs)?;
        drafts.retain(|draft| pool.seen.insert(exact_fingerprint(&draft.values)));
        Ok(drafts)
    }

    /// Adds up to three orbits, so that others may go in their place.
    fn variation(&mut self, parent: &Draft) -> Job {
        let (_, mut absent) = self.orbits_of(parent);
        let mut job = self.job_for(parent.clone());
        for _ in 0..absent.len().min(1 + self.random.below(3)) {
            let orbit = absent.swap_remove(self.random.below(absent.len()));
            job.draft.put_back(orbit);
            job.order.push(orbit);
        }
        job
    }

    /// Swaps an orbit for any digits, in its place or another. That frees the search from the
    /// parent's solution.
    fn mutations(&mut self, parent: &Draft) -> Vec<Puzzle> {
        let (present, absent) = self.orbits_of(parent);
        let mutation = |_| {
            let old = present[self.random.below(present.len())];
            let new = absent.get(self.random.below(absent.len() * 9 / 8)).unwrap_or(&old);
            let mut values = parent.values.clone();
            old.cells().for_each(|cell| values[cell] = 0);
            for cell in new.cells() {
                let digits = Some(self.digger.candidates(&values, cell)).filter(|&set| set != 0)?;
                values[cell] = self.random.bit_of(digits) as u8 + 1;
            }
            Puzzle::from_values(values).ok()
        };
        (0..MUTATIONS).filter_map(mutation).collect()
    }

    /// The orbits that a draft has, and those that it lacks.
    fn orbits_of(&self, draft: &Draft) -> (Vec<Orbit>, Vec<Orbit>) {
        self.plan.orbits.iter().partition(|&&orbit| draft.has(orbit))
    }
}
