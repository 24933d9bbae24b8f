//! Is the player's move the one that the exercise asks for?

use std::cmp::Reverse;

use grid::DigitSet;
use serde::Serialize;
use techniques::{Candidate, Position, Repertoire, Technique};

use super::forcing::{self, Statement};
use crate::groups::excludes;
use crate::{
    Advice, AnyPosition, AnyStep, Data, NoAnswer, PlayerGrid, Toolbox, any_position, wire,
};

/// A player's move in an exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The digits that they have placed.
    pub placements: Vec<Candidate>,
    /// The candidates that they have struck out.
    pub eliminations: Vec<Candidate>,
}

/// What an [`Attempt`] is worth. It serialises with its name as `verdict`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Feedback {
    /// It is one or more whole steps of the technique.
    Right {
        /// The first of them. A forcing chain may be proved without being written out.
        step: Option<Box<AnyStep>>,
    },
    /// All of it follows from the technique, which gives more. An empty attempt counts as this.
    Partly {
        /// How many placements and eliminations the nearest step still needs.
        missing: usize,
    },
    /// All of it is true, but the technique does not give some of it.
    OtherTechnique {
        /// What the technique does not give.
        #[serde(serialize_with = "candidates")]
        others: Vec<Candidate>,
        /// The simplest technique that gives the first of those in one step, if there is one.
        #[serde(serialize_with = "wire::optional_text")]
        technique: Option<Technique>,
    },
    /// It places a false digit, or strikes out a true one.
    Wrong {
        /// Those candidates.
        #[serde(serialize_with = "candidates")]
        mistakes: Vec<Candidate>,
    },
}

fn candidates<S: serde::Serializer>(all: &[Candidate], to: S) -> Result<S::Ok, S::Error> {
    Data(all).serialize(to)
}

impl Toolbox {
    /// Checks a move in a classic position. Any step of the technique is right, not only the
    /// simplest. To strike out all the other candidates of a cell is to place the last, and the
    /// reverse. What a placed digit rules out may be struck out or left.
    ///
    /// Nested chains prove nearly anything, so for them every true move is right.
    ///
    /// # Panics
    /// If the grid is a variant's, or a cell of the attempt is outside it.
    pub fn check_attempt(
        &mut self,
        grid: &PlayerGrid,
        technique: Technique,
        attempt: &Attempt,
    ) -> Result<Advice<Feedback>, NoAnswer> {
        let start = self.advise(grid, Repertoire::ALL, |_, start| Ok(start))?;
        start.and_then(|start| self.feedback(&start, technique, attempt))
    }

    fn feedback(
        &mut self,
        start: &AnyPosition,
        technique: Technique,
        attempt: &Attempt,
    ) -> Result<Feedback, NoAnswer> {
        let any_position::Position::Classic(position) = &start.0 else {
            panic!("an exercise is a classic puzzle")
        };
        let solution = self.solve(position.digits())?.solution;
        let mut claims = attempt.claims(position);
        let is_false =
            |&&(it, is_true): &&Statement| (solution.get(it.cell) == Some(it.digit)) != is_true;
        let mistakes = Vec::from_iter(claims.iter().filter(is_false).map(|claim| claim.0));
        if !mistakes.is_empty() {
            return Ok(Feedback::Wrong { mistakes });
        }

        let watch = self.stop.start();
        let mut steps_of =
            |repertoire| self.tutor(repertoire, watch.clone())?.available_steps(start);
        let steps = steps_of(instances(technique))?;
        if let Some(base) = first_half(technique) {
            let aids = steps_of(instances(base))?;
            claims.retain(|&(it, is_true)| {
                is_true || !aids.iter().any(|aid| aid.eliminations().contains(&it))
            });
        }
        let given = |step: &AnyStep, claims: &[Statement]| {
            claims.iter().filter(|&&claim| gives(step, claim, position)).count()
        };
        let missing = |step: &AnyStep| attempt.missing(step, position);
        let done = Vec::from_iter(steps.iter().filter(|step| missing(step) == 0));
        let has_claims = !claims.is_empty();
        claims.retain(|&claim| {
            !done.iter().any(|step| gives(step, claim, position))
                && !forcing::proves(technique, claim, position)
        });
        if claims.is_empty() && (has_claims || !done.is_empty()) {
            return Ok(Feedback::Right { step: done.first().map(|&step| step.clone().into()) });
        }

        let is_other =
            |&&claim: &&Statement| !steps.iter().any(|step| gives(step, claim, position));
        let Some(&first) = claims.iter().find(is_other) else {
            let nearest =
                steps.iter().min_by_key(|step| (Reverse(given(step, &claims)), missing(step)));
            return Ok(Feedback::Partly { missing: nearest.map_or(1, missing) });
        };
        let others = claims.iter().filter(is_other).map(|claim| claim.0).collect();
        let simplest = steps_of(Repertoire::ALL)?.into_iter().find(|it| gives(it, first, position));
        let technique = simplest.and_then(|step| step.technique().as_classic());
        Ok(Feedback::OtherTechnique { others, technique })
    }
}

impl Attempt {
    /// What it says, but for what its own placements imply.
    fn claims(&self, position: &Position) -> Vec<Statement> {
        let is_new = |it: &&Candidate| position.candidates(it.cell).contains(it.digit);
        let struck =
            self.eliminations.iter().filter(is_new).filter(|&&it| !self.rules_out(it, position));
        self.placements.iter().map(|&it| (it, true)).chain(struck.map(|&it| (it, false))).collect()
    }

    fn rules_out(&self, candidate: Candidate, position: &Position) -> bool {
        self.placements.iter().any(|&placed| excludes(placed, candidate, position))
    }

    /// How many of a step's placements and eliminations it lacks.
    fn missing(&self, step: &AnyStep, position: &Position) -> usize {
        let is_placed = |it: &Candidate| {
            self.placements.contains(it) || leaves(&self.eliminations, *it, position)
        };
        let is_gone =
            |it: &Candidate| self.eliminations.contains(it) || self.rules_out(*it, position);
        step.placements().iter().filter(|it| !is_placed(it)).count()
            + step.eliminations().iter().filter(|it| !is_gone(it)).count()
    }
}

fn gives(step: &AnyStep, (candidate, is_true): Statement, position: &Position) -> bool {
    if is_true {
        step.placements().contains(&candidate) || leaves(step.eliminations(), candidate, position)
    } else {
        step.eliminations().contains(&candidate)
            || step.placements().iter().any(|&placed| excludes(placed, candidate, position))
    }
}

/// Whether it takes these eliminations to leave a candidate alone in its cell.
fn leaves(eliminations: &[Candidate], last: Candidate, position: &Position) -> bool {
    let in_cell = eliminations.iter().filter(|it| it.cell == last.cell);
    let (all, gone) =
        (position.candidates(last.cell), DigitSet::from_iter(in_cell.map(|it| it.digit)));
    all.len() > 1 && (all - gone).single() == Some(last.digit)
}

/// The repertoire that lists the steps of a technique. With no other in it, a special case such as a
/// locked pair or a sashimi fish is listed under the general name.
fn instances(technique: Technique) -> Repertoire {
    let names = match technique {
        // Only the simplest cycle is ever listed, but every nice loop is.
        Technique::Cycle => "cycle,nice-loop",
        // These need no list, which would take seconds.
        Technique::DynamicChainsPlus | Technique::NestedChains => "-all",
        _ => technique.name(),
    };
    names.parse().expect("these are names of techniques")
}

/// The technique whose eliminations a direct one makes in the head. A player may write them down.
fn first_half(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::DirectPointing => Some(Technique::Pointing),
        Technique::DirectClaiming => Some(Technique::Claiming),
        Technique::DirectHiddenPair => Some(Technique::HiddenPair),
        Technique::DirectHiddenTriple => Some(Technique::HiddenTriple),
        _ => None,
    }
}
