//! The full-screen Sudoku game: keys in, frames out.
//!
//! A [`Screen`] takes [`Input`] and the passing of time, and draws into a `ratatui` buffer. It never
//! touches the terminal and reads no clock, so a whole game can be played in memory.
//!
//! ```
//! use game_screen::{Date, Host, Input, Key, Screen, Source, Start, game_from};
//! use ratatui::{buffer::Buffer, layout::Rect};
//! use sudoku_game::{Board, Store};
//!
//! let folder = tempfile::tempdir()?;
//! let host = Host::new(|| Date { year: 2026, month: 12, day: 25 }, || 7);
//! let mut start = Start::default();
//! start.source = Source::Game(game_from(Board::new(".234341221434321".parse()?))?.into());
//! let mut screen = Screen::new(Store::new(folder.path()), host, start);
//!
//! screen.handle(Input::Key(Key::Char('1')));
//! let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
//! screen.draw(&mut frame);
//! let text: String = frame.content.iter().map(|cell| cell.symbol()).collect();
//! assert!(text.contains("Solved in 0:00!"));
//! screen.close()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod deal;
mod dialog;
mod hint;
mod input;
mod job;
mod message;
mod play;
mod screen;
mod settings;
mod start;
mod view;

pub use deal::{Unplayable, game_from};
pub use input::{Input, Key};
pub use screen::{Host, Screen};
pub use start::{Date, Source, Start};
