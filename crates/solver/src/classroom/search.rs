//! Row-by-row backtracking on a stack.

mod attempt;
mod checkpoint;

use std::fmt;

use grid::{Cell, Digit, DigitSet};
use stack::Stack;

pub use self::attempt::{Attempt, Trial};
pub use self::checkpoint::Checkpoint;
use super::{Position, SudokuPuzzle};

/// A value that the search has put in a cell. It prints as `3 at (0,0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    cell: Cell,
    digit: Digit,
}

impl Placement {
    /// Where the value stands.
    pub fn position(self) -> Position {
        self.cell.into()
    }

    /// The value, from 1.
    pub fn value(self) -> i32 {
        self.digit.get().into()
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.value(), self.position())
    }
}

/// One change to the stack. It prints as `push 3 at (0,0)` or `pop 3 at (0,0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The lowest value that fits, and has not been tried, went into the next missing cell.
    Push(Placement),
    /// No value was left for the next missing cell, so the latest one was taken back.
    Pop(Placement),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Push(placement) => write!(f, "push {placement}"),
            Self::Pop(placement) => write!(f, "pop {placement}"),
        }
    }
}

/// How a [`Search`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There is another step to take.
    Searching,
    /// Every cell is filled.
    Solved,
    /// The givens clash, or every value of the first missing cell has failed.
    NoSolution,
}

/// A missing cell, with the places of its row, column and box in [`Search::used`].
#[derive(Clone, Copy, Debug)]
struct Gap {
    cell: Cell,
    houses: [u8; 3],
}

/// A search that visits the missing cells row by row and tries their values in ascending order.
#[derive(Clone, Debug)]
pub struct Search {
    start: SudokuPuzzle,
    gaps: Vec<Gap>,
    /// One placement for each gap so far, so its length is the index of the next gap.
    stack: Stack<Placement>,
    /// The digits in each house. Any `u8` is an index, which spares the bounds checks.
    used: Box<[DigitSet; 256]>,
    /// The digits that the next gap has yet to try, whether they fit or not.
    untried: DigitSet,
    digits: DigitSet,
    givens_clash: bool,
    steps: u64,
}

impl Search {
    /// A search of the missing cells of a puzzle, before its first step.
    pub fn new(puzzle: &SudokuPuzzle) -> Self {
        let shape = puzzle.givens().shape();
        let houses = |cell: Cell| {
            [cell.row(), shape.size() + cell.column(), 2 * shape.size() + shape.box_of(cell)]
                .map(|house| house as u8)
        };
        let mut used = Box::new([DigitSet::EMPTY; 256]);
        for (cell, &number) in shape.cells().zip(puzzle.numbers().as_slice()) {
            if let Some(digit) = Digit::new(number as u8) {
                houses(cell).into_iter().for_each(|house| used[usize::from(house)].insert(digit));
            }
        }
        let gaps: Vec<Gap> =
            puzzle.missing().map(|cell| Gap { cell, houses: houses(cell) }).collect();
        let givens_clash = puzzle.givens().clashes().next().is_some();
        Self {
            start: puzzle.clone(),
            stack: Stack::with_capacity(gaps.len()),
            gaps,
            used,
            untried: if givens_clash { DigitSet::EMPTY } else { shape.digits() },
            digits: shape.digits(),
            givens_clash,
            steps: 0,
        }
    }

    /// Makes one push or one pop, unless the search has ended.
    #[inline]
    pub fn step(&mut self) -> Option<Step> {
        let depth = self.stack.len();
        let gap = *self.gaps.get(depth)?;
        let step = if let Some(digit) = self.choices(gap).iter().next() {
            let placement = Placement { cell: gap.cell, digit };
            self.stack.push(placement);
            for house in gap.houses {
                self.used[usize::from(house)].insert(digit);
            }
            self.untried = self.digits;
            Step::Push(placement)
        } else {
            let placement = *self.stack.top()?;
            self.stack.pop();
            for house in self.gaps[depth - 1].houses {
                self.used[usize::from(house)].remove(placement.digit);
            }
            self.untried = self.digits_above(placement.digit.get());
            Step::Pop(placement)
        };
        self.steps += 1;
        Some(step)
    }

    /// Takes up to `max_steps` more steps. It may be called again to go on.
    pub fn run(&mut self, max_steps: u64) -> Status {
        for _ in 0..max_steps {
            if self.step().is_none() {
                break;
            }
        }
        self.status()
    }

    /// Whether the search has ended, and how.
    pub fn status(&self) -> Status {
        match self.gaps.get(self.stack.len()) {
            _ if self.givens_clash => Status::NoSolution,
            None => Status::Solved,
            Some(&gap) if self.stack.is_empty() && self.choices(gap).is_empty() => {
                Status::NoSolution
            }
            Some(_) => Status::Searching,
        }
    }

    /// The pushes and pops so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The pushes so far.
    pub fn pushes(&self) -> u64 {
        self.steps - self.pops()
    }

    /// The pops so far.
    pub fn pops(&self) -> u64 {
        (self.steps - self.stack.len() as u64) / 2
    }

    /// The values that are in place, the latest on top.
    pub fn stack(&self) -> &Stack<Placement> {
        &self.stack
    }

    /// The puzzle with the values of the stack filled in: the solution, once it is solved.
    pub fn puzzle(&self) -> SudokuPuzzle {
        let mut puzzle = self.start.clone();
        self.stack
            .iter()
            .for_each(|&placement| puzzle.fill(placement.position(), placement.value()));
        puzzle
    }

    #[inline]
    fn digits_above(&self, value: u8) -> DigitSet {
        self.digits & DigitSet::from_bits(u32::MAX << value)
    }

    #[inline]
    fn choices(&self, gap: Gap) -> DigitSet {
        let [row, column, block] = gap.houses.map(|house| self.used[usize::from(house)]);
        self.untried - (row | column | block)
    }
}

#[cfg(test)]
mod tests {
    use grid::Puzzle;
    use insta::assert_snapshot;
    use reference_solver::Random;
    use test_helper::{capture, exact};

    use super::*;

    const EXAMPLE: &str =
        "002070100040000070901204805004050700260000013007030200108906507020000090009010600";

    fn search(line: &str) -> Search {
        Search::new(&line.parse::<Puzzle>().unwrap().into())
    }

    fn values(search: &Search) -> Vec<u8> {
        search.puzzle().numbers().as_slice().iter().map(|&number| number as u8).collect()
    }

    #[test]
    fn the_example_takes_783_pushes_and_734_pops() {
        let mut search = search(EXAMPLE);
        assert_eq!(search.run(1516), Status::Searching);
        assert_eq!(search.run(1), Status::Solved);
        assert_eq!(search.step(), None);
        assert_eq!((search.steps(), search.pushes(), search.pops()), (1517, 783, 734));
        assert!(reference_solver::is_solution(&reference_solver::parse(EXAMPLE), &values(&search)));
    }

    #[test]
    fn the_example_meets_its_first_dead_end_in_the_second_row() {
        let mut search = search(EXAMPLE);
        while let Some(Step::Push(_)) = search.clone().step() {
            search.step();
        }
        assert!(reference_solver::line(&values(&search)).starts_with("35267814964.....7."));
        assert_eq!(search.puzzle().first_missing(), Some(Position { row: 1, column: 2 }));
        assert_eq!(search.stack().top().unwrap().to_string(), "6 at (1,0)");
    }

    /// The exercise as a textbook has it: recursion, and a scan of the grid for each value.
    fn recurse(puzzle: &mut Puzzle, steps: &mut Vec<Step>) -> bool {
        let shape = puzzle.shape();
        let Some(cell) = shape.cells().find(|&cell| puzzle.get(cell).is_none()) else {
            return true;
        };
        for digit in puzzle.candidates(cell) {
            puzzle.set(cell, Some(digit));
            steps.push(Step::Push(Placement { cell, digit }));
            if recurse(puzzle, steps) {
                return true;
            }
            puzzle.set(cell, None);
            steps.push(Step::Pop(Placement { cell, digit }));
        }
        false
    }

    #[test]
    fn every_step_is_that_of_plain_recursion_with_or_without_a_solution() {
        let mut random = Random::new(1);
        let mut unsolvable = 0;
        for (size, clues) in [(4, 3), (6, 12), (8, 28), (9, 36), (12, 90), (16, 180), (25, 500)] {
            for round in 0..12 {
                let mut puzzle = Puzzle::from_values(random.puzzle(size, clues)).unwrap();
                // The highest candidate is often a wrong given that clashes with nothing.
                let empty = puzzle.shape().cells().filter(|&cell| puzzle.get(cell).is_none());
                if let Some(cell) = empty.into_iter().nth(round) {
                    puzzle.set(cell, puzzle.candidates(cell).iter().last());
                }
                let mut search = Search::new(&puzzle.clone().into());
                let mut steps = Vec::new();
                let solved = recurse(&mut puzzle, &mut steps);
                assert!(std::iter::from_fn(|| search.step()).eq(steps), "{puzzle}");
                assert_eq!(
                    search.status(),
                    if solved { Status::Solved } else { Status::NoSolution }
                );
                assert_eq!(values(&search), puzzle.values());
                unsolvable += usize::from(!solved);
            }
        }
        assert!((10..70).contains(&unsolvable), "{unsolvable}");
    }

    #[test]
    fn a_full_grid_or_a_clash_ends_the_search_before_its_first_step() {
        for (line, status) in [
            ("1234341221434321", Status::Solved),
            ("1234341221434312", Status::NoSolution),
            ("11..............", Status::NoSolution),
        ] {
            let mut search = search(line);
            assert_eq!((search.run(u64::MAX), search.steps()), (status, 0), "{line}");
        }
    }

    #[test]
    fn a_search_goes_on_from_where_it_was_left() {
        let mut search = search(EXAMPLE);
        let trace = capture(|| (0..9).for_each(|_| println!("{}", search.step().unwrap())));
        assert_snapshot!("first_steps", exact(trace));
        let rest = capture(|| {
            search.run(1517 - 9);
            print!("{:?} in {} steps\n{}", search.status(), search.steps(), search.puzzle());
        });
        assert_snapshot!("solved", exact(rest));
    }
}
