//! Is this answer right?

use grid::{Cell, Puzzle};
use rules::{Grid, Variant};
use serde::Serialize;
use solver::Goal;

use crate::tools::only;
use crate::{Digit, NoAnswer, Solved, Toolbox, wire};

/// What is wrong with an answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verified {
    /// The cells in which the answer differs from the solution, row by row. An answer that solves
    /// the puzzle has none.
    ///
    /// If there are several solutions, it is compared with one that keeps what it can of the answer:
    /// no other solution keeps the same cells and a further one.
    #[serde(serialize_with = "wire::texts")]
    pub wrong: Vec<Cell>,
}

impl Toolbox {
    /// Marks an answer, which has a value for each cell, row by row. A value that is no digit of the
    /// grid is wrong.
    ///
    /// # Panics
    /// If the answer has another number of cells than the puzzle.
    pub fn verify(&mut self, puzzle: &Puzzle, answer: &[u8]) -> Result<Verified, NoAnswer> {
        only(self.verify_batch(&[(puzzle, answer)]))
    }

    /// Marks many answers, which is several times faster than one call each.
    pub fn verify_batch(&mut self, pairs: &[(&Puzzle, &[u8])]) -> Vec<Result<Verified, NoAnswer>> {
        let solved = self.solve_batch(pairs.iter().map(|pair| pair.0), Goal::Unique);
        let verify = |(&(puzzle, answer), solved): (&(&Puzzle, _), Result<Solved, _>)| {
            let Solved { solution, is_unique } = solved?;
            let solution = Known { values: solution.values().into(), is_unique };
            self.compare(puzzle.values(), answer, solution, |toolbox, givens| {
                let puzzle = Puzzle::from_values(givens).expect(SAME_SIZE);
                Ok(only(toolbox.solve_batch([puzzle], Goal::Any))?.solution.values().into())
            })
        };
        pairs.iter().zip(solved).map(verify).collect()
    }

    /// As [`verify`](Self::verify), for a variant.
    pub fn verify_variant(
        &mut self,
        variant: &Variant,
        answer: &[u8],
    ) -> Result<Verified, NoAnswer> {
        // To solve a variant can take far longer than to check a solution.
        if Grid::from_values(answer).is_ok_and(|grid| variant.is_solved_by(&grid)) {
            return Ok(Verified { wrong: Vec::new() });
        }
        let Solved { solution, is_unique } = self.solve_variant(variant, Goal::Unique)?;
        let solution = Known { values: solution.values(), is_unique };
        self.compare(&variant.givens().values(), answer, solution, |toolbox, givens| {
            let mut variant = variant.clone();
            for (cell, &value) in variant.size().cells().zip(givens) {
                variant.set_given(cell, Digit::new(value)).expect(SAME_SIZE);
            }
            Ok(toolbox.solve_variant(&variant, Goal::Any)?.solution.values())
        })
    }

    /// `solve` finds a solution of the puzzle with other givens.
    fn compare(
        &mut self,
        givens: &[u8],
        answer: &[u8],
        Known { values: mut solution, is_unique }: Known,
        solve: impl Fn(&mut Self, &[u8]) -> Result<Vec<u8>, NoAnswer>,
    ) -> Result<Verified, NoAnswer> {
        assert_eq!(givens.len(), answer.len(), "the answer has the size of its puzzle");
        let size = givens.len().isqrt();
        if is_unique != Some(true) {
            let (watch, mut kept) = (self.stop.start(), givens.to_vec());
            for at in likeliest_first(answer, size).into_iter().filter(|&at| givens[at] == 0) {
                watch.check()?;
                kept[at] = answer[at];
                if solution[at] != answer[at] {
                    match solve(self, &kept) {
                        Ok(nearer) => solution = nearer,
                        Err(NoAnswer::NoSolution) => kept[at] = 0,
                        Err(stopped) => return Err(stopped),
                    }
                }
            }
        }
        let wrong = (0..answer.len()).filter(|&at| answer[at] != solution[at]);
        Ok(Verified { wrong: wrong.map(|at| Cell::new(at / size, at % size)).collect() })
    }
}

const SAME_SIZE: &str = "the digits are those of the puzzle's grid";

/// One solution of a puzzle.
struct Known {
    values: Vec<u8>,
    is_unique: Option<bool>,
}

/// The places of an answer's digits. Those that repeat in their row or column come last, so that a
/// slip is not blamed on the cells round it.
fn likeliest_first(answer: &[u8], size: usize) -> Vec<usize> {
    let is_digit = |&at: &usize| (1..=size).contains(&answer[at].into());
    let repeats = |&at: &usize| {
        let lines = (0..size).flat_map(|step| [at - at % size + step, at % size + step * size]);
        lines.filter(|&other| answer[other] == answer[at]).count()
    };
    let mut places = Vec::from_iter((0..answer.len()).filter(is_digit));
    places.sort_by_cached_key(repeats);
    places
}
