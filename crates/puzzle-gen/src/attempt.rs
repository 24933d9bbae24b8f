//! One independent piece of the search. What it finds depends on the plan and its number alone, so
//! any thread can run it.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use grid::Puzzle;
use solver::Solver;

use crate::dig::{Digger, Draft, Job};
use crate::error::Cancelled;
use crate::fill::fill;
use crate::fingerprint::{exact_fingerprint, fingerprint};
use crate::judge::{Cost, Fit, Judge, Promise};
use crate::plan::{Plan, fewest_clues, is_large};
use crate::random::Random;
use crate::symmetry::Orbit;

pub(crate) fn env(name: &str, default: usize) -> usize {
    std::env::var(name).ok().map_or(default, |v| v.parse().unwrap())
}

/// A puzzle that meets the request.
pub(crate) struct Find {
    pub(crate) puzzle: Puzzle,
    pub(crate) fingerprint: u64,
}

pub(crate) struct Outcome {
    pub(crate) finds: Vec<Find>,
    pub(crate) cost: Cost,
}

/// Runs attempts, and keeps its working memory between them.
pub(crate) struct Searcher {
    plan: Arc<Plan>,
    digger: Digger,
    judge: Judge,
    random: Random,
    cancel: Arc<AtomicBool>,
}

impl Searcher {
    pub(crate) fn new(plan: Arc<Plan>, solver: Solver, cancel: Arc<AtomicBool>) -> Self {
        let (digger, judge) = (Digger::new(plan.shape, solver), Judge::new(cancel.clone()));
        Self { random: Random::new(plan.seed, 0), plan, digger, judge, cancel }
    }

    pub(crate) fn attempt(&mut self, number: u64) -> Result<Outcome, Cancelled> {
        self.random = Random::new(self.plan.seed, number);
        let drafts = if self.plan.descends {
            self.descend()?.into_iter().collect()
        } else {
            self.climb(self.plan.width(number))?
        };
        let find = |draft: Draft| Find {
            fingerprint: fingerprint(self.plan.shape, &draft.values),
            puzzle: draft.puzzle(),
        };
        let finds = drafts.into_iter().map(find).collect();
        Ok(Outcome { finds, cost: std::mem::take(&mut self.judge.cost) })
    }

    /// Digs fresh puzzles and gives all that fit. If none does, it varies the most promising, again
    /// and again, and gives the first variation that fits.
    fn climb(&mut self, width: usize) -> Result<Vec<Draft>, Cancelled> {
        let (mut fits, mut pool) = (Vec::new(), Vec::new());
        let jobs: Vec<Job> = (0..width).map(|_| self.fresh_job()).collect();
        let drafts = self.dig(jobs)?;
        for (spare, draft) in self.spare_clues(&drafts)?.into_iter().zip(drafts) {
            match self.promise(&draft, spare)? {
                None => fits.push(draft),
                Some(promise) => pool.push((promise, draft)),
            }
        }
        let mut seen = HashSet::new();
        let (keep, brood, limit, add) =
            (env("POOL", 8), env("BROOD", 64), env("LIMIT", 50_000), env("ADD", 3));
        while fits.is_empty() && self.judge.cost.work < limit as u64 {
            // Among equals the newest stay, so that the search drifts along a plateau.
            pool.sort_by_key(|&(promise, _)| promise);
            pool.drain(..pool.len().saturating_sub(keep));
            let brood = if is_large(self.plan.shape) { 1 } else { brood };
            let jobs: Vec<Job> = pool
                .iter()
                .rev()
                .cycle()
                .take(brood)
                .map(|(_, draft)| self.variation(draft, add))
                .collect();
            let mut drafts = self.dig(jobs)?;
            drafts.retain(|draft| seen.insert(exact_fingerprint(&draft.values)));
            for (spare, draft) in self.spare_clues(&drafts)?.into_iter().zip(drafts) {
                match self.promise(&draft, spare)? {
                    None => return Ok(vec![draft]),
                    Some(promise) => pool.push((promise, draft)),
                }
            }
        }
        Ok(fits)
    }

    /// How promising a draft with so many spare clues is, or `None` if it fits as it is.
    fn promise(&mut self, draft: &Draft, spare: usize) -> Result<Option<Promise>, Cancelled> {
        const MINIMAL: Promise = 1000;
        if spare > 0 {
            return Ok(Some(MINIMAL - spare as Promise));
        }
        Ok(match self.fit(draft)? {
            Fit::Fits => None,
            Fit::TooEasy(promise) | Fit::TooHard(promise) => Some(MINIMAL + promise),
        })
    }

    /// Starts from an easy puzzle and takes out each clue that leaves it no harder than the target,
    /// until it fits.
    fn descend(&mut self) -> Result<Option<Draft>, Cancelled> {
        let job = self.fresh_job();
        let (full, order, floor) = (job.draft.clone(), job.order.clone(), job.floor);
        let mut draft = self.dig([job])?.remove(0);
        let mut fit = self.fit(&draft)?;
        if matches!(fit, Fit::TooHard(_)) {
            (draft, fit) = (full, Fit::TooEasy(0));
        }
        for orbit in order {
            if fit == Fit::Fits && draft.clues() <= floor + 1 {
                break;
            }
            if draft.has(orbit) {
                let floor = fewest_clues(self.plan.shape);
                let next = self.dig([Job { draft: draft.clone(), order: vec![orbit], floor }])?;
                if let Some(next) = next.into_iter().find(|next| !next.has(orbit)) {
                    match self.fit(&next)? {
                        Fit::TooHard(_) => {}
                        better => (draft, fit) = (next, better),
                    }
                }
            }
        }
        Ok((fit == Fit::Fits).then_some(draft))
    }

    fn fresh_job(&mut self) -> Job {
        let solution = fill(self.plan.shape, &mut self.random);
        let mut order = self.plan.orbits.clone();
        self.random.shuffle(&mut order);
        Job { draft: Draft { values: solution.clone(), solution }, order, floor: self.floor() }
    }

    /// Adds a few clues, so that others may go in their place.
    fn variation(&mut self, parent: &Draft, add: usize) -> Job {
        let (mut order, mut absent): (Vec<Orbit>, Vec<Orbit>) =
            self.plan.orbits.iter().partition(|&&orbit| parent.has(orbit));
        self.random.shuffle(&mut order);
        let mut draft = parent.clone();
        for _ in 0..absent.len().min(1 + self.random.below(add)) {
            let orbit = absent.swap_remove(self.random.below(absent.len()));
            draft.put_back(orbit);
            order.push(orbit);
        }
        Job { draft, order, floor: self.floor() }
    }

    fn floor(&mut self) -> usize {
        let (least, most) = self.plan.floor.clone().into_inner();
        least + self.random.below(most - least + 1)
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

    fn dig(&mut self, jobs: impl IntoIterator<Item = Job>) -> Result<Vec<Draft>, Cancelled> {
        let drafts = self.digger.dig(jobs, || check(&self.cancel))?;
        let each = match self.plan.shape.size() {
            _ if self.plan.descends => 1,
            9 | ..=6 => 1,
            8 => 5,
            12 => 100,
            _ => 3_000,
        };
        self.judge.cost.tried += drafts.len() as u64;
        self.judge.cost.work += drafts.len() as u64 * each;
        Ok(drafts)
    }

    fn fit(&mut self, draft: &Draft) -> Result<Fit, Cancelled> {
        let target = self.plan.target.as_ref();
        target.map_or(Ok(Fit::Fits), |target| self.judge.fit(&draft.puzzle(), target))
    }
}

pub(crate) fn check(cancel: &AtomicBool) -> Result<(), Cancelled> {
    if cancel.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
}
