//! What the board points out by itself. The player's settings turn each on or off.

use grid::{Cell, Digit, DigitSet};
use toolbox::Depth;

use super::Play;
use crate::{Setting, Settings};

#[derive(Clone, Copy, Debug)]
pub(super) struct Aids {
    pub highlights: bool,
    pub clashes: bool,
    pub auto_notes: bool,
}

impl Aids {
    pub fn of(settings: &Settings) -> Self {
        Self {
            highlights: settings.is_on(Setting::Highlights),
            clashes: settings.is_on(Setting::Clashes),
            auto_notes: settings.is_on(Setting::AutoNotes),
        }
    }
}

impl Play {
    /// The notes to show in a cell. Automatic notes are those that hints take a cell to have, so
    /// turning them on or off changes nothing in the game.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let board = self.game.board();
        if self.aids.auto_notes { board.candidates(cell) } else { board.notes(cell) }
    }

    /// Whether a cell's digit is to be shown as clashing.
    pub fn shows_clash(&self, cell: Cell) -> bool {
        self.aids.clashes && self.game.board().clashes(cell)
    }

    /// Whether the cells that the cursor sees are highlighted. A hint or an ending needs the room.
    pub fn highlights_peers(&self) -> bool {
        let is_pointing = self.hint.is_some() && self.depth >= Depth::Place;
        self.aids.highlights && !is_pointing && !self.is_over()
    }

    /// The digit that is highlighted everywhere: the one in hand, or else the cursor's.
    pub fn highlighted_digit(&self) -> Option<Digit> {
        self.held
            .or(self.game.board().digits().get(self.cursor()))
            .filter(|_| self.highlights_peers())
    }
}
