//! An editor for classic and variant Sudoku, with no screen.
//!
//! A front end shows the [`Tool`]s, gives an [`Editor`] an [`Action`] for each press and key, and
//! draws its [`Draft`]. A drag draws a clue at once. Taps draw the same clue a cell at a time, which
//! is also how a keyboard does it. Nothing here searches, so every action is quick.
//!
//! ```
//! use puzzle_editor::{Action, Draft, Editor, Format, Point, Size, Tool};
//!
//! let mut editor = Editor::new(Draft::new(Size::CLASSIC));
//! editor.act(Action::Choose(Tool::named("Killer cage").expect("a tool")));
//! editor.act(Action::Press(Point::new(0.5, 0.5)));
//! editor.act(Action::Drag(Point::new(2.5, 0.5)));
//! editor.act(Action::Release);
//! editor.act(Action::Digit(7));
//! let text = editor.draft().export(Format::Iss, None)?;
//! assert_eq!(text, ".Shape~9x9.Cage~7~R1C1~R1C2~R1C3");
//! # Ok::<(), puzzle_editor::Refusal>(())
//! ```

mod clue;
mod draft;
mod editor;
mod example;
mod gesture;
mod history;
mod place;
mod refusal;
mod shape;
mod stroke;
mod tool;
mod value;

pub use draft::{Draft, Text};
pub use editor::{Action, Editor};
pub use refusal::Refusal;
pub use rules::{Cell, Constraint, Grid, Size, Variant};
pub use scene::{Point, Rect};
pub use tool::Tool;
pub use value::Value;
pub use variant_io::{Format, VariantRecord};
