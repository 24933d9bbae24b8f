//! Makes new variant Sudoku to order: killers, jigsaws, thermos and eleven more kinds, in any mix.
//!
//! Each puzzle has one solution, is solved by the steps of its level and by none below, and needs
//! each of its rules. A [`Request`] says what to make, and a [`Generator`] is an iterator over the
//! puzzles of one seed. They are the same on every CPU, thread count and platform.
//!
//! ```
//! use variant_gen::{Generator, Level, Request, Size};
//!
//! let request = Request::new("killer,diagonal".parse()?, Size::CLASSIC).level(Level::Medium);
//! for made in Generator::new(&request, 2024)?.take(2) {
//!     let made = made?;
//!     assert!(made.puzzle.is_solved_by(&made.solution));
//!     assert_eq!(made.puzzle.givens().filled().count(), 0);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod cell_map;
mod clues;
mod draft;
mod error;
mod generator;
mod givens;
mod grader;
mod kind;
mod meter;
mod need;
mod plan;
mod refusal;
mod repeats;
mod request;
mod solution;
mod wording;

pub use attempt::Made;
pub use error::GenerateError;
pub use generator::Generator;
pub use kind::{Kind, Kinds, UnknownKind};
pub use puzzle_gen::{Level, Symmetry};
pub use refusal::Refusal;
pub use request::Request;
pub use rules::{Grid, Size, Variant};
