//! Human solving steps for Sudoku, their explanations and the difficulty rating.
//!
//! An [`Analyst`] solves a puzzle as a person would, always with the simplest [`Technique`] that
//! makes progress. The hardest step on the way is the puzzle's [`Rating`], on the scale of Sudoku
//! Explainer. Each [`Step`] is data, which can be put in words or drawn as a [`Picture`].
//!
//! Its [`Repertoire`] says which techniques an explanation may use. With a [`Geometry`], it finds
//! the same patterns among the houses and peers of a variant.
//!
//! The techniques take it for granted that the puzzle has exactly one solution. Check that first.
//!
//! ```
//! use techniques::{Analyst, Depth, Level, Position, Puzzle};
//!
//! let puzzle: Puzzle =
//!     ".........3.7....6......41.85.3....2...261.43....8....6...2....76....3.....1.4..5.".parse()?;
//! let mut analyst = Analyst::new();
//!
//! let difficulty = analyst.rate(&puzzle)?;
//! assert_eq!(difficulty.rating.to_string(), "1.2");
//! assert_eq!(difficulty.rating.level(), Level::Easy);
//!
//! let step = analyst.next_step(&Position::new(&puzzle))?.expect("the grid is not full");
//! assert_eq!(step.placements().len(), 1);
//! println!("{}", step.describe(Depth::Whole));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod board;
mod budget;
mod candidate;
mod catalogue;
mod chains;
#[cfg(test)]
mod checks;
mod depth;
mod difficulty;
mod eureka;
mod family;
mod found;
mod geometry;
mod inference;
mod ladder;
mod linking;
mod mistake;
mod parse;
mod patterns;
mod picture;
mod position;
mod rating;
mod repertoire;
mod sights;
mod step;
mod survey;
mod technique;
mod technique_set;
mod wording;

pub use analyst::{Analyst, Steps};
pub use budget::Stopped;
pub use candidate::{Candidate, Link};
pub use depth::Depth;
pub use difficulty::Difficulty;
pub use family::Family;
pub use geometry::Geometry;
pub use grid::{Cell, Digit, DigitSet, House, Puzzle, PuzzleError, Shape};
pub use mistake::Mistake;
pub use parse::ParseError;
#[doc(hidden)]
pub use picture::{Drawing, Marking};
pub use picture::{Mark, Picture};
pub use position::Position;
pub use rating::{Level, Rating};
pub use repertoire::Repertoire;
pub use step::Step;
pub use technique::Technique;
pub use technique_set::TechniqueSet;
// This and the hidden methods of `Step` and `Technique` are for `variant-steps` alone.
#[doc(hidden)]
pub use wording::phrases;
