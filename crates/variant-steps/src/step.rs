//! One deduction, as data and in words.

use std::fmt;

use rules::Cell;
use techniques::phrases::{and, removals};
use techniques::{Candidate, Depth, Level, Link, Mark, Rating};

use crate::Technique;
use crate::contradiction::Contradiction;
use crate::deduction::Deduction;

/// A row, a column, a region or another group of cells in which no digit repeats. It prints as
/// sentences name it: `row 1`, `region 4`, `the rising diagonal`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(crate) name: String,
    pub(crate) cells: Vec<Cell>,
}

impl House {
    /// Its cells, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// One deduction: a pattern, and the digit that it places or the candidates that it removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) placements: Vec<Candidate>,
    /// In order, as `pattern`, `cells` and `constraints` are.
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) pattern: Vec<Candidate>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) houses: Vec<House>,
    pub(crate) constraints: Vec<usize>,
    pub(crate) links: Vec<Link>,
    /// Where to look, as a sentence.
    pub(crate) place: String,
    /// Why it holds, in sentences.
    pub(crate) why: String,
    pub(crate) basis: Box<Basis>,
}

/// What a step was worded from, so that it can be made again in another position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Move(Deduction),
    Contradiction(Contradiction),
    /// A classic pattern or a trial, which is only ever repeated word for word.
    Words,
}

impl Step {
    /// A step with nothing in it yet.
    pub(crate) fn new(technique: Technique, rating: Rating) -> Self {
        Self {
            technique,
            rating,
            placements: Vec::new(),
            eliminations: Vec::new(),
            pattern: Vec::new(),
            cells: Vec::new(),
            houses: Vec::new(),
            constraints: Vec::new(),
            links: Vec::new(),
            place: String::new(),
            why: String::new(),
            basis: Box::new(Basis::Words),
        }
    }

    /// The first of the hardest among some steps.
    pub(crate) fn hardest(steps: &[Self]) -> Option<&Self> {
        steps.iter().rev().max_by_key(|step| step.rating)
    }

    /// The kind of step.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is. The number is our own, not Sudoku Explainer's: it ranks the moves of
    /// variants, and falls in the same bands of levels. A trial has 20.0.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The level of its [`rating`](Self::rating).
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, row by row, apart from those that see a placed digit.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The candidates that the argument rests on, row by row.
    pub fn pattern(&self) -> &[Candidate] {
        &self.pattern
    }

    /// The cells that the argument rests on, filled ones too, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The houses that the argument is about.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The constraints that the argument is about, as places in
    /// [`Variant::constraints`](crate::Variant::constraints), in order.
    pub fn constraints(&self) -> &[usize] {
        &self.constraints
    }

    /// The links of a chain, in order. In a contradiction, each leads from one digit that would be
    /// placed to the next. Other steps have none.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The part that a candidate plays in this step, if any.
    pub fn mark(&self, candidate: Candidate) -> Option<Mark> {
        let parts = [
            (&self.placements, Mark::Placed),
            (&self.eliminations, Mark::Eliminated),
            (&self.pattern, Mark::Pattern),
        ];
        parts.into_iter().find(|part| part.0.contains(&candidate)).map(|part| part.1)
    }

    /// The step in plain words, starting with the technique's title.
    ///
    /// The text is not wrapped and has no final line end. A chain or a contradiction takes several
    /// lines, indented by spaces; everything else is one line.
    pub fn describe(&self, depth: Depth) -> String {
        let (title, summary) = (self.technique.title(), self.technique.summary_in_a_variant());
        match depth {
            Depth::Name => format!("{title}. {summary}"),
            Depth::Place => format!("{title}. {summary} {}", self.place),
            Depth::Whole => format!("{title}. {} {}", self.why, self.conclusion()),
        }
    }

    /// What the step does, as a sentence: `Place 4 in r1c2.` or `Remove 4 from r1c2 and r1c3.`
    pub fn conclusion(&self) -> String {
        let placed = self.placements.iter().map(|it| format!("{} in {}", it.digit, it.cell));
        match self.placements.first() {
            Some(_) => format!("Place {}.", and(placed)),
            None => format!("Remove {}.", removals(&self.eliminations)),
        }
    }
}
