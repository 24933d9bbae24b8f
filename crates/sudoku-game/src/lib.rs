//! The [`classroom`] Sudoku, and a game as data. There is no terminal code here.
//!
//! A [`Move`] turns one [`Board`] into another. A [`Game`] keeps what each move changed, which is all
//! that undo, redo and saving need. A [`Store`] keeps games in a folder so that no crash loses one,
//! and [`Json`] gives the same text to a host that has no files.
//!
//! A plain [`Board`] or [`Game`] is classic. An [`AnyBoard`] or [`AnyGame`] works the same way, and
//! may also follow the [`Rules`] of a [`Variant`].
//!
//! ```
//! use sudoku_game::{Board, Cell, Digit, Game, Move};
//!
//! let board = Board::new("12.4.4..2..3.3..".parse()?);
//! let mut game = Game::new(board, Some("1234341221434321".parse()?))?;
//! let (cell, below) = (Cell::new(1, 2), Cell::new(3, 2));
//!
//! game.play(&Move::FillNotes);
//! game.play(&Move::Place(cell, Digit::new(2).unwrap()));
//! assert!(game.is_wrong(cell));
//! assert_eq!(game.board().notes(below).to_string(), "14");
//!
//! game.undo();
//! assert_eq!(game.board().notes(below).to_string(), "124");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_grid;
mod basics;
mod board;
pub mod classroom;
mod colour;
mod details;
mod game;
mod imported;
mod json;
mod read;
mod rulebook;
mod store;

pub use any_grid::AnyGrid;
pub use basics::ALLOWED_MISTAKES;
pub use board::{AnyBoard, Board, Move};
pub use colour::Colour;
pub use details::Details;
pub use game::{AnyGame, Game, Status, WrongSolution};
pub use grid::{Cell, Digit, DigitSet, Dyn2DArray, House, Puzzle, PuzzleError, Shape};
pub use imported::{ImportError, Imported};
pub use json::{Choices, Json, JsonError, Save, Statistics, Tally};
pub use puzzle_io::{Column, Error as ReadError, ErrorKind as ReadErrorKind, VariantRecord};
pub use rulebook::{AnyPuzzle, Cage, Combination, Conflict, Rules};
pub use rules::{Grid, Variant};
pub use store::{AnySaved, Saved, Slot, Store, StoreError};
