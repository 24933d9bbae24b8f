//! One task, finding a solution of a 9×9 puzzle, done with different data structures.
//!
//! `cargo bench -p structure-bench` measures them and writes the tables and the chart of
//! `docs/data-structures.md`.
//!
//! ```
//! for contender in structure_bench::CONTENDERS {
//!     let mut lines = [[b'.'; 81]];
//!     (contender.start)().solve(&mut lines);
//!     assert!(!lines[0].contains(&b'.'));
//! }
//! ```

mod backtrack;
mod boards;
mod dancing_links;
mod lanes;
mod linked_stack;
pub mod report;

use grid::Shape;
use puzzle_gen::{Generator, Request};
use stack::Stack;
use techniques::Level;

use self::backtrack::{Backtracker, Move};
use self::boards::{ArrayScans, BitMasks, FewestFirst};
use self::dancing_links::DancingLinks;
use self::lanes::Lanes;
use self::linked_stack::LinkedStack;

/// The cells of a puzzle, row by row: `1`-`9`, or `.` when empty.
pub type Line = [u8; 81];

/// A search with its working memory.
pub trait Search {
    /// Replaces each puzzle that has a solution by one, and returns the number of steps taken.
    fn solve(&mut self, lines: &mut [Line]) -> u64;
}

/// A search that is measured.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    /// What the tables call it.
    pub name: &'static str,
    /// Makes one. All its memory is on the heap, where it can be counted.
    pub start: fn() -> Box<dyn Search>,
}

/// Every contender, in the order of the tables.
pub const CONTENDERS: &[Contender] = &[
    Contender { name: "Array scans", start: start::<Backtracker<ArrayScans, Stack<Move>>> },
    Contender { name: "Bit masks", start: start::<Backtracker<BitMasks, Stack<Move>>> },
    Contender {
        name: "Bit masks, linked stack",
        start: start::<Backtracker<BitMasks, LinkedStack<Move>>>,
    },
    Contender {
        name: "Fewest candidates first",
        start: start::<Backtracker<FewestFirst, Stack<Move>>>,
    },
    Contender { name: "Dancing links", start: start::<DancingLinks> },
    Contender { name: "Lane search, one by one", start: start::<Lanes<1>> },
    Contender { name: "Lane search, in a batch", start: start::<Lanes<SET_SIZE>> },
];

/// The number of puzzles in each set.
pub const SET_SIZE: usize = 500;

fn start<S: Search + Default + 'static>() -> Box<dyn Search> {
    Box::<S>::default()
}

/// The easy puzzles and the hard ones, the same on every run.
pub fn puzzle_sets() -> [Vec<Line>; 2] {
    [Level::Easy, Level::Extreme].map(|level| {
        let request = Request::new(Shape::CLASSIC).target(level);
        let mut generator = Generator::new(&request, 1).expect("every level exists at 9×9");
        let mut line = || {
            let puzzle = generator.generate().expect("both levels are common");
            Line::try_from(puzzle.to_string().as_bytes()).expect("it has 81 cells")
        };
        (0..SET_SIZE).map(|_| line()).collect()
    })
}

/// The row, column and box of a cell, numbered 0 to 26.
fn houses_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

/// The cells that are filled, with their digits from 1 to 9.
fn givens(line: &Line) -> impl Iterator<Item = (usize, u8)> {
    (0..81).filter(|&cell| line[cell] != b'.').map(|cell| (cell, line[cell] - b'0'))
}

/// The item with the fewest choices. One that leaves no choice ends the looking.
fn fewest(items: impl Iterator<Item = (usize, u32)>) -> Option<usize> {
    let (mut best, mut least) = (None, u32::MAX);
    for (item, choices) in items {
        if choices <= 1 {
            return Some(item);
        } else if choices < least {
            (best, least) = (Some(item), choices);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use reference_solver::{Random, count, is_solution, line, parse};

    use super::*;

    fn line_of(values: &[u8]) -> Line {
        line(values).as_bytes().try_into().unwrap()
    }

    #[test]
    fn every_contender_solves_exactly_what_the_reference_solver_does() {
        let mut random = Random::new(1);
        let mut puzzles = vec![vec![0; 81], random.grid(9), parse(&format!("{:.<81}", "11"))];
        for _ in 0..20 {
            let mut mistyped = random.unique_puzzle(9, 32);
            puzzles.extend([mistyped.clone(), random.puzzle(9, 30)]);
            mistyped[random.below(81)] = 1 + random.below(9) as u8;
            puzzles.push(mistyped);
        }
        for contender in CONTENDERS {
            let mut lines: Vec<Line> = puzzles.iter().map(|puzzle| line_of(puzzle)).collect();
            (contender.start)().solve(&mut lines);
            for (puzzle, answer) in puzzles.iter().zip(lines) {
                let answer = parse(std::str::from_utf8(&answer).unwrap());
                let right = if count(puzzle, 1) == 0 {
                    answer == *puzzle
                } else {
                    is_solution(puzzle, &answer)
                };
                assert!(right, "{}: {}", contender.name, line(puzzle));
            }
        }
    }

    #[test]
    fn a_step_is_a_digit_placed_and_row_order_takes_the_same_on_any_structure() {
        let mut random = Random::new(2);
        let steps = |puzzle: Vec<u8>| {
            Vec::from_iter(CONTENDERS.iter().map(|c| (c.start)().solve(&mut [line_of(&puzzle)])))
        };
        let mut nearly_full = random.grid(9);
        nearly_full[..3].fill(0);
        assert_eq!(steps(nearly_full)[..5], [3; 5]);
        let steps = steps(random.unique_puzzle(9, 30));
        assert!(steps[0] > steps[3] && steps[..3] == [steps[0]; 3], "{steps:?}");
    }
}
