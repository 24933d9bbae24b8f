//! The buttons beside the board, and what is written where.

use gameplay::{Command, Mode, Play};
use grid::{Digit, DigitSet};
use ratatui::layout::Rect;
use sudoku_game::Colour;

use crate::action::{Action, Prefix};
use crate::view::canvas::{Canvas, width, wrap};

/// The digits as buttons with the count left of each, the mode, and the cell under the cursor.
pub struct Pad<'a> {
    play: &'a Play,
    prefix: Option<Prefix>,
    digits: Vec<Digit>,
    pitch: u16,
    per_row: usize,
    width: u16,
}

impl<'a> Pad<'a> {
    const LABEL: &'static str = "left";

    pub fn new(play: &'a Play, prefix: Option<Prefix>, panel_width: u16) -> Self {
        let digits: Vec<Digit> = play.game().board().rules().digits().iter().collect();
        let room = panel_width - width(Self::LABEL);
        let least = if digits.len() > 9 { 3 } else { 2 };
        let pitch = (room / digits.len() as u16).clamp(least, 3);
        let rows = digits.len().div_ceil((room / pitch).into());
        Self {
            play,
            prefix,
            per_row: digits.len().div_ceil(rows),
            digits,
            pitch,
            width: panel_width,
        }
    }

    fn cursor_lines(&self) -> Vec<String> {
        let (board, cell) = (self.play.game().board(), self.play.cursor());
        let list = |digits: DigitSet| {
            let symbols = Vec::from_iter(digits.iter().map(|digit| digit.to_string()));
            symbols.join(if symbols.len() > 5 { "" } else { " " })
        };
        let (notes, corners) = (self.play.notes(cell), board.corners(cell));
        let mut text = match board.digits().get(cell) {
            _ if self.play.selection().len() > 1 => {
                format!("{} cells selected", self.play.selection().len())
            }
            Some(digit) if board.is_open(cell) => format!("{cell} holds {digit}"),
            Some(digit) => format!("{cell} is given: {digit}"),
            None if notes.is_empty() => format!("{cell} is empty"),
            None => format!("{cell} notes {}", list(notes)),
        };
        if !corners.is_empty() {
            text += &format!(", corner {}", list(corners));
        }
        if let Some(colour) = board.colour(cell).filter(|_| self.play.selection().len() <= 1) {
            text += &format!(", {}", colour.name());
        }
        wrap(&text, self.width)
    }

    pub fn height(&self) -> u16 {
        (2 * self.digits.chunks(self.per_row).len() + 3 + self.cursor_lines().len()) as u16
    }

    /// Returns the row after the pad.
    pub fn draw(&self, canvas: &mut Canvas, left: u16, top: u16) -> u16 {
        let theme = canvas.theme;
        let mut y = match self.prefix {
            Some(Prefix::Colour) => self.draw_colours(canvas, left, top),
            _ => self.draw_digits(canvas, left, top),
        };
        let what = if self.play.mode() == Mode::Note { "notes" } else { "digits" };
        let mode = match (self.prefix, self.play.held()) {
            (Some(Prefix::Note), _) => "Which note?".into(),
            (Some(Prefix::Colour), _) => "Which colour?".into(),
            (Some(Prefix::Select), _) => "Selecting".into(),
            (None, Some(digit)) => format!("Writing {what}: {digit}"),
            (None, None) if self.play.is_digit_first() => "Choose a digit".into(),
            (None, None) => format!("Writing {what}"),
        };
        let (mode, style) = match self.prefix {
            Some(_) => (format!(" {mode} "), theme.lit_clue),
            None if self.play.mode() == Mode::Note => {
                (format!(" {mode} "), theme.note_cursor.patch(theme.strong))
            }
            None => (mode, theme.text),
        };
        canvas.text(left, y + 1, &mode, style);
        canvas.on_click(Rect::new(left, y + 1, width(&mode), 1), Action::Do(Command::NotesMode));
        y += 2;
        for line in self.cursor_lines() {
            canvas.text(left, y, &line, theme.quiet);
            y += 1;
        }
        y + 1
    }

    /// Each colour is a number over its sign. Returns the row after them.
    fn draw_colours(&self, canvas: &mut Canvas, left: u16, y: u16) -> u16 {
        let (theme, pitch) = (canvas.theme, (self.width / Colour::ALL.len() as u16).min(3));
        let places = (left..).step_by(pitch.into());
        for ((x, number), colour) in places.zip(1..).zip(Colour::ALL) {
            let button = Rect::new(x, y, pitch, 2);
            canvas.paint(button, theme.colours[colour as usize]);
            canvas.centred(button, y, &format!("{number}"), theme.strong);
            canvas.centred(button, y + 1, &colour.sign().to_string(), theme.text);
            canvas.on_click(button, Action::Do(Command::Colour(colour)));
        }
        y + 2
    }

    /// Returns the row after them.
    fn draw_digits(&self, canvas: &mut Canvas, left: u16, mut y: u16) -> u16 {
        let (theme, board) = (canvas.theme, self.play.game().board());
        for row in self.digits.chunks(self.per_row) {
            canvas.text(left, y + 1, Self::LABEL, theme.quiet);
            let places = (left + width(Self::LABEL)..).step_by(self.pitch.into());
            for (x, &digit) in places.zip(row) {
                let (remaining, digit_style, count_style) = match board.left(digit) {
                    0 => ("✓".into(), theme.quiet, theme.good),
                    left if board.digits().get(self.play.cursor()) == Some(digit) => {
                        (left.to_string(), theme.accent, theme.accent)
                    }
                    left => (left.to_string(), theme.entry.bold(), theme.quiet),
                };
                let pitch = usize::from(self.pitch);
                canvas.text(x, y, &format!("{digit:>pitch$}"), digit_style);
                canvas.text(x, y + 1, &format!("{remaining:>pitch$}"), count_style);
                if self.play.held() == Some(digit) {
                    canvas.paint(Rect::new(x + self.pitch - 1, y, 1, 1), theme.lit_clue);
                }
                canvas.on_click(Rect::new(x, y, self.pitch, 2), Action::Do(Command::Write(digit)));
            }
            y += 2;
        }
        y
    }
}
