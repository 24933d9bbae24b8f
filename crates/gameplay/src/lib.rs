//! A game of Sudoku under way, for any front end: the rules of play, hints and new puzzles.
//!
//! A [`Session`] takes the player's [`Command`]s and the passing of time, and keeps its games in a
//! [`Storage`]. It reads no clock, starts no thread and opens no file. Slow work, such as a hint,
//! waits as a [`Task`] for the front end to run where it likes: on a thread or, as text, in
//! a web worker.
//!
//! ```
//! use gameplay::{Command, Date, Deal, Host, Level, Memory, Session, Shape, Stop};
//!
//! fn run_tasks(session: &mut Session<Memory>) {
//!     for task in session.tasks() {
//!         session.deliver(task.run(Stop::never()));
//!     }
//! }
//!
//! let host = Host::new(|| Date { year: 2026, month: 12, day: 25 }, || 7, |_| "the button");
//! let mut session = Session::new(Memory::default(), host);
//! session.deal(Deal::seeded(Level::Easy, Shape::CLASSIC, 42));
//! run_tasks(&mut session);
//!
//! session.act(Command::Hint);
//! run_tasks(&mut session);
//! session.act(Command::Confirm);
//! assert_eq!(session.play().unwrap().game().board().entries().count(), 1);
//! ```

mod command;
mod convert;
mod date;
mod deal;
mod hint;
mod host;
mod key_value;
mod memory;
mod message;
mod own_puzzle;
mod play;
mod session;
mod settings;
mod stock;
mod storage;
mod streak;
mod style;
mod task;
mod wire;
pub mod words;

pub use command::{Command, Mode};
pub use convert::{diagram_of, player_grid};
pub use date::Date;
pub use deal::Deal;
pub use hint::{Hint, Marks};
pub use host::Host;
pub use key_value::{KeyValue, KeyValueError, KeyValueSlot, KeyValueStorage, Restored};
pub use memory::Memory;
pub use message::{Message, Tone};
pub use own_puzzle::{SOLVING_TIME, Unplayable, game_from, game_from_imported, game_from_record};
pub use play::{Completion, Play};
pub use session::{BestTime, Session};
pub use settings::{Setting, Settings};
pub use storage::{Elsewhere, Storage};
pub use streak::Streak;
pub use style::Style;
pub use task::{Done, Task};

// The types that those take and give.
pub use grid::{Cell, Clash, Digit, DigitSet, Puzzle, PuzzleError, Shape};
pub use scene::Diagram;
pub use sudoku_game::{
    ALLOWED_MISTAKES, AnyBoard, AnyGame, AnyGrid, AnyPuzzle, AnySaved, Board, Cage, Choices,
    Colour, Combination, Conflict, Json, JsonError, Rules, Save, Statistics, Status, Variant,
    VariantRecord,
};
pub use toolbox::{
    Depth, Kind, Kinds, Level, Link, Practice, Repertoire, Size, Stop, Technique, Toolbox,
    UnknownKind,
};
