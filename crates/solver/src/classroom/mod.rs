//! Backtracking with a stack, as the course exercise defines it.
//!
//! [`load_puzzle`] reads a [`SudokuPuzzle`], and a [`Search`] solves it one [`Step`] at a time. It
//! is there to be watched and counted: [`Solver`](crate::Solver) is far faster.
//!
//! ```
//! use solver::classroom::{Search, Status, SudokuPuzzle};
//!
//! let puzzle = SudokuPuzzle::from("1..4.4.......1.3".parse::<solver::Puzzle>()?);
//! let mut search = Search::new(&puzzle);
//! assert_eq!(search.step().unwrap().to_string(), "push 2 at (0,1)");
//!
//! assert_eq!(search.run(u64::MAX), Status::Solved);
//! assert_eq!(search.pushes() - search.pops(), puzzle.missing_count() as u64);
//! print!("{}", search.puzzle());
//! # Ok::<(), solver::PuzzleError>(())
//! ```

mod load;
mod puzzle;
mod search;

pub use load::{LoadError, load_puzzle};
pub use puzzle::{Position, SudokuPuzzle};
pub use puzzle_io::{Error as ReadError, ErrorKind as ReadErrorKind};
pub use search::{Attempt, Checkpoint, Placement, Search, Status, Step, Trial};
pub use stack::Stack;
