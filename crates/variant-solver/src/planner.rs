//! How a long search is run: from time to time it pauses for a contest of styles, and starts again
//! with the winner if that is likely to end sooner.

use rules::{Grid, Variant};

use crate::branching::{Brancher, STYLES};
use crate::cells::Mask;
use crate::contest::Contest;
use crate::model::Model;
use crate::refuter::{DECISIONS_AT_A_TIME, Refuter, Verdict};
use crate::search::{self, FoundSolutions, Search};
use crate::threads::Threads;

/// The rounds before the first pause, and the factor from each pause to the next.
const FIRST_PAUSE: usize = 256;
const PAUSE_GROWTH: usize = 4;
/// A search starts again if the whole is expected to take a small part of the rounds that it has had.
/// Its first splits were made with nothing learnt, so the first time it also does if far more is to come.
const FAR_APART: f32 = 4.0;
/// Later it starts again if that is expected to take this share of the rounds that are left.
const CLEARLY_SOONER: f32 = 0.7;
/// A search that starts again finds its solutions again, so it does that only while they are few.
const MOST_REMEMBERED: usize = 8;
/// After so many rounds since its last start, a search is worth its threads.
const SHARED_FROM: usize = 1024;
/// From so many rounds on, the refuter gets a decision for every few. That is about a tenth of the time.
const REFUTED_FROM: usize = 65_536;
const ROUNDS_TO_A_DECISION: usize = 16;

/// A model, and what its searches have learnt.
#[derive(Clone, Debug)]
pub(crate) struct Planner {
    model: Model,
    brancher: Brancher,
    has_chosen_bounds: bool,
}

/// One search from the root to its end.
#[derive(Debug)]
pub(crate) struct Attempt {
    root: Vec<Mask>,
    search: Search,
    /// Every solution so far, until there are too many.
    found: Option<Vec<Grid>>,
    /// Those that came before the last start, and have not come again.
    due_again: Vec<Grid>,
    rounds: usize,
    rounds_since_start: usize,
    /// From the last start to the end, if there was a contest before it.
    expected_rounds: Option<f32>,
    next_pause: usize,
    contest: Option<Contest>,
    refuter: Option<Refuter>,
    /// Those that the refuter has made.
    decisions: usize,
}

impl Attempt {
    pub fn is_done(&self) -> bool {
        self.search.is_done()
    }

    fn run(&mut self, model: &Model, threads: Threads, solutions: &mut FoundSolutions) {
        let (is_long, until_pause) =
            (self.rounds_since_start >= SHARED_FROM, self.next_pause - self.rounds);
        let mut run = |solutions: &mut FoundSolutions| match is_long && threads.count.get() > 1 {
            true => threads.share(&mut self.search, model, until_pause, solutions),
            false => self.search.run(model, solutions),
        };
        let rounds = if self.found.is_none() && self.due_again.is_empty() {
            run(solutions)
        } else {
            let mut new =
                FoundSolutions::new(usize::MAX, solutions.lack().min(MOST_REMEMBERED as u64));
            let rounds = run(&mut new);
            self.remember(&mut new);
            solutions.absorb(new);
            rounds
        };
        self.rounds += rounds;
        self.rounds_since_start += rounds;
    }

    /// Lets the refuter work for a moment, if it has not had its share yet.
    fn refute(&mut self, model: &Model) -> bool {
        let is_due =
            self.rounds >= REFUTED_FROM && self.decisions < self.rounds / ROUNDS_TO_A_DECISION;
        let Some(found) = self.found.as_ref().filter(|_| is_due && !model.has_equations()) else {
            return false;
        };
        self.decisions += DECISIONS_AT_A_TIME;
        match self.refuter.get_or_insert_with(|| Refuter::new(model, &self.root)).advance(found) {
            Verdict::NothingLeft => drop(self.search.part(1)),
            Verdict::CannotTell => self.decisions = usize::MAX,
            Verdict::NotYet => {}
        }
        true
    }

    /// Takes out of some new solutions those that have been found before.
    fn remember(&mut self, new: &mut FoundSolutions) {
        new.grids.retain(|grid| {
            let again = self.due_again.iter().position(|other| other == grid);
            again.map(|at| self.due_again.swap_remove(at)).is_none()
        });
        new.count = new.grids.len() as u64;
        self.found.iter_mut().for_each(|found| found.extend_from_slice(&new.grids));
        self.found.take_if(|found| found.len() > MOST_REMEMBERED);
    }

    fn go_on_with(&mut self, brancher: Brancher, expected_rounds: f32) {
        let done = self.rounds_since_start as f32;
        let is_sooner = expected_rounds < done / FAR_APART
            || match self.expected_rounds {
                Some(before) => expected_rounds < CLEARLY_SOONER * (before - done),
                None => expected_rounds > done * FAR_APART,
            };
        match &self.found {
            Some(found) if is_sooner => {
                self.due_again = found.clone();
                self.search = Search::new(&self.root, brancher);
                self.rounds_since_start = 0;
                self.expected_rounds = Some(expected_rounds);
            }
            _ => self.search.brancher = brancher,
        }
    }
}

impl Planner {
    pub fn new(variant: &Variant) -> Self {
        let mut model = Model::new(variant);
        if model.has_equations() {
            search::settle(&mut model);
            model.add_implied_sums();
        }
        Self { brancher: Brancher::new(&model, STYLES[0]), model, has_chosen_bounds: false }
    }

    pub fn attempt(&self, assumed: &[Mask]) -> Attempt {
        let root: Vec<Mask> = self.model.start.iter().zip(assumed).map(|(a, b)| a & b).collect();
        Attempt {
            search: Search::new(&root, self.brancher.clone()),
            root,
            found: Some(Vec::new()),
            due_again: Vec::new(),
            rounds: 0,
            rounds_since_start: 0,
            expected_rounds: None,
            next_pause: FIRST_PAUSE,
            contest: None,
            refuter: None,
            decisions: 0,
        }
    }

    /// Works on an attempt for a moment.
    pub fn advance(
        &mut self,
        attempt: &mut Attempt,
        threads: Threads,
        solutions: &mut FoundSolutions,
    ) {
        if attempt.rounds < attempt.next_pause {
            return attempt.run(&self.model, threads, solutions);
        } else if attempt.refute(&self.model) {
            return;
        }
        let contest = attempt.contest.get_or_insert_with(|| Contest::new(&attempt.search.brancher));
        if !contest.is_worth_more(attempt.rounds) {
            attempt.next_pause = attempt.rounds.saturating_mul(PAUSE_GROWTH);
            return;
        }
        // The first sample also tries the bounds that were put aside.
        self.model.add_loose_bounds();
        let Some(sample) = contest.advance(&self.model, &attempt.root) else { return };
        if !std::mem::replace(&mut self.has_chosen_bounds, true) {
            self.model.keep_useful_bounds(&sample.hits, sample.nodes);
        }
        let winner = contest.leader().filter(|_| !contest.is_worth_more(attempt.rounds));
        if let Some((brancher, rounds)) = winner {
            self.brancher = brancher.clone();
            attempt.go_on_with(self.brancher.clone(), rounds);
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::{Constraint, Size, Slope};

    use super::*;

    #[test]
    fn a_search_that_starts_again_gives_no_solution_twice() {
        let mut variant = Variant::new(Size::new(4).unwrap());
        variant.add(Constraint::Diagonal(Slope::Rising)).unwrap();
        let mut planner = Planner::new(&variant);
        let mut attempt = planner.attempt(&[Mask::MAX; 16]);
        let all = reference_variants::solutions(&variant, usize::MAX);
        let early: Vec<Grid> = all[..3].iter().map(|it| Grid::from_values(it).unwrap()).collect();
        attempt.found = Some(early);
        attempt.go_on_with(planner.brancher.clone(), 1e6);

        let mut solutions = FoundSolutions::new(usize::MAX, u64::MAX);
        while !attempt.is_done() {
            planner.advance(&mut attempt, Threads::ALONE, &mut solutions);
        }
        solutions.grids.sort();
        assert_eq!(solutions.count as usize, all.len() - 3);
        assert!(solutions.grids.iter().map(Grid::values).eq(all[3..].to_vec()));
    }
}
