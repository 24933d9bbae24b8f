//! One deduction, as data. Its reason may hold further steps, so the two share a module.

pub(crate) mod reason;

use std::sync::Arc;

use grid::{Cell, House};

use self::reason::Reason;
use crate::eureka::Chain;
use crate::{Candidate, Link, Rating, Technique};

/// One deduction: a pattern, and the digits that it places or the candidates that it removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) placements: Vec<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) pattern: Vec<Candidate>,
    pub(crate) houses: Vec<House>,
    pub(crate) links: Vec<Link>,
    pub(crate) reason: Reason,
    /// In a variant, the name of each [`House::Box`].
    pub(crate) region_names: Option<Arc<[String]>>,
}

impl Step {
    /// A step at the technique's lowest rating, with nothing in it yet.
    pub(crate) fn new(technique: Technique, reason: Reason) -> Self {
        Self {
            technique,
            rating: technique.least_rating(),
            placements: Vec::new(),
            eliminations: Vec::new(),
            pattern: Vec::new(),
            houses: Vec::new(),
            links: Vec::new(),
            reason,
            region_names: None,
        }
    }

    pub(crate) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(crate) fn placing(mut self, candidate: Candidate) -> Self {
        self.placements.push(candidate);
        self
    }

    pub(crate) fn removing(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        extend_set(&mut self.eliminations, candidates);
        self
    }

    pub(crate) fn showing(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        extend_set(&mut self.pattern, candidates);
        self
    }

    pub(crate) fn within(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.extend(houses);
        self
    }

    /// Adds the links of a chain, and shows its candidates.
    pub(crate) fn along(mut self, chain: &Chain) -> Self {
        self.links.extend(chain.links());
        self.showing(chain.candidates())
    }

    /// The kind of step.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is, if its technique is [on the scale](Technique::is_rated).
    pub fn rating(&self) -> Option<Rating> {
        self.technique.is_rated().then_some(self.rating)
    }

    /// The digits that it places. Only a template places more than one.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, row by row, apart from those that a placed digit rules out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The candidates that the argument rests on, row by row.
    pub fn pattern(&self) -> &[Candidate] {
        &self.pattern
    }

    /// The cells of the pattern, row by row. Those of an avoidable rectangle include filled ones.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.pattern.iter().map(|candidate| candidate.cell).collect();
        if let Reason::Avoidable { entered, .. } = &self.reason {
            cells.extend(entered.iter().map(|entry| entry.cell));
            cells.sort_unstable();
        }
        cells.dedup();
        cells
    }

    /// The houses in which the pattern lies, for the techniques that are about houses.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The links of a chain or loop, in order. A step that is no chain has none.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Whether it follows an assumption statement by statement, and so shows no named pattern.
    pub fn is_raw_chain(&self) -> bool {
        matches!(self.reason, Reason::Chains { .. })
    }
}

fn extend_set(set: &mut Vec<Candidate>, more: impl IntoIterator<Item = Candidate>) {
    set.extend(more);
    set.sort_unstable();
    set.dedup();
}
