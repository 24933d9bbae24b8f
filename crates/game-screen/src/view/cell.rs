//! The inside of one cell, at any scale.

use grid::{Digit, Shape};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;

/// The digits 1 to 9, three characters wide and high.
const GIVEN_FIGURES: [&str; 3] =
    ["╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓", " ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫", "╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"];
const ENTRY_FIGURES: [&str; 3] =
    ["╶╮ ╶─╮╶─╮╷ ╷┌─╴╭─╴╶─┐╭─╮╭─╮", " │ ╭─╯ ─┤└─┤└─╮├─╮  │├─┤╰─┤", "╶┴╴└─╴╶─╯  ╵╶─╯╰─╯  ╵╰─╯╶─╯"];

/// What a cell shows. `is_twin` and `is_in_band` ask for a highlight made of characters.
pub enum Content {
    Digit { digit: Digit, style: Style, is_given: bool, fault: Option<char>, is_twin: bool },
    Notes { notes: Vec<Note>, is_in_band: bool },
}

#[derive(Clone, Copy)]
pub struct Note {
    pub digit: Digit,
    pub style: Style,
    /// Marked notes are the last to be left out of a cell that is too small.
    pub is_marked: bool,
}

/// The place of a cell on the screen.
pub struct Frame {
    pub area: Rect,
    pub shape: Shape,
    pub ruled: bool,
    pub large_digits: bool,
}

impl Frame {
    pub fn draw(&self, canvas: &mut Canvas, content: &Content) {
        let area = self.area;
        let (x, y) = (area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
        match *content {
            Content::Digit { digit, style, is_given, fault, is_twin } => {
                let is_large = self.large_digits && area.height == 3 && self.shape.size() <= 9;
                let reach = 1 + u16::from(is_large);
                if is_large {
                    let figures = if is_given { GIVEN_FIGURES } else { ENTRY_FIGURES };
                    for (y, row) in (area.y..).zip(figures) {
                        let part: String = row.chars().skip(3 * digit.index()).take(3).collect();
                        canvas.text(x - 1, y, &part, style.remove_modifier(Modifier::BOLD));
                    }
                } else {
                    let style = if is_twin { style.underlined() } else { style };
                    canvas.text(x, y, &digit.to_string(), style);
                }
                if is_twin && fault.is_none() && area.width >= 3 {
                    canvas.text(x - reach, y, "(", Style::new());
                    canvas.text(x + reach, y, ")", Style::new());
                }
                if let Some(sign) = fault {
                    canvas.text(x + reach, y, &sign.to_string(), canvas.theme.bad);
                }
            }
            Content::Notes { ref notes, is_in_band } if notes.is_empty() => {
                match (self.ruled, is_in_band) {
                    (true, false) => x,
                    (false, true) => canvas.text(x, y, "•", canvas.theme.quiet),
                    _ => canvas.text(x, y, "·", canvas.theme.quiet),
                };
            }
            Content::Notes { ref notes, .. } => {
                if area.height >= 3 {
                    self.draw_notes_in_place(canvas, notes);
                } else {
                    self.draw_notes_packed(canvas, notes);
                }
            }
        }
    }

    /// Each digit has its own place. Without colour a lone note could pass for a digit, so dots hold
    /// the other places.
    fn draw_notes_in_place(&self, canvas: &mut Canvas, notes: &[Note]) {
        let (area, size) = (self.area, self.shape.size() as u16);
        let columns = size.div_ceil(area.height);
        let pitch = if 2 * columns - 1 <= area.width { 2 } else { 1 };
        let row_pitch = (area.height - 1) / (size.div_ceil(columns) - 1);
        let left = area.x + (area.width - ((columns - 1) * pitch + 1)) / 2;
        for (index, digit) in (0..).zip(self.shape.digits()) {
            let (x, y) = (left + index % columns * pitch, area.y + index / columns * row_pitch);
            match notes.iter().find(|note| note.digit == digit) {
                Some(note) => canvas.text(x, y, &digit.to_string(), note.style),
                None if !canvas.theme.has_colour => canvas.text(x, y, "·", canvas.theme.cell_line),
                None => x,
            };
        }
    }

    /// The notes stand side by side from the left, where no digit does; `+` says that there are more.
    fn draw_notes_packed(&self, canvas: &mut Canvas, notes: &[Note]) {
        let area = Rect { width: self.area.width - u16::from(!self.ruled), ..self.area };
        let room = area.area() as usize;
        let mut shown = notes.to_vec();
        if notes.len() > room {
            shown.sort_by_key(|note| !note.is_marked);
            let marked = notes.iter().filter(|note| note.is_marked).count();
            // One note out of many would tell nothing, and would crowd the digits around it.
            let least = if room < 3 { 0 } else { room - 1 };
            shown.truncate(marked.clamp(least, room));
            shown.sort_by_key(|note| note.digit);
        }
        let more = (shown.len() < notes.len()).then_some(('+', canvas.theme.note));
        let symbols = shown.iter().map(|note| (note.digit.symbol(), note.style)).chain(more);
        for (place, (symbol, style)) in area.positions().zip(symbols) {
            canvas.text(place.x, place.y, &symbol.to_string(), style);
        }
    }
}
