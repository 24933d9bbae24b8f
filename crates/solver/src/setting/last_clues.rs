//! Tries every clue, or every pair of clues, on a puzzle whose solutions are too many to list.

use std::collections::HashSet;

use grid::{CandidateGrid, Cell, DigitSet, Puzzle, Shape};

use super::Clue;
use crate::any_size::after_singles;
use crate::budget::{Budget, round_size};
use crate::{Goal, TimedOut, Verdict};

/// No 9×9 puzzle with fewer givens has exactly one solution.
const FEWEST_GIVENS: usize = 17;

/// The first clue, row by row, that leaves one of several solutions. Some are `known`.
pub(super) fn one_clue(
    budget: &mut Budget,
    grid: &CandidateGrid,
    known: &[Puzzle],
) -> Result<Option<Clue>, TimedOut> {
    one_clue_from(budget, grid, Cell::new(0, 0), known)
}

/// The first two clues that leave one solution, where one clue does not. Only the lanes are quick
/// enough for this, so other sizes get `None`.
pub(super) fn two_clues(
    budget: &mut Budget,
    grid: &CandidateGrid,
) -> Result<Option<[Clue; 2]>, TimedOut> {
    let may_do = grid.shape() == Shape::CLASSIC && grid.singles().clue_count() + 2 >= FEWEST_GIVENS;
    let Some(grid) = after_singles(grid).filter(|_| may_do) else { return Ok(None) };
    for first @ (cell, digit) in open_clues(&grid) {
        let mut trial = grid.clone();
        trial.set(cell, digit.into());
        if let Some(second) = one_clue_from(budget, &trial, cell, &[])? {
            return Ok(Some([first, second]));
        }
    }
    Ok(None)
}

fn one_clue_from(
    budget: &mut Budget,
    grid: &CandidateGrid,
    start: Cell,
    known: &[Puzzle],
) -> Result<Option<Clue>, TimedOut> {
    let Some(grid) = after_singles(grid) else { return Ok(None) };
    let mut sightings = SeenSolutions::new(grid.shape());
    known.iter().for_each(|solution| sightings.add(solution.clone()));
    let mut untried = open_clues(&grid).skip_while(|&(cell, _)| cell < start);
    loop {
        let doubtful = untried.by_ref().filter(|&clue| !sightings.has_twice(clue));
        let clues: Vec<Clue> = doubtful.take(round_size(grid.shape())).collect();
        if clues.is_empty() {
            return Ok(None);
        }
        let trials: Vec<_> = clues.iter().map(|&(cell, digit)| (cell, digit.into())).collect();
        for (clue, answer) in clues.into_iter().zip(budget.probe(&grid, &trials, Goal::Unique)?) {
            if answer.verdict == Verdict::Unique {
                return Ok(Some(clue));
            }
            answer.solution.into_iter().for_each(|solution| sightings.add(solution));
        }
    }
}

/// The candidates of the cells that have several, row by row.
fn open_clues(grid: &CandidateGrid) -> impl Iterator<Item = Clue> {
    let open = grid.shape().cells().filter(|&cell| grid.get(cell).len() > 1);
    open.flat_map(|cell| grid.get(cell).iter().map(move |digit| (cell, digit)))
}

/// The solutions met so far. A clue that two of them have needs no search.
struct SeenSolutions {
    shape: Shape,
    solutions: HashSet<Puzzle>,
    /// For each cell, the digits seen there at least once, and at least twice.
    cells: Vec<[DigitSet; 2]>,
}

impl SeenSolutions {
    fn new(shape: Shape) -> Self {
        let cells = vec![[DigitSet::EMPTY; 2]; shape.cell_count()];
        Self { shape, solutions: HashSet::new(), cells }
    }

    fn add(&mut self, solution: Puzzle) {
        if !self.solutions.contains(&solution) {
            for ([once, twice], (_, digit)) in self.cells.iter_mut().zip(solution.givens()) {
                *twice |= *once & digit.into();
                once.insert(digit);
            }
            self.solutions.insert(solution);
        }
    }

    fn has_twice(&self, (cell, digit): Clue) -> bool {
        self.cells[self.shape.index_of(cell)][1].contains(digit)
    }
}
