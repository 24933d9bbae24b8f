//! Human solving steps for Sudoku under any mix of variant rules, with their explanations and levels.
//!
//! An [`Analyst`] solves a [`Variant`] as a person would: with cage combinations, the rule of 45, the
//! bounds of lines and so on, then with short chains, and last with a trial. Each [`Step`] is data,
//! and can be put in words. A [`Judge`] makes the same moves without words, for a generator.
//!
//! No step rests on the puzzle having one solution: each but a trial holds in every solution.
//!
//! ```
//! use variant_steps::{Analyst, Cell, Constraint, Depth, Position, Size, Variant};
//!
//! let mut variant = Variant::new(Size::CLASSIC);
//! variant.add(Constraint::Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], total: Some(17) })?;
//!
//! let step = Analyst::new().next_step(&Position::new(&variant))?.expect("the grid is not full");
//! assert!(step.describe(Depth::Whole).contains("can only be 8+9"));
//! assert_eq!(step.eliminations().len(), 14);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod bits;
mod board;
mod classic;
mod context;
mod contradiction;
mod deduction;
mod detours;
mod judge;
mod ladder;
mod moves;
mod position;
mod progress;
mod rulebook;
mod shorten;
mod step;
mod technique;
mod ways;
mod wording;

pub use analyst::{Analyst, Difficulty};
pub use judge::Judge;
pub use position::Position;
pub use progress::Progress;
pub use rulebook::Rulebook;
pub use rules::{Cell, Constraint, Digit, DigitSet, Grid, Size, Variant};
pub use step::{House, Step};
pub use technique::Technique;
pub use techniques::{
    Candidate, Depth, Level, Link, Mark, Mistake, ParseError, Rating, Repertoire, Stopped,
};
