//! The front door: ratings, hints and whole solves.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;
use rules::Variant;
use techniques::{Level, Rating, Repertoire, Stopped};

use crate::bits::has_several;
use crate::classic::{CHAINS, Classic, LAST_RESORTS, PATTERNS};
use crate::context::Cancel;
use crate::deduction::{Deduction, Why};
use crate::detours::Route;
use crate::ladder::{LADDER, SINGLES, look};
use crate::shorten::Solve;
use crate::{Position, Step, Technique, contradiction, wording};

/// How hard a variant is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The [rating](Step::rating) of the hardest step: 0.0 for a full grid, 20.0 if it takes a trial.
    /// The number is our own, not Sudoku Explainer's.
    pub rating: Rating,
    /// The technique of the first step that is so hard. A full grid has none.
    pub hardest: Option<Technique>,
}

/// Rates variants and finds their steps.
#[derive(Clone, Debug)]
pub struct Analyst {
    cancel: Cancel,
    repertoire: Repertoire,
}

impl Default for Analyst {
    fn default() -> Self {
        Self { cancel: Cancel::default(), repertoire: Repertoire::ALL }
    }
}

impl Analyst {
    /// An analyst that is never cancelled, and knows every classic pattern.
    pub fn new() -> Self {
        Self::default()
    }

    /// While this gives `true`, calls end with [`Stopped::Cancelled`]. It needs neither a clock nor
    /// a thread. It is called often, so it should be quick.
    pub fn set_cancel_callback(&mut self, callback: Option<Arc<dyn Fn() -> bool + Send + Sync>>) {
        self.cancel = Cancel(callback);
    }

    /// Chooses the [classic](Technique::Classic) patterns that steps may use. The other moves are
    /// always used, and it has no effect on [`rate`](Self::rate).
    pub fn set_repertoire(&mut self, repertoire: Repertoire) {
        self.repertoire = repertoire;
    }

    /// Rates a variant by the hardest of its [`steps`](Self::steps), once they are
    /// [shortened](Self::shorten). One with several solutions takes a trial.
    pub fn rate(&mut self, variant: &Variant) -> Result<Difficulty, Stopped> {
        let mut analyst = Self { cancel: self.cancel.clone(), ..Self::default() };
        let start = Position::new(variant);
        let steps: Vec<Step> = match analyst.steps(start.clone()).collect() {
            Err(Stopped::Stuck) => {
                return Ok(Difficulty { rating: Rating::MAX, hardest: Some(Technique::Trial) });
            }
            steps => steps?,
        };
        let steps = analyst.without_detours(&start, &steps)?;
        let hardest = Step::hardest(&steps);
        Ok(Difficulty {
            rating: hardest.map_or(Rating::MIN, Step::rating),
            hardest: hardest.map(Step::technique),
        })
    }

    /// The step to take next, or `None` if the grid is full.
    ///
    /// It is a single if there is one, and otherwise of the lowest level that has a step. Within the
    /// level, one that decides a cell comes first. A pattern that players know by name comes
    /// before a bare chain.
    pub fn next_step(&mut self, position: &Position) -> Result<Option<Step>, Stopped> {
        if position.board.open.is_empty() {
            let easy = (0..LADDER.len()).filter(|&at| LADDER[at].level == Level::Easy);
            return self.look(position, easy).map(|_| None);
        }
        let step = match self.ladder_step(position)? {
            None => self.extreme_step(position, None)?,
            step => step,
        };
        step.or_else(|| wording::trial(position)).ok_or(Stopped::Stuck).map(Some)
    }

    /// Every step up to expert and every short pattern that a position has, simplest first, and each conclusion once.
    ///
    /// Chains and contradictions can prove nearly anything. So only the shortest chains are given,
    /// and any other extreme step only if there is no other.
    pub fn available_steps(&mut self, position: &Position) -> Result<Vec<Step>, Stopped> {
        let mut found = self.look(position, 0..LADDER.len())?;
        let patterns = self.classic(position).patterns(&found)?;
        let is_chain = |found: &Deduction| matches!(found.why, Why::Chain { .. });
        let shortest = found.iter().find(|found| is_chain(found)).map(|found| found.rung);
        found.retain(|found| !is_chain(found) || Some(found.rung) == shortest);
        found.sort_by_key(|found| LADDER[found.rung].rating);
        let conclusion = |found: &&Deduction| {
            (
                found.placed.map(|node| (node.cell, node.digit)),
                found.cuts.iter().copied().sorted().collect_vec(),
            )
        };
        let word = |found| self.cancel.check().map(|()| wording::step(position, found));
        let mut steps: Vec<Step> = found.iter().unique_by(conclusion).map(word).try_collect()?;
        for pattern in patterns {
            let is_covered =
                |step: &Step| step.eliminations.iter().all(|c| pattern.eliminations.contains(c));
            steps.retain(|step| step.technique != Technique::Chain || !is_covered(step));
            if steps.iter().all(|step| step.eliminations != pattern.eliminations) {
                steps.push(pattern);
            }
        }
        steps.sort_by_key(Step::rating);
        if steps.is_empty() {
            steps.extend(self.extreme_step(position, None)?);
        }
        Ok(steps)
    }

    /// Every step from a position to the solution. After an error there are no more.
    pub fn steps(&mut self, position: Position) -> impl Iterator<Item = Result<Step, Stopped>> {
        let mut next = Some(position);
        std::iter::from_fn(move || {
            let mut position = next.take()?;
            let step = self.next_step(&position).transpose()?;
            Some(step.inspect(|step| {
                position.apply(step);
                next = Some(position);
            }))
        })
    }

    /// A shorter way than all the [`steps`](Self::steps) from a position to the solution. It lacks
    /// the contradictions that it can do without, and the steps that no later digit rests on.
    ///
    /// Each step is worded for the candidates that are left at its turn. The hardest is the one
    /// that [`rate`](Self::rate) goes by.
    pub fn shorten(&mut self, start: &Position, steps: &[Step]) -> Result<Vec<Step>, Stopped> {
        let steps = &self.without_detours(start, steps)?;
        Solve { start, steps, cancel: &self.cancel }.shortened()
    }

    fn look(
        &self,
        position: &Position,
        rungs: impl IntoIterator<Item = usize>,
    ) -> Result<Vec<Deduction>, Stopped> {
        let Position { book, board, .. } = position;
        let mut found = Vec::new();
        look(book, board, book.cells, rungs, &self.cancel, &mut found)?;
        let empties = |&(cell, digits): &(usize, u16)| board.mask(cell) == digits;
        let breaks = |found: &Deduction| found.is_dead_end() || found.cuts.iter().any(empties);
        if board.is_broken || found.iter().any(breaks) { Err(Stopped::Broken) } else { Ok(found) }
    }

    fn ladder_step(&self, position: &Position) -> Result<Option<Step>, Stopped> {
        let rungs_of = |level| (SINGLES..LADDER.len()).filter(move |&at| LADDER[at].level == level);
        let mut tiers = vec![(0..SINGLES).collect_vec()];
        tiers.extend(
            [Level::Easy, Level::Medium, Level::Hard].map(|level| rungs_of(level).collect()),
        );
        // Expert moves differ too much in length for a longer one to be worth its result.
        tiers.extend(rungs_of(Level::Expert).map(|rung| vec![rung]));
        for tier in tiers {
            let found = self.look(position, tier)?;
            if let Some(best) = found.iter().min_by_key(|found| preference(position, found)) {
                let step = wording::step(position, best);
                return Ok(Some(match best.why {
                    Why::Chain { .. } => self.classic(position).in_place_of(step, &found)?,
                    _ => step,
                }));
            }
        }
        Ok(None)
    }

    /// A step for a position in which the ladder has none. A contradiction is that of the route, if
    /// it has one.
    fn extreme_step(
        &self,
        position: &Position,
        route: Option<&mut Route>,
    ) -> Result<Option<Step>, Stopped> {
        let mut classic = self.classic(position);
        if let Some(step) = classic.first_step(&[PATTERNS, CHAINS])? {
            return Ok(Some(step));
        }
        let Position { book, board, .. } = position;
        let word = |found| wording::contradiction(position, &found);
        let found = match route.map_or(Ok(None), |route| route.take(position))? {
            None => contradiction::find(book, board, &self.cancel)?,
            found => found,
        };
        if let Some(found) = found {
            return Ok(Some(word(found)));
        }
        match classic.step(&LAST_RESORTS)? {
            None => Ok(contradiction::find_shallow(book, board, &self.cancel)?.map(word)),
            step => Ok(step),
        }
    }

    /// Solves the puzzle again with fewer contradictions, after the last step that is harder.
    fn without_detours(&self, start: &Position, steps: &[Step]) -> Result<Vec<Step>, Stopped> {
        let is_contradiction = |step: &Step| step.technique == Technique::Contradiction;
        let last_resort = steps.iter().rposition(|step| step.rating >= LAST_RESORTS.rating);
        let after = last_resort.map_or(0, |at| at + 1);
        let first = steps[after..].iter().position(is_contradiction);
        let (done, rest) = steps.split_at(first.map_or(steps.len(), |at| after + at));
        let mut position = start.clone();
        done.iter().for_each(|step| position.apply(step));
        let mut route = Route::of(&position, rest, self.repertoire, &self.cancel)?;
        let mut fresh = Vec::new();
        while !rest.is_empty() && !position.board.open.is_empty() {
            let step = match self.ladder_step(&position)? {
                None => self.extreme_step(&position, Some(&mut route))?,
                step => step,
            };
            let Some(step) = step else { return Ok(steps.to_vec()) };
            position.apply(&step);
            fresh.push(step);
        }
        let effort = |steps: &&[Step]| {
            let count = steps.iter().filter(|step| is_contradiction(step)).count();
            (Step::hardest(steps).map(Step::rating), count)
        };
        Ok([done, std::cmp::min_by_key(rest, &fresh, effort)].concat())
    }

    fn classic<'a>(&self, position: &'a Position) -> Classic<'a> {
        Classic::new(position, self.repertoire, &self.cancel)
    }
}

/// The least is the best: it decides a cell, is simple, and removes much.
fn preference(position: &Position, found: &Deduction) -> impl Ord {
    let Position { book, board, .. } = position;
    let decides = |&(cell, digits): &(usize, u16)| !has_several(board.mask(cell) & !digits);
    let removed: u32 = found.cuts.iter().map(|cut| cut.1.count_ones()).sum();
    // A hidden single is easiest to see in a house that is nearly full, and then in a region.
    let search = match found.why {
        Why::HiddenSingle { house, .. } => {
            ((book.groups[house].set & board.open).len() > 1, house < 2 * book.size.get())
        }
        _ => (false, false),
    };
    let length = if let Why::Chain { strong, .. } = found.why { strong } else { 0 };
    (!found.cuts.iter().any(decides), LADDER[found.rung].rating, search, length, Reverse(removed))
}
