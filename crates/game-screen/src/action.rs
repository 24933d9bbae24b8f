//! What the player can ask for, and the keys that ask for it.

use grid::{Cell, Digit, Shape};

use crate::Key;

/// The lines that Page Down scrolls: no more than the smallest panel shows.
pub const PAGE: isize = 8;

/// What the player asks for, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves by this many rows and columns.
    Go(isize, isize),
    /// Moves forwards (1) or backwards (-1) to an empty cell.
    NextEmpty(isize),
    Select(Cell),
    /// A digit or a note, as the mode has it.
    Write(Digit),
    Note(Digit),
    Erase,
    NotesMode,
    FillNotes,
    WipeNotes,
    Undo,
    Redo,
    Check,
    Rewind,
    Restart,
    Hint,
    Confirm,
    Cancel,
    /// Scrolls by this many lines.
    Scroll(isize),
    /// Goes to a row of a list, and confirms it.
    Pick(usize),
    /// Goes to a row of the menu, and steps its value.
    Adjust(usize, isize),
    Pause,
    Menu,
    Games,
    Times,
    Help,
    Quit,
}

impl Action {
    /// Capitals are digits as far as the grid has them, which leaves small letters for commands at
    /// every size. Other capitals count as small, so Caps Lock does no harm.
    pub fn of_key(key: Key, shape: Shape) -> Option<Self> {
        if let Key::Char(symbol @ ('1'..='9' | 'A'..='P')) = key
            && let Some(digit) = Digit::from_symbol(symbol)
            && shape.digits().contains(digit)
        {
            return Some(Self::Write(digit));
        }
        let key = match key {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            key => key,
        };
        Some(match key {
            Key::Up | Key::Char('k') => Self::Go(-1, 0),
            Key::Down | Key::Char('j') => Self::Go(1, 0),
            Key::Left | Key::Char('h') => Self::Go(0, -1),
            Key::Right | Key::Char('l') => Self::Go(0, 1),
            Key::Tab => Self::NextEmpty(1),
            Key::BackTab => Self::NextEmpty(-1),
            Key::Erase | Key::Ctrl('h') | Key::Char('x' | '0' | '.') => Self::Erase,
            Key::Char('n' | ' ') => Self::NotesMode,
            Key::Char('f') => Self::FillNotes,
            Key::Char('w') => Self::WipeNotes,
            Key::Char('u') | Key::Ctrl('z') => Self::Undo,
            Key::Char('r') | Key::Ctrl('y' | 'r') => Self::Redo,
            Key::Char('c') => Self::Check,
            Key::Char('b') => Self::Rewind,
            Key::Char('z') => Self::Restart,
            Key::Char('t') => Self::Hint,
            Key::Enter | Key::Ctrl('j') => Self::Confirm,
            Key::Esc => Self::Cancel,
            Key::PageUp => Self::Scroll(-PAGE),
            Key::PageDown => Self::Scroll(PAGE),
            Key::WheelUp => Self::Scroll(-1),
            Key::WheelDown => Self::Scroll(1),
            Key::Char('p') => Self::Pause,
            Key::Char('m') => Self::Menu,
            Key::Char('o') => Self::Games,
            Key::Char('s') => Self::Times,
            Key::Char('?') => Self::Help,
            Key::Char('q') | Key::Ctrl('c') => Self::Quit,
            _ => return None,
        })
    }

    /// Whether it only looks around, so that a message on the screen may stay.
    pub fn only_looks(self) -> bool {
        matches!(self, Self::Go(..) | Self::NextEmpty(_) | Self::Select(_) | Self::Scroll(_))
    }
}

/// The keys that write the digits of a grid.
pub fn digit_keys(shape: Shape) -> String {
    match shape.digits().iter().last() {
        Some(last) if last.get() > 9 => format!("1-9 A-{last}"),
        _ => format!("1-{}", shape.size()),
    }
}

/// The place `step` away from `at` in a ring of `len` places.
pub fn step_round(at: usize, step: isize, len: usize) -> usize {
    (at as isize + step).rem_euclid(len.max(1) as isize) as usize
}
