//! A second opinion on a very long search, from a solver that learns a clause from each dead end.
//!
//! It is far slower than the search on most puzzles, and on all that have sums. But it is quick where
//! a small part of the grid is impossible, which the search proves again for each way to fill the rest.
//! It knows only the houses, pairs and sets, so it can prove that nothing is left, and no more.

use std::cell::Cell;
use std::fmt;

use batsat::{Callbacks, Lit, SolverInterface, SolverOpts, lbool};
use rules::Grid;

use crate::cells::{CellId, Mask, indices};
use crate::model::{Model, Sets};

/// The decisions that it makes between two looks at the limits.
pub(crate) const DECISIONS_AT_A_TIME: usize = 1000;

struct DecisionsLeft(Cell<usize>);

impl Callbacks for DecisionsLeft {
    fn stop(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    NothingLeft,
    /// It has found a grid that meets the rules that it knows.
    CannotTell,
    NotYet,
}

pub(crate) struct Refuter {
    solver: batsat::Solver<DecisionsLeft>,
    /// For each cell and each digit, that the cell holds it.
    holds: Vec<Vec<Lit>>,
}

impl Refuter {
    pub fn new(model: &Model, root: &[Mask]) -> Self {
        let solver = batsat::Solver::new(SolverOpts::default(), DecisionsLeft(Cell::new(0)));
        let mut refuter = Self { solver, holds: Vec::new() };
        for &left in root {
            let digits: Vec<Lit> = (0..model.size).map(|_| refuter.fresh()).collect();
            refuter.exactly_one(&digits);
            indices(model.digits & !left).for_each(|digit| refuter.any([!digits[digit]]));
            refuter.holds.push(digits);
        }
        for digit in 0..model.size {
            for house in model.houses.chunks(model.size) {
                refuter.exactly_one(&refuter.places(house, digit));
            }
            for (cell, rivals) in &model.rivals {
                let own = refuter.holds[usize::from(*cell)][digit];
                refuter
                    .places(rivals, digit)
                    .into_iter()
                    .for_each(|rival| refuter.any([!own, !rival]));
            }
            for link in &model.links {
                let row = link.table.iter().find(|row| row.0 >> digit & 1 == 1);
                let own = refuter.holds[usize::from(link.from)][digit];
                link.to
                    .iter()
                    .for_each(|&to| refuter.implies_one_of(own, to, row.map_or(0, |row| row.1)));
            }
        }
        model.sets.iter().for_each(|sets| refuter.add_sets(sets, model.size));
        refuter
    }

    /// Works for a moment on whether there is any solution but the known ones.
    pub fn advance(&mut self, known: &[Grid]) -> Verdict {
        for grid in known {
            let placed =
                grid.filled().zip(&self.holds).map(|((_, digit), holds)| !holds[digit.index()]);
            self.any(placed.collect::<Vec<_>>());
        }
        self.solver.cb().0.set(DECISIONS_AT_A_TIME);
        match self.solver.solve_limited(&[]) {
            answer if answer == lbool::FALSE => Verdict::NothingLeft,
            answer if answer == lbool::TRUE => Verdict::CannotTell,
            _ => Verdict::NotYet,
        }
    }

    fn add_sets(&mut self, sets: &Sets, size: usize) {
        let chosen: Vec<(Lit, Mask)> = sets.sets.iter().map(|&set| (self.fresh(), set)).collect();
        self.any(chosen.iter().map(|choice| choice.0));
        for &(choice, set) in &chosen {
            sets.group.cells.iter().for_each(|&cell| self.implies_one_of(choice, cell, set));
        }
        for digit in 0..size {
            // A clause about whether the cells have a digit at all serves many ways to place it.
            let (has, places) = (self.fresh(), self.places(&sets.group.cells, digit));
            places.iter().for_each(|&place| self.any([!place, has]));
            self.any(places.into_iter().chain([!has]));
            for (sign, bit) in [(has, 1), (!has, 0)] {
                let fitting = chosen.iter().filter(|choice| choice.1 >> digit & 1 == bit);
                fitting.clone().for_each(|choice| self.any([!choice.0, sign]));
                self.any(fitting.map(|choice| choice.0).chain([!sign]));
            }
        }
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn places(&self, cells: &[CellId], digit: usize) -> Vec<Lit> {
        cells.iter().map(|&cell| self.holds[usize::from(cell)][digit]).collect()
    }

    fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut literals.into_iter().collect());
    }

    fn exactly_one(&mut self, literals: &[Lit]) {
        self.any(literals.iter().copied());
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.any([!first, !second]));
        }
    }

    fn implies_one_of(&mut self, cause: Lit, cell: CellId, digits: Mask) {
        let effects = indices(digits).map(|digit| self.holds[usize::from(cell)][digit]);
        self.any(effects.chain([!cause]).collect::<Vec<_>>());
    }
}

impl fmt::Debug for Refuter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Refuter").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use reference_variants::{KINDS, Maker, solutions};

    use super::*;

    fn verdict(model: &Model, known: &[Vec<u8>]) -> Verdict {
        let known: Vec<Grid> = known.iter().map(|grid| Grid::from_values(grid).unwrap()).collect();
        let mut refuter = Refuter::new(model, &model.start);
        std::iter::repeat_with(|| refuter.advance(&known))
            .find(|&it| it != Verdict::NotYet)
            .unwrap()
    }

    #[test]
    fn it_says_that_nothing_is_left_only_when_every_solution_is_known() {
        let (mut maker, mut proofs) = (Maker::new(1), 0);
        for (&kind, size) in KINDS.iter().flat_map(|kind| [(kind, 4), (kind, 6)]) {
            let (mut variant, solution) = maker.solved(size, &[kind, kind]);
            maker.give(&mut variant, &solution, 5 * (size - 4));
            let (model, all) = (Model::new(&variant), solutions(&variant, usize::MAX));
            assert_eq!(verdict(&model, &all[1..]), Verdict::CannotTell, "{variant:?}");
            proofs += usize::from(verdict(&model, &all) == Verdict::NothingLeft);
        }
        assert!(proofs > KINDS.len());
    }
}
