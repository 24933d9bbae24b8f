//! The next step, every step of a position, and the steps of a whole solve.

use grid::DigitSet;

use super::Analyst;
use crate::board::{Board, with_size};
use crate::catalogue;
use crate::found::Wanted;
use crate::linking::add_links;
use crate::patterns::singles;
use crate::step::reason::Reason;
use crate::survey::Survey;
use crate::{Candidate, Geometry, Position, Repertoire, Step, Stopped, Technique};

impl Analyst {
    /// The simplest step from a position, or `None` if the grid is full. A pattern that players
    /// know by name comes before a bare chain.
    pub fn next_step(&mut self, position: &Position) -> Result<Option<Step>, Stopped> {
        let step = self.simplest_step(position, self.repertoire.for_solving().iter())?;
        if position.digits().is_full() {
            return Ok(None);
        }
        let mut step = step.or_else(|| trial(position, self.repertoire)).ok_or(Stopped::Stuck)?;
        complete(&mut step, position);
        Ok(Some(step))
    }

    /// Every step that the repertoire has in a position, simplest first. Each technique gives each
    /// conclusion once, by its shortest argument.
    ///
    /// Forcing chains can prove nearly anything, so the simplest one is given only if there is no
    /// other step.
    pub fn available_steps(&mut self, position: &Position) -> Result<Vec<Step>, Stopped> {
        let mut steps = self.look_up(position, self.repertoire.iter(), Wanted::Every)?;
        steps.iter_mut().for_each(|step| complete(step, position));
        Ok(steps)
    }

    /// The simplest step in a variant, by the first of some techniques that has one. Those that a
    /// geometry [does not have](Geometry::has) are passed over, and the repertoire plays no part.
    ///
    /// `candidates` has the digits that each cell may still hold, row by row. A filled cell has
    /// none, and its peers lack its digit. The puzzle may have any number of solutions: the step
    /// holds in them all.
    ///
    /// # Panics
    /// If there are not as many sets of candidates as cells.
    pub fn step_on(
        &mut self,
        geometry: &Geometry,
        candidates: &[DigitSet],
        techniques: &[Technique],
    ) -> Result<Option<Step>, Stopped> {
        let tools = (&mut self.ladder, &self.budget);
        Ok(geometry.steps(candidates, techniques, Wanted::Simplest, tools)?.pop())
    }

    /// As [`step_on`](Self::step_on), but every step of the techniques, in their order.
    pub fn available_steps_on(
        &mut self,
        geometry: &Geometry,
        candidates: &[DigitSet],
        techniques: &[Technique],
    ) -> Result<Vec<Step>, Stopped> {
        geometry.steps(candidates, techniques, Wanted::Every, (&mut self.ladder, &self.budget))
    }

    /// Every step from a position to the solution. After an error there are no more.
    pub fn steps(&mut self, position: Position) -> Steps<'_> {
        Steps { analyst: self, position, has_failed: false }
    }

    pub(super) fn simplest_step(
        &mut self,
        position: &Position,
        rungs: impl Iterator<Item = Technique>,
    ) -> Result<Option<Step>, Stopped> {
        if self.repertoire != Repertoire::STANDARD {
            return Ok(self.look_up(position, rungs, Wanted::Simplest)?.pop());
        }
        with_size!(position.shape(), |size| {
            let board = Board::of_position(size, position)?;
            if board.is_full() {
                return Ok(None);
            }
            self.ladder.explained_step(&board, rungs, &self.budget)
        })
    }

    fn look_up(
        &mut self,
        position: &Position,
        techniques: impl Iterator<Item = Technique>,
        wanted: Wanted,
    ) -> Result<Vec<Step>, Stopped> {
        with_size!(position.shape(), |size| {
            let survey = Survey::new(size, position, self.repertoire)?;
            catalogue::steps(&survey, techniques, wanted, &mut self.ladder, &self.budget)
        })
    }
}

/// Adds what a reader needs and a search does not.
fn complete(step: &mut Step, position: &Position) {
    singles::name_witnesses(step, position.digits());
    add_links(step, position);
}

/// Takes the solution's digit for the first of the cells with the fewest candidates.
fn trial(position: &Position, repertoire: Repertoire) -> Option<Step> {
    let empty = position.shape().cells().filter(|&cell| position.digits().get(cell).is_none());
    let cell = empty.min_by_key(|&cell| position.candidates(cell).len())?;
    let options = position.candidates(cell).iter().map(|digit| Candidate { cell, digit });
    let right = Candidate { cell, digit: position.solution_at(cell)? };
    let is_limited = ![Repertoire::STANDARD, Repertoire::ALL].contains(&repertoire);
    Some(Step::new(Technique::Trial, Reason::Trial { is_limited }).showing(options).placing(right))
}

/// The steps of a solve, from [`Analyst::steps`].
#[derive(Debug)]
pub struct Steps<'a> {
    analyst: &'a mut Analyst,
    position: Position,
    has_failed: bool,
}

impl Steps<'_> {
    /// The position after the steps so far, to which the next one applies.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Iterator for Steps<'_> {
    type Item = Result<Step, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let step = self.analyst.next_step(&self.position).transpose()?;
        match &step {
            Ok(step) => self.position.apply(step),
            Err(_) => self.has_failed = true,
        }
        Some(step)
    }
}
