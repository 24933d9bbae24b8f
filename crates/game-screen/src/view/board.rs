//! The board: its lines, its labels and what is highlighted.

use std::collections::HashSet;

use gameplay::{Command, Depth, Hint, Marks, Mode, Play};
use grid::{Cell, Digit, DigitSet};
use ratatui::layout::Rect;
use ratatui::style::Style;
use sudoku_game::{Colour, Status};

use super::canvas::Canvas;
use super::cell::{self, Content, Note};
use super::layout::{Layout, Margins, Stripe};
use super::picture::Picture;
use super::ripple::Ripple;
use super::theme::Theme;
use super::walls::Walls;
use crate::action::Action;

/// A game as the board shows it.
pub struct BoardView<'a> {
    play: &'a Play,
    /// The constraints of a variant.
    picture: Option<&'a Picture<'a>>,
    theme: &'static Theme,
    /// The hint, once it says where to look.
    located: Option<&'a Hint>,
    /// The hint's marks, once it is shown whole.
    whole: Option<&'a Marks>,
    /// The digit that is highlighted everywhere.
    twin: Option<Digit>,
    /// Whether the cursor's houses and digit are highlighted.
    follows_cursor: bool,
}

impl<'a> BoardView<'a> {
    pub fn new(play: &'a Play, picture: Option<&'a Picture<'a>>, theme: &'static Theme) -> Self {
        let hint_at = |depth| play.hint().filter(|_| play.depth() >= depth);
        let (located, whole) =
            (hint_at(Depth::Place), hint_at(Depth::Whole).map(|hint| &hint.marks));
        let (twin, follows_cursor) = (play.highlighted_digit(), play.highlights_peers());
        Self { play, picture, theme, located, whole, twin, follows_cursor }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, large_digits: bool) {
        let board = self.play.game().board();
        let rules = board.rules();
        let band = self.band();
        // Where to look must show over a variant's colours; the cursor's houses need not.
        let is_pointing = self.located.is_some() && self.whole.is_none();
        paint_band(canvas, layout, &band, self.theme.peer);
        self.picture.inspect(|picture| picture.paint(canvas));
        if is_pointing {
            paint_band(canvas, layout, &band, self.theme.area);
        }
        match self.picture {
            Some(picture) => {
                picture.walls.draw(canvas, layout);
                picture.draw(canvas, self.follows_cursor.then(|| self.play.cursor()));
            }
            None => Walls::new(rules).draw(canvas, layout),
        }
        for index in 0..rules.size() {
            self.draw_labels(canvas, layout, index);
        }
        for cell in rules.cells() {
            let area = layout.cell(cell);
            canvas.paint(area, self.ground(cell));
            let frame = cell::Frame {
                area,
                digits: rules.digits(),
                ruled: layout.scale.ruled,
                large_digits,
                trim: self.picture.map(|picture| picture.trim(cell)),
                colour: board.colour(cell).map(Colour::sign),
            };
            frame.draw(canvas, &self.content(cell, band.contains(&cell)));
            // The lines above and to the left count as the cell, so that no click falls between.
            let line = u16::from(layout.scale.ruled);
            let target =
                Rect::new(area.x - line, area.y - line, area.width + line, area.height + line);
            canvas.on_click(target, Action::Do(Command::Select(cell)));
        }
    }

    /// The highlighted cells: the hint's, or else those that the cursor sees.
    fn band(&self) -> HashSet<Cell> {
        let (rules, cursor) = (self.play.game().board().rules(), self.play.cursor());
        match self.located {
            Some(hint) => hint.area.iter().copied().collect(),
            None if self.follows_cursor => {
                rules.peers(cursor).into_iter().chain([cursor]).collect()
            }
            None => HashSet::new(),
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas, layout: &Layout, index: usize) {
        let (theme, cursor) = (self.theme, self.play.cursor());
        let style = |at| match at == index && !self.play.is_over() {
            true if theme.has_colour => theme.accent,
            true => theme.cursor,
            false => theme.quiet,
        };
        let (area, mut label) = (layout.cell(Cell::new(index, index)), (index + 1).to_string());
        // Beside clues, a bare number would pass for one of them.
        let [r, c] = if layout.margins == Margins::default() { ["", ""] } else { ["r", "c"] };
        let (x, y) =
            (layout.body().x - 1 - (r.len() + label.len()) as u16, area.y + (area.height - 1) / 2);
        canvas.text(x, y, &format!("{r}{label}"), style(cursor.row()));
        if area.width < 3 && index >= 9 {
            // Numbers of two figures would run together.
            label.remove(0);
        }
        canvas.centred(area, layout.sheet.y, &format!("{c}{label}"), style(cursor.column()));
    }

    fn ground(&self, cell: Cell) -> Style {
        let (play, theme) = (self.play, self.theme);
        let digit = play.game().board().digits().get(cell);
        if Ripple::of(play).is_some_and(|ripple| ripple.lights(cell)) && theme.has_colour {
            theme.area
        } else if cell == play.cursor() && !play.is_over() {
            if play.mode() == Mode::Note { theme.note_cursor } else { theme.cursor }
        } else if play.is_selected(cell) && !play.is_over() {
            theme.selected
        } else if self.fault(cell).is_some() {
            theme.error
        } else if self.whole.is_some_and(|hint| hint.cells.contains(&cell)) {
            theme.pattern
        } else if let Some(colour) = play.game().board().colour(cell) {
            theme.colours[colour as usize]
        } else if digit.is_some() && digit == self.twin {
            theme.twin
        } else {
            Style::new()
        }
    }

    /// The sign beside a digit that is at fault, for those who cannot rely on its colour.
    fn fault(&self, cell: Cell) -> Option<char> {
        if self.play.is_exposed(cell) || self.whole.is_some_and(|hint| hint.wrong.contains(&cell)) {
            Some('×')
        } else {
            self.play.shows_clash(cell).then_some('!')
        }
    }

    fn content(&self, cell: Cell, is_in_band: bool) -> Content {
        let (board, theme) = (self.play.game().board(), self.theme);
        let is_in_band = !theme.has_colour && is_in_band;
        let Some(digit) = board.digits().get(cell) else {
            return Content::Notes { notes: self.notes(cell), is_in_band };
        };
        let (is_given, fault) = (!board.is_open(cell), self.fault(cell));
        let style = match self.play.game().status() {
            _ if is_given => theme.strong,
            _ if fault.is_some() => theme.bad,
            Status::Won if theme.has_colour => theme.good,
            _ => theme.entry,
        };
        // Among a variant's colours, a grey ground alone would not stand out.
        let is_twin = self.twin == Some(digit);
        let style = match self.picture {
            Some(_) if is_twin && fault.is_none() => style.patch(theme.twin_note),
            _ => style,
        };
        // In a variant, brackets would state a rule.
        let is_twin = is_twin && !theme.has_colour && self.picture.is_none();
        Content::Digit { digit, style, is_given, fault, is_twin }
    }

    /// A hint about candidates shows those of its cells, whether or not the player has noted them.
    fn notes(&self, cell: Cell) -> Vec<Note> {
        let (board, theme) = (self.play.game().board(), self.theme);
        let of = |list: fn(&Marks) -> &[(Cell, Digit)]| -> DigitSet {
            let all = self.whole.into_iter().flat_map(list);
            all.filter_map(|&(at, digit)| (at == cell).then_some(digit)).collect()
        };
        let marks = [
            (of(|hint| &hint.placements), theme.placed_note),
            (of(|hint| &hint.eliminations), theme.struck_note),
            (of(|hint| &hint.supposed_false), theme.supposed_false_note),
            (of(|hint| &hint.candidates), theme.kept_note),
        ];
        let [placed, struck, _, kept] = marks.map(|(digits, _)| digits);
        let shown = match struck | (kept - placed) {
            DigitSet::EMPTY => self.play.notes(cell) | placed,
            marked => board.candidates(cell) | placed | marked,
        };
        let note = |digit| {
            let mark = marks.iter().find(|(digits, _)| digits.contains(digit)).map(|mark| mark.1);
            let mark = mark.or((self.twin == Some(digit)).then_some(theme.twin_note));
            let stands_out = self.play.is_selected(cell) || board.colour(cell).is_some();
            let plain = if stands_out { theme.text } else { theme.note };
            let plain = if shown.contains(digit) { plain } else { plain.italic() };
            Note {
                digit,
                style: mark.unwrap_or(plain),
                is_marked: mark.is_some(),
                is_changed: (placed | struck).contains(digit),
            }
        };
        (shown | board.corners(cell)).iter().map(note).collect()
    }
}

/// Paints cells, with the lines between them so that they look whole.
fn paint_band(canvas: &mut Canvas, layout: &Layout, cells: &HashSet<Cell>, style: Style) {
    let size = layout.across.cells.into();
    let beside = |stripe| match stripe {
        Stripe::Cells(index) => Some([index, index]),
        Stripe::Line(index) => (1..size).contains(&index).then(|| [index - 1, index]),
    };
    for (y, down) in (layout.board.y..).zip(layout.down.stripes()) {
        for (x, across) in (layout.board.x..).zip(layout.across.stripes()) {
            if let (Some(rows), Some(columns)) = (beside(down), beside(across))
                && rows.iter().all(|&row| {
                    columns.iter().all(|&column| cells.contains(&Cell::new(row, column)))
                })
            {
                canvas.paint(Rect::new(x, y, 1, 1), style);
            }
        }
    }
}
