//! Finds, counts and lists the solutions of puzzles of every size.
//!
//! ```
//! use solver::{Solver, Verdict};
//!
//! let puzzle = ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.".parse()?;
//! let answer = Solver::new().solve(&puzzle);
//! assert_eq!(answer.verdict, Verdict::Unique);
//! assert!(answer.solution.unwrap().solves(&puzzle));
//! # Ok::<(), solver::PuzzleError>(())
//! ```

mod answer;
mod any_size;
mod budget;
mod classic;
pub mod classroom;
mod counting;
mod deadline;
pub mod diagnosis;
pub mod setting;
mod solutions;
mod solver;
pub mod sukaku;

pub use grid::{CandidateGrid, Cell, Digit, DigitSet, Dyn2DArray, Puzzle, PuzzleError, Shape};
pub use lane_search::{Count, Engine, EngineError, Goal, Verdict};

pub use crate::answer::Answer;
pub use crate::deadline::TimedOut;
pub use crate::solutions::Solutions;
pub use crate::solver::Solver;
