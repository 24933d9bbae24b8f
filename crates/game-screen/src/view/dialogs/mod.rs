//! A dialog as a box in the middle of the window.

mod pages;

use gameplay::Command;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::Shown;
use super::canvas::{Canvas, width, wrap};
use super::keys::{self, Button, button};
use crate::action::Action;
use crate::dialog::Dialog;

/// A line of a dialog: pieces of text side by side, each of which a click may act on.
#[derive(Default)]
struct Row {
    pieces: Vec<(String, Style, Option<Action>)>,
    is_chosen: bool,
}

impl Row {
    fn of(text: impl Into<String>, style: Style) -> Self {
        Self::default().and(text, style, None)
    }

    fn and(mut self, text: impl Into<String>, style: Style, action: Option<Action>) -> Self {
        self.pieces.push((text.into(), style, action));
        self
    }

    fn width(&self) -> u16 {
        self.pieces.iter().map(|(text, ..)| width(text)).sum()
    }
}

struct Page {
    title: String,
    rows: Vec<Row>,
    buttons: Vec<Button>,
}

/// Draws a dialog, and returns how far it can be scrolled.
pub fn draw(canvas: &mut Canvas, shown: &Shown, dialog: &Dialog) -> usize {
    let (theme, window) = (canvas.theme, canvas.buffer.area);
    let mut page = match (dialog, shown.session.play()) {
        (Dialog::Menu { row }, _) => pages::menu(theme, shown.session.settings(), *row),
        (Dialog::Games { games, row, deleting }, _) => {
            pages::unfinished(theme, games, *row, *deleting)
        }
        (Dialog::Times { statistics, kind, streak }, _) => {
            pages::best_times(theme, statistics, kind, *streak)
        }
        (Dialog::Rules, Some(play)) => pages::rules(theme, play.game(), window),
        (Dialog::Help | Dialog::Paused | Dialog::Rules, _) => pages::help(theme, shown.digits()),
    };
    page.buttons.push(button("Esc", "back", Action::Do(Command::Cancel)));

    let message = shown.session.message();
    let said = message.map_or(Vec::new(), |it| wrap(&it.text, window.width.min(72)));
    let said = &said[..said.len().min(usize::from(window.height / 3))];
    let foot = 1 + said.len() as u16;
    let box_width = (page.rows.iter().map(Row::width).max().unwrap_or(0) + 6).min(window.width);
    let padding = u16::from(page.rows.len() + 4 + usize::from(foot) <= window.height.into());
    let wanted = u16::try_from(page.rows.len()).unwrap_or(u16::MAX).saturating_add(2 + 2 * padding);
    let box_height = wanted.min(window.height.saturating_sub(foot));
    let y = window.y + window.height.saturating_sub(box_height + foot) / 2;
    let frame = Rect::new(window.x + (window.width - box_width) / 2, y, box_width, box_height);

    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.box_line)
        .render(frame, canvas.buffer);
    canvas.centred(frame, frame.y, &format!(" {} ", page.title), theme.accent);
    let inside = frame.inner(Margin::new(2, 1 + padding));
    let most = page.rows.len().saturating_sub(inside.height.into());
    let chosen = page.rows.iter().position(|row| row.is_chosen);
    let first = chosen
        .map_or(shown.scroll, |at| at.saturating_sub(usize::from(inside.height / 2)))
        .min(most);
    for (y, row) in (inside.y..inside.bottom()).zip(&page.rows[first..]) {
        draw_row(canvas, Rect { y, height: 1, ..inside }, row);
    }
    if first < most {
        canvas.centred(frame, frame.bottom().saturating_sub(1), " ↓ more ", theme.accent);
    }

    keys::draw(canvas, Rect { y: frame.bottom(), height: 1, ..window }, &page.buttons);
    for (y, line) in (frame.bottom() + 1..).zip(said) {
        canvas.centred(window, y, line, message.map_or(theme.text, |it| theme.of(it.tone)));
    }
    most
}

fn draw_row(canvas: &mut Canvas, area: Rect, row: &Row) {
    let mut x = area.x + 1;
    for (text, style, action) in &row.pieces {
        let style = if row.is_chosen { canvas.theme.strong } else { *style };
        let end = canvas.text(x, area.y, text, style);
        if let Some(action) = *action {
            canvas.on_click(Rect { x, width: end - x, ..area }, action);
        }
        x = end;
    }
    if row.is_chosen {
        canvas.paint(area, canvas.theme.cursor);
    }
}
