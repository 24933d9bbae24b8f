//! The techniques that follow links from an assumption.
//!
//! A candidate is *on* (true) or *off* (false). One that is on turns its *rivals* off: the other
//! candidates of its cell, and the other places of its digit in its houses. One that is the last of
//! its cell, or of its digit in a house, is on. A proof's *size* is its number of such statements,
//! its *nodes*, and the rating grows with the size.

mod branching;
mod forecast;
mod graph;
mod hops;
mod lemma;
mod linear;
mod nesting;
mod ranking;
mod row;
mod sieve;
mod trails;

pub(crate) use linear::Wanted;
pub(crate) use row::Row;

use branching::Branching;
use graph::{Graph, Id, Literal};
use linear::Linear;
use nesting::{Inner, Nest};

use crate::board::{Board, Size};
use crate::budget::Budget;
use crate::step::reason::Because;
use crate::{Step, Stopped};

/// The chain searches, with their working memory.
#[derive(Default)]
pub(crate) struct Chains {
    graph: Graph,
    linear: Linear,
    branching: Branching,
    inner: Option<Box<Inner>>,
}

impl Chains {
    /// The best cycle or forcing chain.
    pub fn linear<S: Size>(&mut self, board: &Board<S>, wanted: Wanted) -> Option<Step> {
        self.graph.load(board);
        self.linear.best_step(&self.graph, wanted)
    }

    /// The best step of a row above those.
    pub fn branching<S: Size>(
        &mut self,
        board: &Board<S>,
        row: Row,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        self.graph.load(board);
        self.branching.best_step(&self.graph, row, &mut Nest::new(board, &mut self.inner, budget))
    }
}

fn because_of_rival(graph: &Graph, on: Id, off: Id) -> Because {
    let house = graph.shared_group(on, off).and_then(|group| graph.house(group));
    Because::Rival(graph.candidate(on), house)
}

fn concluding(step: Step, graph: &Graph, conclusion: Literal) -> Step {
    let candidate = graph.candidate(conclusion.id());
    if conclusion.is_on() { step.placing(candidate) } else { step.removing([candidate]) }
}
