//! One attempt: a grid, clues drawn on it, and givens, until the puzzle is as it was asked for.

use std::sync::Arc;

use rules::{Grid, Variant};
use variant_steps::Level;

use crate::clues::Clues;
use crate::draft::{Draft, Verdict};
use crate::meter::{Halt, Meter};
use crate::plan::Plan;
use crate::solution::{Filled, Filler, Search};
use crate::{GenerateError, Kind};

/// A grid gets one more draft for each time that it took this much work to fill.
const WORK_PER_DRAFT: u64 = 2000;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// The givens and the rules.
    pub puzzle: Variant,
    /// Its only solution.
    pub solution: Grid,
    /// The lowest level whose steps solve it.
    pub level: Level,
}

pub(crate) struct Outcome {
    pub(crate) reached: Reached,
    pub(crate) work: u64,
}

/// How far an attempt came.
pub(crate) enum Reached {
    /// A proof that there is no grid.
    Impossible,
    Nothing,
    Grid,
    /// A puzzle of the level, which has a rule that it does not need.
    Level,
    Puzzle(Made),
}

/// Runs attempts. What it keeps between them only saves time.
pub(crate) struct Setter {
    plan: Arc<Plan>,
    filler: Filler,
    /// A search under the rules that a single kind adds to.
    plain: Search,
}

impl Setter {
    pub(crate) fn new(plan: Arc<Plan>) -> Self {
        let mut plain = Search::new(&Variant::new(plan.request.size));
        if plan.request.kinds.contains(Kind::Jigsaw) {
            plain.set_regions(&[]);
        }
        Self { filler: Filler::new(&plan.request, plan.blank.rules()), plain, plan }
    }

    pub(crate) fn attempt(&mut self, number: u64, halt: &Halt) -> Result<Outcome, GenerateError> {
        let mut meter = Meter::new(halt);
        let reached = self.reach(number, &mut meter)?;
        Ok(Outcome { reached, work: meter.work() })
    }

    fn reach(&mut self, number: u64, meter: &mut Meter) -> Result<Reached, GenerateError> {
        let (plan, random) = (&*self.plan, &mut self.plan.random(number));
        let mut solution = match self.filler.fill(random, meter)? {
            Filled::Grid(solution) => solution,
            Filled::GaveUp => return Ok(Reached::Nothing),
            Filled::Impossible => return Ok(Reached::Impossible),
        };
        if plan.request.kinds == Kind::Killer.into() && plan.level() > Level::Easy {
            solution.find_swaps();
        }
        let solution = &*solution;
        let mut furthest = Reached::Grid;
        for _ in 0..=meter.work() / WORK_PER_DRAFT {
            meter.charge(solution.size.cell_count() as u64)?;
            let Some(clues) = Clues::draw(plan, solution, random) else { continue };
            match Draft::new(plan, solution, clues, random, meter)
                .finish(self.filler.search(), &self.plain)?
            {
                Verdict::Fits { puzzle, level } => {
                    return Ok(Reached::Puzzle(Made {
                        puzzle,
                        solution: solution.to_grid(),
                        level,
                    }));
                }
                Verdict::HasSpareRule => furthest = Reached::Level,
                Verdict::OffLevel => {}
            }
        }
        Ok(furthest)
    }
}
