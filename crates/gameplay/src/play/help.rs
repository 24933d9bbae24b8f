//! Checks and hints. Each counts as help.

use sudoku_game::{AnyGame, Move};
use toolbox::{Depth, Repertoire};

use super::Play;
use crate::hint::Advice;
use crate::task::{Work, repertoire_of};
use crate::words::count;
use crate::{Command, Hint, Message, Task};

impl Play {
    /// What an exercise asks of the player.
    pub(crate) fn assignment(&self) -> Option<Message> {
        let mut text = format!("Find the move. {}", self.practice()?.summary());
        if repertoire_of(&self.game) != Repertoire::ALL {
            text += "\nHints here leave some techniques out, so there may be a simpler move.";
        }
        Some(Message::plain(text))
    }

    pub(super) fn check(&mut self) -> Message {
        let entries: Vec<_> = self.game.board().entries().collect();
        if entries.is_empty() {
            return Message::plain("You have written no digit yet.");
        }
        self.game.count_hint();
        self.exposed = entries.into_iter().filter(|&(cell, _)| self.game.is_wrong(cell)).collect();
        match self.exposed.len() {
            0 => self.all_is_well(),
            wrong => Message::bad(format!(
                "{}. Press {} to go back to before the first.",
                count(wrong, "wrong digit"),
                (self.key)(Command::Rewind)
            )),
        }
    }

    fn all_is_well(&self) -> Message {
        Message::good(match self.game.solution().or(self.game.stated_solution()) {
            Some(_) => "Every digit so far is right.",
            None => "No digit clashes. With several solutions, that is all a check can tell.",
        })
    }

    pub(super) fn rewind(&mut self) -> Message {
        let wrong = self.game.wrong_cells();
        if wrong.is_empty() {
            return self.check();
        }
        self.game.count_hint();
        self.drop_hint();
        let undone = self.game.rewind();
        // What is still wrong came with the puzzle's file, where undoing cannot reach.
        if self.play(&Move::EraseDigits(self.game.wrong_cells())) {
            return Message::good("The wrong digits are erased.");
        }
        self.game.redo();
        self.travel(AnyGame::undo, "");
        Message::good(format!("Went back {}, to before your first mistake.", count(undone, "move")))
    }

    pub(super) fn ask_hint(&mut self) -> Option<Message> {
        if self.hint.is_some() || self.is_searching() {
            self.depth = if self.depth == Depth::Name { Depth::Place } else { Depth::Whole };
            return None;
        }
        if self.game.solution().is_none() {
            return Some(Message::plain(match self.game.stated_solution() {
                Some(_) => format!(
                    "Hints cannot read the setter's words. Press {} to check your digits.",
                    (self.key)(Command::Check)
                ),
                None => "A hint needs a puzzle with exactly one solution.".into(),
            }));
        }
        self.search = Some(Task::new(Work::Hint(self.game.clone())));
        None
    }

    /// Takes in the result of the search.
    pub(crate) fn receive(&mut self, advice: Option<Advice>) -> Option<Message> {
        self.hint = advice.map(|advice| Hint::new(self.game.board().rules(), advice, self.key));
        if self.hint.is_none() {
            self.drop_hint();
            return Some(Message::plain("No step was found."));
        }
        self.game.count_hint();
        if self.apply_when_found { self.apply_hint() } else { None }
    }

    pub(super) fn apply_hint(&mut self) -> Option<Message> {
        let hint = self.hint.take()?;
        self.drop_hint();
        self.game.play(&hint.remedy);
        if let Some(&(cell, _)) = hint.marks.placements.first().or(hint.marks.eliminations.first())
        {
            self.select(cell);
        }
        if !hint.marks.placements.is_empty() {
            self.note_completion(self.cursor());
        }
        (!self.is_over()).then(|| Message::good(hint.effect))
    }
}
