//! A game as it is being played: the selection, the mode and the help on show.

mod aids;
mod help;
mod moves;
mod selection;

use std::time::Duration;

use grid::{Cell, Digit};
use scene::Diagram;
use sudoku_game::{AnyGame, Move, Status};
use toolbox::{Depth, Technique};

use self::aids::Aids;
use crate::convert::diagram_of;
use crate::host::KeyName;
use crate::{Command, Hint, Message, Mode, Settings, Task};

/// A game as it is being played. It changes through its [`Session`](crate::Session).
#[derive(Debug)]
pub struct Play {
    pub(crate) game: AnyGame,
    pub(crate) search: Option<Task>,
    /// Never empty. The last is the cursor.
    selection: Vec<Cell>,
    mode: Mode,
    is_digit_first: bool,
    aids: Aids,
    held: Option<Digit>,
    hint: Option<Hint>,
    depth: Depth,
    /// Whether the hint was confirmed before it came.
    apply_when_found: bool,
    /// The wrong digits that the player has been told of.
    exposed: Vec<(Cell, Digit)>,
    completion: Option<Completion>,
    key: KeyName,
}

/// What the latest digit has completed, for a front end to celebrate. Only what the player can see
/// decides, so it gives no wrong digit away.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Completion {
    /// The cell of that digit.
    pub origin: Cell,
    /// The cells of its houses that are full and have no clash. After a win, every cell.
    pub cells: Vec<Cell>,
    /// How long ago it was placed.
    pub age: Duration,
}

impl Play {
    /// The game.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The puzzle as a drawing, with its rules in words.
    pub fn diagram(&self) -> Diagram {
        diagram_of(self.game.board().rules().puzzle())
    }

    /// What [`Command::Write`] writes.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the player chooses a digit first, and then its cells.
    pub fn is_digit_first(&self) -> bool {
        self.is_digit_first
    }

    /// The digit in hand, if digits come first and one is chosen.
    pub fn held(&self) -> Option<Digit> {
        self.held
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// How much of the hint is shown, or will be once it is found.
    pub fn depth(&self) -> Depth {
        self.depth
    }

    /// What the latest digit has completed.
    pub fn completion(&self) -> Option<&Completion> {
        self.completion.as_ref()
    }

    /// The technique that the game was dealt to practise.
    pub fn practice(&self) -> Option<Technique> {
        self.game.details.practice.as_ref()?.parse().ok()
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Whether a hint is on its way.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether a cell is to be shown as wrong. With a limit, the player must see what it cost.
    pub fn is_exposed(&self, cell: Cell) -> bool {
        let was_told = |digit| self.exposed.contains(&(cell, digit));
        self.game.is_wrong(cell)
            && (self.game.has_mistake_limit()
                || self.game.board().digits().get(cell).is_some_and(was_told))
    }

    pub(crate) fn new(game: AnyGame, settings: &Settings, key: KeyName) -> Self {
        let board = game.board();
        let first_empty = board.rules().cells().find(|&cell| board.digits().get(cell).is_none());
        Self {
            selection: vec![game.details.cursor.or(first_empty).unwrap_or(Cell::new(0, 0))],
            game,
            search: None,
            mode: Mode::Digit,
            is_digit_first: settings.is_digit_first(),
            aids: Aids::of(settings),
            held: None,
            hint: None,
            depth: Depth::Name,
            apply_when_found: false,
            exposed: Vec::new(),
            completion: None,
            key,
        }
    }

    pub(crate) fn apply(&mut self, settings: &Settings) {
        (self.is_digit_first, self.aids) = (settings.is_digit_first(), Aids::of(settings));
        self.held.take_if(|_| !self.is_digit_first);
    }

    /// Takes over another window's version of the game. The selection and the mode stay, and the
    /// clock does not go back.
    pub(crate) fn follow(&mut self, mut game: AnyGame) {
        game.add_time(self.game.elapsed().saturating_sub(game.elapsed()));
        if game.board() != self.game.board() {
            self.drop_hint();
        }
        self.game = game;
    }

    pub(crate) fn age_completion(&mut self, time: Duration) {
        if let Some(Completion { age, .. }) = &mut self.completion {
            *age = age.saturating_add(time);
        }
    }

    pub(crate) fn act(&mut self, command: Command) -> Option<Message> {
        let rules = self.game.board().rules();
        match command {
            // A click is aimed at the last frame, which may have shown a larger grid.
            Command::Select(cell) | Command::Add(cell) | Command::Toggle(cell)
                if !rules.contains(cell) => {}
            Command::Go(rows, columns) => self.select(self.cell_by(rows, columns)),
            Command::Extend(rows, columns) => self.add(self.cell_by(rows, columns)),
            Command::NextEmpty(step) => self.go_to_empty(step.signum()),
            Command::Select(cell) => {
                self.select(cell);
                return self.stamp(self.held?);
            }
            Command::Add(cell) => self.add(cell),
            Command::Toggle(cell) => self.toggle(cell),
            Command::SelectAll => self.select_all(),
            Command::Write(digit) if self.is_digit_first => self.hold(digit),
            Command::Write(digit) => return self.write(digit),
            Command::Stamp => match self.held {
                Some(digit) => return self.stamp(digit),
                None => return Some(Message::plain("Choose a digit first.")),
            },
            Command::Note(digit) => return self.centre_note(digit),
            Command::Corner(digit) => return self.note(digit, Move::ToggleCorners),
            Command::Colour(colour) => self.paint(colour),
            Command::Erase => return self.erase(),
            Command::Mode(mode) => self.mode = mode,
            Command::NotesMode if self.mode == Mode::Note => self.mode = Mode::Digit,
            Command::NotesMode => self.mode = Mode::Note,
            // It is a setting, so the session sees to it.
            Command::DigitFirst => {}
            Command::WipeColours => {
                let wipe = Move::Paint(rules.cells().collect(), None);
                return self.clear(&wipe, "The colours are wiped.");
            }
            Command::FillNotes => return self.fill_notes(),
            Command::WipeNotes => return self.clear(&Move::ClearNotes, "The notes are wiped."),
            Command::Restart if self.practice().is_some() => return Some(self.back_to_exercise()),
            Command::Restart => return self.clear(&Move::Restart, "Back at the start."),
            Command::Undo => return self.travel(AnyGame::undo, "Nothing to undo."),
            Command::Redo => return self.travel(AnyGame::redo, "Nothing to redo."),
            Command::Check => return Some(self.check()),
            Command::Rewind => return Some(self.rewind()),
            Command::Hint => return self.ask_hint(),
            Command::Confirm if self.is_searching() => self.apply_when_found = true,
            Command::Confirm => return self.apply_hint(),
            Command::Cancel if self.hint.is_some() || self.is_searching() => self.drop_hint(),
            Command::Cancel if self.selection.len() > 1 => self.select(self.cursor()),
            Command::Cancel if self.held.is_some() => self.held = None,
            Command::Cancel => self.mode = Mode::Digit,
        }
        None
    }

    pub(crate) fn drop_hint(&mut self) {
        (self.hint, self.search, self.depth) = (None, None, Depth::Name);
        self.apply_when_found = false;
    }
}
