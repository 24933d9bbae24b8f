//! Reads and writes variant Sudoku in the notations that setters trade: f-puzzles, SudokuPad, the
//! text of the Interactive Sudoku Solver (ISS), Solo's game IDs, and a grid with its map of regions.
//!
//! No rule is dropped in silence. One that is not known is an [`Error`] that names it, and a drawing
//! or a sentence that may hold one is a [`Warning`].
//!
//! ```
//! use variant_io::{Format, parse};
//!
//! let record = parse(".Shape~4x4.Cage~3~R1C1~R1C2.~R4C4_1")?;
//! assert_eq!(record.variant.constraints()[0].to_string(), "cage 3 at r1c1");
//!
//! let link = Format::SudokuPad.write(&record)?;
//! assert!(link.starts_with("https://sudokupad.app/fpuzzles"));
//! assert_eq!(parse(&link)?, record);
//! # Ok::<(), variant_io::Error>(())
//! ```
//!
//! The reader of `puzzle-io` streams whole files, classic and variant alike. It does so with
//! [`find`] and the functions beside it.

mod document;
mod error;
mod find;
mod fpuzzles;
mod grid_rules;
mod iss;
mod json;
mod metadata;
mod packed;
mod page_link;
mod prose;
mod record;
mod regions;
pub mod saved;
mod solo;
mod sudokupad;
mod write;

pub use document::parse_json;
pub use error::{Error, ErrorKind};
pub use find::{Found, find, is_literal, parse, starts_with_rules};
pub use grid_rules::GridRules;
pub use page_link::page_payload;
pub use record::{VariantRecord, Warning};
pub use rules::{Constraint, Grid, Variant};
pub use write::Format;
