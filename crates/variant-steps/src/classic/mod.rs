//! The patterns of classic Sudoku, which `techniques` finds among a variant's houses and peers.
//!
//! The judge does not know them. So below extreme, a pattern only gives its name to what the
//! ladder's chains remove anyway, and a puzzle's level does not depend on them.

use itertools::Itertools;
use rules::DigitSet;
use techniques::Technique::{self, *};
use techniques::{Candidate, Geometry, Rating, Repertoire, Stopped};

use crate::context::Cancel;
use crate::deduction::{Deduction, Node, Why};
use crate::ladder::LADDER;
use crate::{Position, Step, wording};

/// Some techniques, in the order in which a person would look, and the rating of their steps.
pub(crate) struct Tier {
    pub rating: Rating,
    techniques: &'static [Technique],
}

/// What a player takes in at a glance.
#[rustfmt::skip]
pub(crate) const PATTERNS: Tier = Tier { rating: Rating::from_tenths(71), techniques: &[
    XWing, Skyscraper, TwoStringKite, TurbotFish, XyWing, XyzWing, Swordfish, RemotePair, WWing,
    FinnedXWing, SashimiXWing, EmptyRectangle, Jellyfish, SimpleColouring, FinnedSwordfish,
    SashimiSwordfish,
] };

/// What is followed link by link.
#[rustfmt::skip]
pub(crate) const CHAINS: Tier = Tier { rating: Rating::from_tenths(73), techniques: &[
    XCycle, MultiColouring, XChain, SueDeCoq, WxyzWing, XyCycle, XyChain, FinnedJellyfish,
    SashimiJellyfish, Medusa, NiceLoop, Aic, DoublyLinkedAlsXz, AlsXz, GroupedNiceLoop, GroupedAic,
] };

/// What is harder to find than a contradiction.
#[rustfmt::skip]
pub(crate) const LAST_RESORTS: Tier = Tier { rating: Rating::from_tenths(110), techniques: &[
    LargeFish, FrankenFish, AlsXyWing, AlsChain, AlsNiceLoop, AlsAic, DeathBlossom, MutantFish,
    Template, KrakenFish,
] };

/// One position, as `techniques` takes it.
pub(crate) struct Classic<'a> {
    position: &'a Position,
    repertoire: Repertoire,
    analyst: techniques::Analyst,
    geometry: Geometry,
    candidates: Vec<DigitSet>,
}

impl<'a> Classic<'a> {
    pub fn new(position: &'a Position, repertoire: Repertoire, cancel: &Cancel) -> Self {
        let (book, size) = (&position.book, position.size());
        let regions = (2 * size.get()..book.house_count).map(|group| book.house(group));
        let geometry =
            Geometry::new(size.get(), regions.map(|region| (region.name, region.cells)), |a, b| {
                book.peers[size.index_of(a)].contains(size.index_of(b))
            });
        let mut analyst = techniques::Analyst::new();
        analyst.set_cancel_callback(cancel.0.clone());
        let candidates = size.cells().map(|cell| position.candidates(cell)).collect();
        Self { position, repertoire, analyst, geometry, candidates }
    }

    /// The simplest step of a tier.
    pub fn step(&mut self, tier: &Tier) -> Result<Option<Step>, Stopped> {
        let techniques = self.allowed(tier);
        let step = self.analyst.step_on(&self.geometry, &self.candidates, &techniques)?;
        Ok(step.map(|step| self.word(&step, tier.rating)))
    }

    /// The simplest step of the first tier that has one.
    pub fn first_step(&mut self, tiers: &[Tier]) -> Result<Option<Step>, Stopped> {
        tiers.iter().find_map(|tier| self.step(tier).transpose()).transpose()
    }

    /// Every step of the [`PATTERNS`], simplest first. One that removes no more than the chains
    /// among the `found` is rated as they are.
    pub fn patterns(&mut self, found: &[Deduction]) -> Result<Vec<Step>, Stopped> {
        let techniques = self.allowed(&PATTERNS);
        let steps =
            self.analyst.available_steps_on(&self.geometry, &self.candidates, &techniques)?;
        let rating = |step: &techniques::Step| {
            let ratings = step.eliminations().iter().map(|&victim| self.by_chain(found, victim));
            ratings.map(|rating| rating.unwrap_or(PATTERNS.rating)).max().unwrap_or(PATTERNS.rating)
        };
        let steps = steps.iter().map(|step| self.word(step, rating(step)));
        Ok(steps.sorted_by_key(Step::rating).collect())
    }

    /// A pattern to show in place of a bare `chain`, which is among the `found`. It is no harder,
    /// and if it can be, it removes what the chain does.
    pub fn in_place_of(&mut self, chain: Step, found: &[Deduction]) -> Result<Step, Stopped> {
        let named = self.patterns(found)?.into_iter().filter(|step| step.rating <= chain.rating);
        let misses =
            |step: &Step| !chain.eliminations.iter().any(|c| step.eliminations.contains(c));
        Ok(named.min_by_key(misses).unwrap_or(chain))
    }

    fn allowed(&self, tier: &Tier) -> Vec<Technique> {
        tier.techniques.iter().copied().filter(|&it| self.repertoire.contains(it)).collect()
    }

    /// The rating of the simplest chain that removes a candidate.
    fn by_chain(
        &self,
        found: &[Deduction],
        Candidate { cell, digit }: Candidate,
    ) -> Option<Rating> {
        let node = Node { cell: self.position.size().index_of(cell), digit: digit.index() };
        let chains = found.iter().filter(|found| matches!(found.why, Why::Chain { .. }));
        let removing = chains.filter(|chain| chain.removes(node));
        removing.map(|chain| LADDER[chain.rung].rating).min()
    }

    fn word(&self, step: &techniques::Step, rating: Rating) -> Step {
        wording::classic(self.position, step, &self.geometry.sights(step, &self.candidates), rating)
    }
}

#[cfg(test)]
mod tests;
