//! Which clue was mistyped?

use grid::{Cell, Digit, DigitSet, Puzzle};
use serde::Serialize;
use solver::diagnosis;

use crate::{NoAnswer, Toolbox, wire};

/// A change to one clue that gives a solution to a puzzle that has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair<P = Puzzle> {
    /// The puzzle with the change made.
    #[serde(skip)]
    pub puzzle: P,
    /// Whether that has exactly one solution.
    pub is_unique: bool,
    /// The cells of the clue.
    #[serde(serialize_with = "wire::texts")]
    pub cells: Vec<Cell>,
    /// The change in words, such as `Change r1c3 from 5 to 3`.
    pub text: String,
}

impl Toolbox {
    /// The repairs of a puzzle with no solution. If one given was mistyped in a sound puzzle, its
    /// correction is among them. Those that leave one solution come first.
    pub fn repairs(&mut self, puzzle: &Puzzle) -> Result<Vec<Repair>, NoAnswer> {
        let watch = self.stop.start();
        let suspects = diagnosis::suspects(&mut self.solver, puzzle);
        let mut repairs = Vec::new();
        for suspect in suspects.map_err(|_| self.stop.reason())? {
            let (cell, digits) = (suspect.cell, puzzle.shape().digits());
            let with = |digit| {
                let mut changed = puzzle.clone();
                changed.set(cell, digit);
                changed
            };
            let given = puzzle.get(cell).expect("a suspect is a given");
            repairs.extend(of_given((cell, given), digits, with, |changed| {
                watch.check()?;
                match self.solve(changed) {
                    Err(NoAnswer::NoSolution) => Ok(None),
                    solved => Ok(solved?.is_unique),
                }
            })?);
        }
        repairs.sort_by_key(|repair| !repair.is_unique);
        Ok(repairs)
    }

    /// The solution, two of several that differ in few cells, or none.
    pub fn examples(&mut self, puzzle: &Puzzle) -> Result<Vec<Puzzle>, NoAnswer> {
        let solved = match self.solve(puzzle) {
            Err(NoAnswer::NoSolution) => return Ok(Vec::new()),
            solved => solved?,
        };
        if solved.is_unique == Some(true) {
            return Ok(vec![solved.solution]);
        }
        let two = diagnosis::ambiguity(&mut self.solver, puzzle).map_err(|_| self.stop.reason())?;
        Ok(two.into_iter().flat_map(|two| [two.first, two.second]).collect())
    }
}

/// Each other digit for a given that leaves one solution or, if there is none, the given's removal.
/// `is_unique` gives `None` for a puzzle with no solution.
pub(crate) fn of_given<P>(
    (cell, given): (Cell, Digit),
    digits: DigitSet,
    with: impl Fn(Option<Digit>) -> P,
    mut is_unique: impl FnMut(&P) -> Result<Option<bool>, NoAnswer>,
) -> Result<Vec<Repair<P>>, NoAnswer> {
    let repair = |puzzle, is_unique, text| Repair { puzzle, is_unique, cells: vec![cell], text };
    let without = with(None);
    if is_unique(&without)?.is_none() {
        return Ok(Vec::new());
    }
    let mut repairs = Vec::new();
    for digit in (digits - given.into()).iter() {
        let puzzle = with(Some(digit));
        if is_unique(&puzzle)? == Some(true) {
            repairs.push(repair(puzzle, true, format!("Change {cell} from {given} to {digit}")));
        }
    }
    if repairs.is_empty() {
        repairs.push(repair(without, false, format!("Take the {given} out of {cell}")));
    }
    Ok(repairs)
}
