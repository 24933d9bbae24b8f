//! Makes new puzzles to order: of a size, a difficulty, a symmetry and a pattern or number of clues,
//! each with exactly one solution. It also finds and compares equivalent puzzles.
//!
//! A [`Request`] says what to make, and a [`Generator`] is an iterator over the puzzles of one
//! seed. They are the same on every engine, thread count and platform.
//!
//! ```
//! use puzzle_gen::{Generator, Level, Puzzle, Request, Shape, Symmetry};
//!
//! let request = Request::new(Shape::CLASSIC).target(Level::Hard).symmetry(Symmetry::Rotational);
//! for puzzle in Generator::new(&request, 2024)?.take(3) {
//!     let puzzle: Puzzle = puzzle?;
//!     assert!(puzzle.clue_count() >= 17);
//!     println!("{puzzle}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod cancel;
mod canonical;
mod clues;
mod cycles;
mod dig;
mod error;
mod fill;
mod fingerprint;
mod generator;
mod judge;
mod minimal;
mod pattern;
mod plan;
mod refusal;
mod repeats;
mod request;
mod shuffle;
mod singles;
mod symmetry;
mod toughness;

pub use canonical::{canonical_form, minlex, minlex_by_pattern, minlex_by_solution};
pub use error::GenerateError;
pub use fill::random_grid;
pub use generator::Generator;
pub use grid::{Cell, House, Puzzle, PuzzleError, Shape};
pub use minimal::minimise;
pub use pattern::{MaskError, Pattern};
pub use refusal::Refusal;
pub use request::{Request, Target};
pub use shuffle::{shuffle_pair, shuffles};
pub use solver::{Engine, EngineError, Solver};
pub use symmetry::{Symmetry, UnknownSymmetry};
pub use techniques::{Level, Rating, Repertoire, Technique};
