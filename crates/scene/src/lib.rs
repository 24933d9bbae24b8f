//! A Sudoku of any variant as lines, circles and text, with its rules in words.
//!
//! A [`Diagram`] decides how a puzzle looks. It draws a [`Scene`]: a list of [`Mark`]s in shades of
//! grey, which a PDF, an SVG or a web page shows without knowing any Sudoku.
//!
//! ```
//! use scene::{Cell, Constraint, Diagram, Mark, Point, Size, Variant};
//!
//! let mut variant = Variant::new(Size::CLASSIC);
//! variant.add(Constraint::Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], total: Some(12) })?;
//!
//! let diagram = Diagram::from(&variant);
//! let scene = diagram.draw(Point::new(0.0, 0.0), 400.0);
//! assert!(scene.marks.iter().any(|mark| matches!(mark, Mark::Text(text) if text.text == "12")));
//! assert_eq!(diagram.statements()[1].name(), "Killer cage");
//! # Ok::<(), scene::RuleError>(())
//! ```
//!
//! A [`Markup`] adds a player's digits and candidates, and a step of a solve. A screen that writes
//! those itself takes the puzzle as a [`Backdrop`].
//!
//! A constraint that has no picture, or whose picture would mislead, such as a dot between cells
//! that are far apart, is not drawn. Its [`Statement`] names its cells instead.

mod diagram;
mod frame;
mod legibility;
mod mark;
mod markup;
mod outline;
mod path;
pub mod phrases;
mod place;
mod point;
mod sketch;
mod statement;
mod wording;
pub mod words;

pub use diagram::{Backdrop, ClueMark, Diagram, Scene};
pub use legibility::Legibility;
pub use mark::{Align, Grey, Mark, Rect, Shape, Stroke, Text, Weight};
pub use markup::{Link, Markup};
pub use point::Point;
pub use rules::{Cell, Constraint, Digit, DigitSet, Puzzle, RuleError, Size, Variant};
pub use statement::Statement;
