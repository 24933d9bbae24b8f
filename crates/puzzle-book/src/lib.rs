//! Makes a Sudoku book from one TOML file.
//!
//! [`BookFile::read`] checks the file, and [`BookFile::make`] chooses the puzzles and lays them out.
//! No two of them share a solution or are equivalent, each section climbs from easier to harder, and
//! the same file gives the same book. The crate opens no file and needs no thread or clock, so it
//! runs in a browser too.
//!
//! ```
//! use std::fs::File;
//!
//! use puzzle_book::{BookFile, Toolbox};
//!
//! let text = r#"
//!     title = "Sudoku for Sundays"
//!     paper = "6x9in"
//!     seed = 7
//!
//!     [[section]]
//!     title = "Easy"
//!     level = "easy"
//!     count = 50
//! "#;
//! let file = BookFile::read(text.as_bytes(), |name| File::open(name))?;
//! let book = file.make(&mut Toolbox::new(), |ready| println!("{ready} puzzles"))?;
//! let mut pdf = Vec::new();
//! book.paperback.write_pdf(&mut pdf)?;
//! assert!(pdf.starts_with(b"%PDF") && book.paperback.page_count() >= 24);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Loose sheets need no file: a [`Printable`] gives the labelled [`Entry`] of each puzzle.

mod book;
mod climb;
mod collection;
mod error;
mod file;
mod fill;
mod given;
mod printable;
mod relatives;

pub use book::Book;
pub use error::{Error, ErrorKind, Warning};
pub use file::{BookFile, english_phrases, read_font};
pub use given::entry_of;
pub use print_sheets::{Cover, Entry, Font, Paperback, Phrases};
pub use printable::{Printable, Remark};
pub use toolbox::{DigitSet, Made, Order, Puzzle, Stop, Toolbox};
pub use variant_io::VariantRecord;
