//! One frame of the animation: the grid, the stack beside it, and the counts and keys above.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use solver::classroom::{Position, Search, Step};

use super::Animation;

const KEYS: &str = "space pause   n one step   + faster   - slower   q stop";

pub(super) fn draw(frame: &mut Frame, animation: &Animation) {
    let Animation { search, latest, speed, paused, .. } = animation;
    let step = latest.map_or("start".into(), |step| step.to_string());
    let pace = if *paused { "paused".into() } else { format!("{} steps a second", speed.0) };
    let status = Text::from_iter([
        Line::from(format!("Step {}: {step}", search.steps())).bold(),
        Line::from(format!("Pushes: {}   Pops: {}   ({pace})", search.pushes(), search.pops())),
        Line::from(KEYS).dim(),
    ]);
    let [top, body] =
        Layout::vertical([Constraint::Length(4), Constraint::Fill(1)]).areas(frame.area());
    let grid = grid(search, *latest);
    let [left, right] =
        Layout::horizontal([Constraint::Length(grid.width() as u16 + 3), Constraint::Fill(1)])
            .areas(body);
    frame.render_widget(status, top);
    frame.render_widget(grid, left);
    frame.render_widget(stack(search, right.height.into()), right);
}

/// Givens are bold, the search's values are coloured, and the cell of the latest step is reversed.
fn grid(search: &Search, latest: Option<Step>) -> Text<'static> {
    let puzzle = search.puzzle();
    let shape = puzzle.givens().shape();
    let width = shape.size().to_string().len();
    let cell = |row: usize, column: usize| {
        let here = Position { row, column };
        let style = match latest {
            Some(Step::Push(at)) if at.position() == here => Style::new().green().reversed(),
            Some(Step::Pop(at)) if at.position() == here => Style::new().red().reversed(),
            _ if puzzle.locked()[(row, column)] => Style::new().bold(),
            _ => Style::new().cyan(),
        };
        match puzzle.numbers()[(row, column)] {
            0 => Span::styled(format!("{:>width$}", "."), style),
            number => Span::styled(format!("{number:width$}"), style),
        }
    };
    let dashes = "-".repeat(shape.box_columns() * (width + 1) + 1);
    let border = format!("{}+", format!("+{dashes}").repeat(shape.box_rows()));

    let mut text = Text::default();
    for row in 0..shape.size() {
        if row % shape.box_rows() == 0 {
            text.push_line(border.clone());
        }
        text.push_line("|");
        for column in 0..shape.size() {
            text.push_span(" ");
            text.push_span(cell(row, column));
            if (column + 1) % shape.box_columns() == 0 {
                text.push_span(" |");
            }
        }
    }
    text.push_line(border);
    text
}

/// The stack from the top down, as far as `height` lines can show it.
fn stack(search: &Search, height: usize) -> Text<'static> {
    let depth = search.stack().len();
    let shown = if depth < height { depth } else { height.saturating_sub(2) };
    let mut text = Text::from(Line::from(format!("Stack, top first: {depth}")).bold());
    text.extend(search.stack().iter().take(shown).map(ToString::to_string));
    if shown < depth {
        text.push_line(format!("and {} more", depth - shown));
    }
    text
}
