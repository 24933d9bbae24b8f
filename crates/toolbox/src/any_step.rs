//! A step of a classic puzzle or of a variant.

use grid::{Cell, Shape};
use rules::Variant;
use serde::Serialize;
use techniques::{Candidate, Depth, Family, Link, Mark, Marking, Rating};

use crate::{AnyTechnique, wire};

/// One deduction, under the classic rules or those of a variant.
///
/// It serialises with `technique`, `rating`, `placements`, `eliminations`, `pattern`, `areas`,
/// `links`, and `texts`, one for each [`Depth`]. [`Data`](crate::Data) describes their parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyStep(pub(crate) Step);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Classic(techniques::Step, Shape),
    /// With the clues that it names.
    Variant(variant_steps::Step, Vec<Area>),
}

/// A house, or a clue such as a cage or a line, that a step is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Area {
    /// What it is called, such as `row 1` or `cage 12 at r1c1`.
    pub name: String,
    /// Its cells. A rule of the whole grid has none.
    #[serde(serialize_with = "wire::texts")]
    pub cells: Vec<Cell>,
}

/// Both kinds of step have these methods alike.
macro_rules! either {
    ($any:expr, $step:ident => $value:expr) => {
        match &$any.0 {
            Step::Classic($step, _) => $value,
            Step::Variant($step, _) => $value,
        }
    };
}

impl AnyStep {
    pub(crate) fn of_variant(step: variant_steps::Step, variant: &Variant) -> Self {
        let clue = |&at: &usize| {
            let constraint = &variant.constraints()[at];
            Area { name: constraint.to_string(), cells: constraint.cells(variant.size()) }
        };
        let clues = step.constraints().iter().map(clue).collect();
        Self(Step::Variant(step, clues))
    }

    /// The kind of step.
    pub fn technique(&self) -> AnyTechnique {
        match &self.0 {
            Step::Classic(step, _) => AnyTechnique::Classic(step.technique()),
            Step::Variant(step, _) => step.technique(),
        }
    }

    /// How hard it is, on the [`Scale`](crate::Scale) of its puzzle. Some classic techniques are not
    /// on theirs.
    pub fn rating(&self) -> Option<Rating> {
        match &self.0 {
            Step::Classic(step, _) => step.rating(),
            Step::Variant(step, _) => Some(step.rating()),
        }
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        either!(self, step => step.placements())
    }

    /// The candidates that it removes, apart from those that a placed digit rules out.
    pub fn eliminations(&self) -> &[Candidate] {
        either!(self, step => step.eliminations())
    }

    /// The candidates that the argument rests on.
    pub fn pattern(&self) -> &[Candidate] {
        either!(self, step => step.pattern())
    }

    /// The cells that the argument rests on. Some may be filled.
    pub fn cells(&self) -> Vec<Cell> {
        either!(self, step => step.cells().to_vec())
    }

    /// The links of a chain or loop, in order. A step that is no chain has none.
    pub fn links(&self) -> &[Link] {
        either!(self, step => step.links())
    }

    /// The houses in which it lies, and then the clues that it uses.
    pub fn areas(&self) -> Vec<Area> {
        match &self.0 {
            Step::Classic(step, shape) => Vec::from_iter(step.houses().iter().map(|&house| Area {
                name: house.to_string(),
                cells: shape.cells_of(house).collect(),
            })),
            Step::Variant(step, clues) => {
                let houses = step.houses().iter();
                let houses =
                    houses.map(|it| Area { name: it.to_string(), cells: it.cells().into() });
                houses.chain(clues.iter().cloned()).collect()
            }
        }
    }

    /// The step in plain words, starting with the technique's title. A chain may take several
    /// lines, indented by spaces.
    pub fn describe(&self, depth: Depth) -> String {
        either!(self, step => step.describe(depth))
    }

    /// Its argument: the whole description, without the title before it and the conclusion after it.
    /// It ends with the white space that stands before the conclusion.
    pub fn reason(&self) -> String {
        let (whole, title) =
            (self.describe(Depth::Whole), format!("{}.", self.technique().title()));
        let rest = whole.strip_prefix(&title).unwrap_or(&whole);
        rest.strip_suffix(&self.conclusion()).unwrap_or(rest).trim_start().into()
    }

    /// What it does, as a sentence. The whole description ends with that.
    pub fn conclusion(&self) -> String {
        either!(self, step => step.conclusion())
    }

    /// The part that a candidate plays in it, if any.
    pub fn mark(&self, candidate: Candidate) -> Option<Mark> {
        self.marking().mark(candidate)
    }

    /// Whether it is a full house, a hidden single or a naked one.
    pub fn is_single(&self) -> bool {
        self.technique().as_classic().is_some_and(|it| it.family() == Family::Singles)
    }

    /// The step itself, if it is one of a classic puzzle.
    pub fn as_classic(&self) -> Option<&techniques::Step> {
        match &self.0 {
            Step::Classic(step, _) => Some(step),
            Step::Variant(..) => None,
        }
    }

    pub(crate) fn marking(&self) -> Marking<'_> {
        let (placements, eliminations) = (self.placements(), self.eliminations());
        Marking { placements, eliminations, pattern: self.pattern() }
    }
}
