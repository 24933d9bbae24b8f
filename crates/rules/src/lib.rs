//! The rules of a variant Sudoku as data, and the check of a grid against them.
//!
//! A [`Variant`] has givens, regions and [`Constraint`]s. Constraints are what setters draw and
//! files store. Each one compiles to a few [`Primitive`]s, which are all that a search knows.
//!
//! ```
//! use rules::{Cell, Constraint, Grid, Line, Relation, Size, Variant};
//!
//! let size = Size::new(4)?;
//! let mut variant = Variant::new(size);
//! let [a, b, c] = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 1)];
//! variant.add(Constraint::Cage { cells: vec![a, b], total: Some(3) })?;
//! variant.add(Constraint::Line(Line::Thermo, vec![a, b, c]))?;
//!
//! // A rule of your own: neighbours on a path have an even product.
//! let relation = Relation::new(size, |x, y| x * y % 2 == 0);
//! variant.add(Constraint::Pairs { name: "even product".into(), relation, path: vec![a, b, c] })?;
//!
//! assert!(variant.is_solved_by(&"1234341221434321".parse::<Grid>()?));
//! # Ok::<(), rules::RuleError>(())
//! ```

#[doc(hidden)]
pub mod cell_set;
mod compile;
mod constraint;
mod direction;
mod error;
mod grid;
mod name;
mod primitive;
mod relation;
mod size;
mod validity;
mod variant;

pub use ::grid::{Cell, Digit, DigitSet, Puzzle};
pub use constraint::{Constraint, Dot, Indexer, Line, Outside};
pub use direction::{Heading, Side, Slope};
pub use error::RuleError;
pub use primitive::Primitive;
pub use relation::Relation;
pub use size::Size;
pub use variant::Variant;

pub use self::grid::Grid;
