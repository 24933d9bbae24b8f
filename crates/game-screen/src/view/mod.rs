//! Draws the screen. Nothing here changes the game.

mod board;
mod canvas;
mod cell;
mod dialogs;
mod keys;
mod layout;
mod legend;
mod panel;
mod picture;
mod ripple;
mod shown;
mod theme;
mod viewport;
mod walls;

use gameplay::{Depth, Play, Setting};
use grid::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use self::board::BoardView;
use self::canvas::Canvas;
pub use self::canvas::Targets;
use self::layout::Layout;
use self::picture::Picture;
pub use self::ripple::Ripple;
pub use self::shown::Shown;
pub use self::theme::Theme;
pub use self::viewport::Viewport;
use self::walls::Walls;
use crate::action::Action;
use crate::dialog::Dialog;

/// What the screen must know of the frame that was drawn.
#[derive(Default)]
pub struct Drawn {
    pub targets: Targets,
    pub is_too_small: bool,
    /// How far there is to scroll.
    pub most_scroll: usize,
    pub viewport: Viewport,
}

pub fn draw(shown: &Shown, theme: &'static Theme, buffer: &mut Buffer) -> Drawn {
    let window = buffer.area;
    let mut canvas = Canvas { buffer, theme, targets: Targets::default() };
    canvas.blank(window);
    let mut drawn = match (shown.session.dealing(), shown.dialog, shown.session.play()) {
        (Some(dealing), ..) => {
            canvas.notice(window, &dealing.activity(), "Esc stops, q quits.");
            Drawn::default()
        }
        (None, None | Some(Dialog::Paused), Some(play)) => draw_game(&mut canvas, shown, play),
        (None, Some(dialog), _) => {
            Drawn { most_scroll: dialogs::draw(&mut canvas, shown, dialog), ..Drawn::default() }
        }
        (None, None, None) => Drawn::default(),
    };
    drawn.targets = canvas.targets;
    drawn
}

fn draw_game(canvas: &mut Canvas, shown: &Shown, play: &Play) -> Drawn {
    let (window, rules) = (canvas.buffer.area, play.game().board().rules());
    let layout = match Layout::fit(Picture::plan(rules), window) {
        Ok(layout) => layout,
        Err(least) => {
            let size = rules.size();
            let advice = format!(
                "A {size}×{size} game needs {}×{}, and this is {}×{}.\nEnlarge it, or press m for the menu or q to quit.",
                least.width, least.height, window.width, window.height
            );
            canvas.notice(window, "The window is too small", &advice);
            return Drawn { is_too_small: true, ..Drawn::default() };
        }
    };
    let is_paused = shown.dialog.is_some();
    let picture = Picture::new(rules, &layout, canvas.theme);
    let viewport = shown.viewport.showing(focus(shown, play), &layout);
    if is_paused {
        viewport.show(canvas, &layout, |sheet| Walls::new(rules).draw(sheet, &layout));
        draw_paused(canvas, layout.board.intersection(layout.view));
    } else {
        let large_digits = shown.session.settings().get(Setting::Digits) == "large";
        let board = BoardView::new(play, picture.as_ref(), canvas.theme);
        viewport.show(canvas, &layout, |sheet| board.draw(sheet, &layout, large_digits));
    }
    keys::draw(canvas, layout.keys, &keys::for_game(play, shown.prefix, is_paused));
    let most_scroll = panel::draw(canvas, layout.panel, shown, play, picture.as_ref());
    Drawn { most_scroll, viewport, ..Drawn::default() }
}

/// The cell that must be in sight.
fn focus(shown: &Shown, play: &Play) -> Cell {
    let hinted = play.hint().filter(|_| shown.follows_hint).and_then(|hint| {
        let changes = hint.marks.placements.iter().chain(&hint.marks.eliminations);
        let changed =
            changes.map(|change| change.0).next().filter(|_| play.depth() == Depth::Whole);
        changed
            .or(hint.area.get(hint.area.len() / 2).copied())
            .filter(|_| play.depth() >= Depth::Place)
    });
    hinted.unwrap_or(play.cursor())
}

/// The digits are hidden while the clock stands.
fn draw_paused(canvas: &mut Canvas, board: Rect) {
    let gap = Margin::new(board.width.saturating_sub(15) / 2, board.height.saturating_sub(3) / 2);
    let middle: Rect = board.inner(gap);
    canvas.blank(middle);
    canvas.centred(middle, middle.y + 1, "Paused", canvas.theme.accent);
    canvas.on_click(board, Action::Pause);
}
