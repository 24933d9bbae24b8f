//! The player's commands, as the view gives them.

use gameplay::{Colour, Digit};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use web_app::board::cell_at;

/// A `gameplay::Command`, with numbers for cells, digits and colours.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Command {
    Go { rows: isize, columns: isize },
    Extend { rows: isize, columns: isize },
    NextEmpty { step: isize },
    Select { cell: usize },
    Add { cell: usize },
    Toggle { cell: usize },
    Write { digit: u8 },
    Centre { digit: u8 },
    Corner { digit: u8 },
    Colour { digit: u8 },
    Mode { mode: Mode },
    Erase,
    NotesMode,
    FillNotes,
    WipeNotes,
    WipeColours,
    Undo,
    Redo,
    Check,
    Rewind,
    Restart,
    Hint,
    Confirm,
    Cancel,
    SelectAll,
    DigitFirst,
    Stamp,
}

/// What a digit's key writes.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Digit,
    Centre,
    Corner,
    Colour,
}

impl Command {
    /// The command in a grid with `size` rows, unless its digit or colour does not exist.
    pub fn translate(self, size: usize) -> Option<gameplay::Command> {
        use gameplay::Command as To;
        Some(match self {
            Self::Go { rows, columns } => To::Go(rows, columns),
            Self::Extend { rows, columns } => To::Extend(rows, columns),
            Self::NextEmpty { step } => To::NextEmpty(step),
            Self::Select { cell } => To::Select(cell_at(cell, size)),
            Self::Add { cell } => To::Add(cell_at(cell, size)),
            Self::Toggle { cell } => To::Toggle(cell_at(cell, size)),
            Self::Write { digit } => To::Write(Digit::new(digit)?),
            Self::Centre { digit } => To::Note(Digit::new(digit)?),
            Self::Corner { digit } => To::Corner(Digit::new(digit)?),
            Self::Colour { digit } => To::Colour(*Colour::ALL.get(Digit::new(digit)?.index())?),
            Self::Mode { mode } => To::Mode(mode.into()),
            Self::Erase => To::Erase,
            Self::NotesMode => To::NotesMode,
            Self::FillNotes => To::FillNotes,
            Self::WipeNotes => To::WipeNotes,
            Self::WipeColours => To::WipeColours,
            Self::Undo => To::Undo,
            Self::Redo => To::Redo,
            Self::Check => To::Check,
            Self::Rewind => To::Rewind,
            Self::Restart => To::Restart,
            Self::Hint => To::Hint,
            Self::Confirm => To::Confirm,
            Self::Cancel => To::Cancel,
            Self::SelectAll => To::SelectAll,
            Self::DigitFirst => To::DigitFirst,
            Self::Stamp => To::Stamp,
        })
    }
}

impl From<Mode> for gameplay::Mode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Digit => Self::Digit,
            Mode::Centre => Self::Note,
            Mode::Corner => Self::Corner,
            Mode::Colour => Self::Colour,
        }
    }
}

impl From<gameplay::Mode> for Mode {
    fn from(mode: gameplay::Mode) -> Self {
        match mode {
            gameplay::Mode::Digit => Self::Digit,
            gameplay::Mode::Note => Self::Centre,
            gameplay::Mode::Corner => Self::Corner,
            gameplay::Mode::Colour => Self::Colour,
        }
    }
}
