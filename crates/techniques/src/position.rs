//! A puzzle part of the way through.

use grid::{Cell, Digit, DigitSet, Puzzle, Shape};

use crate::{Candidate, Mistake, Step};

/// The digits placed so far, and the candidates that the empty cells have left.
///
/// Two positions are equal whichever of their digits are givens.
#[derive(Clone, Debug, Eq)]
pub struct Position {
    givens: Puzzle,
    digits: Puzzle,
    candidates: Vec<DigitSet>,
    solution: Option<Puzzle>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.digits, &self.candidates, &self.solution)
            == (&other.digits, &other.candidates, &other.solution)
    }
}

impl Position {
    /// The start of a puzzle: each empty cell has every candidate that the givens allow.
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let open = |cell| if puzzle.get(cell).is_some() { DigitSet::EMPTY } else { shape.digits() };
        let candidates = shape.cells().map(open).collect();
        let mut position =
            Self { givens: puzzle.clone(), digits: puzzle.clone(), candidates, solution: None };
        for (cell, digit) in puzzle.givens() {
            position.place(Candidate { cell, digit });
        }
        position
    }

    /// A game in progress, or its first mistake: wrong entries come before wrong marks.
    ///
    /// `entries` holds the player's digits, with or without the givens. `marks` gives the pencil
    /// marks of a cell. A cell without any has all its candidates, and marks that a placed digit
    /// rules out are ignored.
    ///
    /// # Panics
    /// If the three grids differ in shape.
    pub fn in_progress(
        givens: &Puzzle,
        entries: &Puzzle,
        marks: impl Fn(Cell) -> DigitSet,
        solution: &Puzzle,
    ) -> Result<Self, Mistake> {
        assert_eq!(givens.shape(), entries.shape(), "the entries belong to another grid");
        let mut position = Self::new(givens).with_solution(solution);
        for (cell, digit) in entries.givens().filter(|&(cell, _)| givens.get(cell).is_none()) {
            if solution.get(cell) != Some(digit) {
                return Err(Mistake::WrongEntry(Candidate { cell, digit }));
            }
            position.place(Candidate { cell, digit });
        }
        for (cell, digit) in solution.givens() {
            let marks = marks(cell);
            if position.digits.get(cell).is_none() && !marks.is_empty() {
                if !marks.contains(digit) {
                    return Err(Mistake::MissingMark(Candidate { cell, digit }));
                }
                *position.candidates_mut(cell) &= marks;
            }
        }
        Ok(position)
    }

    /// Adds the solution. It serves only for a [`Trial`](crate::Technique::Trial) step, where no
    /// technique makes progress.
    ///
    /// # Panics
    /// If it differs in shape.
    pub fn with_solution(self, solution: &Puzzle) -> Self {
        assert_eq!(self.shape(), solution.shape(), "the solution belongs to another grid");
        Self { solution: Some(solution.clone()), ..self }
    }

    /// The size of the grid.
    pub fn shape(&self) -> Shape {
        self.digits.shape()
    }

    /// The givens and every digit placed since.
    pub fn digits(&self) -> &Puzzle {
        &self.digits
    }

    /// The candidates of a cell. A filled cell has none.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[self.shape().index_of(cell)]
    }

    /// Makes the placements and eliminations of a step.
    ///
    /// # Panics
    /// If the step reaches outside the grid.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in step.eliminations() {
            self.candidates_mut(cell).remove(digit);
        }
        for &candidate in step.placements() {
            self.place(candidate);
        }
    }

    pub(crate) fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    pub(crate) fn solution_at(&self, cell: Cell) -> Option<Digit> {
        self.solution.as_ref()?.get(cell)
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let shape = self.shape();
        self.digits.set(cell, Some(digit));
        *self.candidates_mut(cell) = DigitSet::EMPTY;
        for peer in shape.houses_of(cell).into_iter().flat_map(|house| shape.cells_of(house)) {
            self.candidates_mut(peer).remove(digit);
        }
    }

    fn candidates_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.candidates[self.digits.shape().index_of(cell)]
    }
}
