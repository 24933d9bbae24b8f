//! Digits, notes and colours, written and taken back.

use std::time::Duration;

use grid::{Cell, Digit};
use sudoku_game::{ALLOWED_MISTAKES, AnyGame, Colour, Move, Status};

use super::{Completion, Play};
use crate::{Command, Message, Mode};

impl Play {
    pub(super) fn play(&mut self, action: &Move) -> bool {
        let changed = self.game.play(action);
        if changed {
            self.drop_hint();
        }
        changed
    }

    /// Takes a digit in hand, or puts it down.
    pub(super) fn hold(&mut self, digit: Digit) {
        let fits = self.game.board().rules().digits().contains(digit) || self.mode == Mode::Colour;
        self.held = (fits && self.held != Some(digit)).then_some(digit);
    }

    pub(super) fn write(&mut self, digit: Digit) -> Option<Message> {
        match self.mode {
            Mode::Digit => self.place(digit),
            Mode::Note => self.centre_note(digit),
            Mode::Corner => self.note(digit, Move::ToggleCorners),
            Mode::Colour => {
                self.paint(*Colour::ALL.get(digit.index())?);
                None
            }
        }
    }

    /// With a digit in hand there is no key left to erase with, so a second stamp does it.
    pub(super) fn stamp(&mut self, digit: Digit) -> Option<Message> {
        let (digits, open) = (self.game.board().digits(), self.open_selection());
        let is_there = open.iter().all(|&cell| digits.get(cell) == Some(digit));
        if self.mode == Mode::Digit && is_there && self.play(&Move::EraseDigits(open)) {
            return None;
        }
        self.write(digit)
    }

    fn open_selection(&self) -> Vec<Cell> {
        self.selection.iter().copied().filter(|&cell| self.game.board().is_open(cell)).collect()
    }

    fn refuse_givens(&self) -> Option<Message> {
        self.open_selection().is_empty().then(|| match self.selection[..] {
            [cell] => Message::plain(format!("{cell} is given and cannot be changed.")),
            _ => Message::plain("These cells are given and cannot be changed."),
        })
    }

    fn place(&mut self, digit: Digit) -> Option<Message> {
        let cells = self.open_selection();
        if !self.play(&Move::PlaceAll(cells.clone(), digit)) {
            return self.refuse_givens();
        }
        self.note_completion(*cells.last()?);
        let (board, mistakes) = (self.game.board(), self.game.mistakes());
        let clash = cells.iter().find_map(|&cell| board.conflict_at(cell));
        let clash = clash.filter(|_| self.aids.clashes).map(Message::error);
        let wrong = cells.iter().find(|&&cell| self.game.is_wrong(cell));
        if self.is_over() {
            None
        } else if let Some(cell) = wrong.filter(|_| self.game.has_mistake_limit()) {
            let why = clash.map_or_else(|| format!("{cell} is not {digit}."), |clash| clash.text);
            let last = if mistakes == ALLOWED_MISTAKES { " One more ends the game." } else { "" };
            Some(Message::bad(format!("{why}{last}")))
        } else if board.digits().is_full() {
            let check = (self.key)(Command::Check);
            Some(Message::bad(format!(
                "The grid is full, but not right. Press {check} to see where."
            )))
        } else {
            clash
        }
    }

    pub(super) fn note_completion(&mut self, origin: Cell) {
        let board = self.game.board();
        let is_sound = |&cell: &Cell| board.digits().get(cell).is_some() && !board.clashes(cell);
        let houses = board.rules().houses_of(origin);
        let cells = match self.game.status() {
            Status::Won => board.rules().cells().collect(),
            _ => houses.filter(|cells| cells.iter().all(is_sound)).flatten().copied().collect(),
        };
        self.completion = Some(Completion { origin, cells, age: Duration::ZERO });
    }

    /// An automatic note is not on the board, so a cell has its notes written before it loses one.
    pub(super) fn centre_note(&mut self, digit: Digit) -> Option<Message> {
        if self.aids.auto_notes {
            let (shown, lacking): (Vec<_>, _) =
                self.selection.iter().partition(|&&cell| self.notes(cell).contains(digit));
            let eliminations = shown.into_iter().map(|cell| (cell, digit)).collect();
            if self.play(&Move::ToggleNotes(lacking, digit))
                || self.play(&Move::Deduce { placements: Vec::new(), eliminations })
            {
                return None;
            }
        }
        self.note(digit, Move::ToggleNotes)
    }

    pub(super) fn note(
        &mut self,
        digit: Digit,
        toggle: fn(Vec<Cell>, Digit) -> Move,
    ) -> Option<Message> {
        if self.play(&toggle(self.selection.clone(), digit)) {
            return None;
        }
        let Some(&cell) = self.open_selection().last() else { return self.refuse_givens() };
        let (board, erase) = (self.game.board(), (self.key)(Command::Erase));
        Some(Message::plain(match board.digits().get(cell) {
            Some(held) => format!("{cell} holds {held}. Erase it with {erase} to write notes."),
            None => {
                let tried = board.after(&Move::Place(cell, digit));
                let conflict = tried.conflict_at(cell)?;
                match conflict.constraint {
                    Some(_) => format!("No room for {digit} in {cell}: {conflict}."),
                    None => format!("{conflict}."),
                }
            }
        }))
    }

    /// A colour has no bearing on a hint, which stays on show.
    pub(super) fn paint(&mut self, colour: Colour) {
        let board = self.game.board();
        let is_there = self.selection.iter().all(|&cell| board.colour(cell) == Some(colour));
        self.game.play(&Move::Paint(self.selection.clone(), (!is_there).then_some(colour)));
    }

    pub(super) fn fill_notes(&mut self) -> Option<Message> {
        let [wipe, fill] = [Command::WipeNotes, Command::FillNotes].map(self.key);
        let advice = format!("To begin them afresh, press {wipe}, then {fill}.");
        (!self.play(&Move::FillNotes))
            .then(|| Message::plain(format!("Every empty cell has notes. {advice}")))
    }

    pub(super) fn erase(&mut self) -> Option<Message> {
        let cells = self.selection.clone();
        if self.mode == Mode::Colour {
            self.game.play(&Move::Paint(cells, None));
            return None;
        }
        if self.play(&Move::EraseAll(cells)) { None } else { self.refuse_givens() }
    }

    pub(super) fn clear(&mut self, action: &Move, done: &str) -> Option<Message> {
        let undo = (self.key)(Command::Undo);
        self.play(action).then(|| Message::plain(format!("{done} Press {undo} to undo that.")))
    }

    /// An exercise starts part of the way through its puzzle, so undoing is the way back to it.
    pub(super) fn back_to_exercise(&mut self) -> Message {
        while self.game.undo().is_some() {}
        self.drop_hint();
        let redo = (self.key)(Command::Redo);
        Message::plain(format!("Back at the exercise. Press {redo} to redo your moves."))
    }

    /// The cursor follows a move of one cell, so that the player sees what changed.
    pub(super) fn travel(
        &mut self,
        go: fn(&mut AnyGame) -> Option<Vec<Cell>>,
        end: &str,
    ) -> Option<Message> {
        let Some(cells) = go(&mut self.game) else { return Some(Message::plain(end)) };
        if let [cell] = cells[..] {
            self.select(cell);
        }
        self.drop_hint();
        None
    }
}
