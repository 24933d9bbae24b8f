//! Finds how far the rows of one layout go, among titles, borders and other grids.

use std::mem;

use super::assemble::{assemble, is_regular};
use super::layout::Layout;
use super::line::is_numbering;
use super::{Gap, Kind, Line, Reading, Row, labels};
use crate::cells::words;

/// Reads the rows of this layout, and gives the number of lines that it used.
pub(super) fn read_rows(
    reading: &mut Reading,
    lines: &[Line],
    layout: Layout,
    sample: &[&Line],
) -> usize {
    let attempt = |dashes: Dashes| {
        let mut attempt = Reading::new(reading.options, reading.is_open);
        let extent = Extent::of(lines, layout, sample, dashes);
        let (used, doubtful) = (extent.used, extent.doubtful);
        let mut has_spare_rows = false;
        match extent.rows {
            Some(mut rows) => {
                labels::drop_headings(&mut rows, layout.shape);
                labels::move_markdown_rules(&mut rows, layout.shape);
                has_spare_rows = !rows.len().is_multiple_of(layout.shape.size());
                assemble(&mut attempt, &rows, layout.shape);
            }
            None => attempt.read(&lines[..used]),
        }
        let is_sound = !has_spare_rows && attempt.grids.iter().all(|grid| grid.outcome.is_ok());
        (attempt.grids, used, is_sound, doubtful)
    };
    let (mut grids, mut used, is_sound, doubtful) = attempt(Dashes::AsTheyLook);
    if doubtful
        && !is_sound
        && let (other, other_used, true, _) = attempt(Dashes::TheOtherWay)
    {
        (grids, used) = (other, other_used);
    }
    reading.grids.extend(grids);
    used
}

/// How to take lines of dashes that have the width and spacing of the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dashes {
    /// As rows, if the grid has that mark for its blanks.
    AsTheyLook,
    TheOtherWay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Exact,
    /// A row with a cell or two too many or too few.
    Near,
    /// A title or something else, unless a grid lacks a row just there.
    Far,
}

/// The rows of one layout at the start of some lines.
struct Extent<'a> {
    /// None if the first lines have another layout, and are to be read by themselves.
    rows: Option<Vec<Row<'a>>>,
    used: usize,
    /// Whether lines of dashes could be taken the other way.
    doubtful: bool,
}

impl<'a> Extent<'a> {
    fn of(lines: &'a [Line], layout: Layout, sample: &[&Line], dashes: Dashes) -> Self {
        let Layout { split, shape, .. } = layout;
        let size = shape.size();
        let model =
            sample.iter().find(|row| split.cells(&row.text).len() == size).unwrap_or(&sample[0]);
        let style = |text: &str| (text.matches('|').count(), text.trim().contains(' '));
        let nearby = &lines[..lines.len().min(3 * size)];
        let is_used = |mark: &str| {
            nearby
                .iter()
                .any(|line| line.kind == Kind::Row && split.cells(&line.text).contains(&mark))
        };

        let (mut rows, mut fits, mut ends) = (Vec::<Row>::new(), Vec::new(), Vec::new());
        let (mut gap, mut since_far, mut dash_rows, mut dash_rules) =
            (Gap::default(), 0usize, 0, 0);
        for (at, line) in lines.iter().enumerate().take_while(|(_, line)| line.kind != Kind::Record)
        {
            let row = matches!(line.kind, Kind::Row | Kind::Dashes).then(|| split.row(line, gap));
            let Some(row) = row.filter(|row| match line.kind {
                Kind::Dashes
                    if row.cells.len() == size && style(&line.text) == style(&model.text) =>
                {
                    let looks_like_row = is_used(row.cells[0]);
                    let is_spaced =
                        row.cells[0].len() == 1 && style(&line.text).1 && !split.has_bars();
                    dash_rows += usize::from(looks_like_row && row.cells[0] == "-")
                        * (1 + usize::from(split.has_bars()));
                    dash_rules += usize::from(!looks_like_row && is_spaced);
                    if dashes == Dashes::AsTheyLook {
                        looks_like_row
                    } else {
                        !looks_like_row && is_spaced
                    }
                }
                Kind::Dashes => false,
                // Dots or bars alone, of another width, are a border. Sixteen dots are a puzzle.
                _ => {
                    !line.text.trim_matches([' ', '|', '.']).is_empty()
                        || row.cells.len().abs_diff(size) <= 1
                        || (row.is_compact && row.cells.len() == 16)
                }
            }) else {
                gap.add(line);
                continue;
            };
            // Numbers that are spaced unlike the rows are a title, however many digits they have.
            let is_title = is_numbering(&line.text)
                || (words(&line.text).count().abs_diff(words(&model.text).count()) > 2
                    && !split.has_bars());
            let fit = match row.cells.len().abs_diff(size) {
                // Four boxes of a large grid are not the four cells of a small one.
                _ if row.cells.iter().all(|cell| cell.contains(' ')) => Fit::Far,
                0 => Fit::Exact,
                off if off <= 1 + usize::from(size > 6) && !is_title => Fit::Near,
                _ => Fit::Far,
            };

            let has_grids = since_far > 0 && since_far.is_multiple_of(size);
            let is_new_gap = !gap.is_none() && since_far == size && rows.len() == size && {
                let grid = &rows[rows.len() - size..];
                is_regular(grid, shape)
                    && grid[1..].iter().all(|row| row.gap != gap && !row.gap.is_wider_than(gap))
            };
            if (has_grids && fit == Fit::Far) || is_new_gap {
                break;
            }
            rows.push(Row { gap: mem::take(&mut gap), ..row });
            fits.push(fit);
            since_far = if fit == Fit::Far { 0 } else { since_far + 1 };
            ends.push(at + 1);
            let misfits = fits.iter().rev().take_while(|&&fit| fit != Fit::Exact).count();
            if misfits >= 4 && misfits < fits.len() {
                // The last row of this grid may be the first misfit, so cut at a gap if there is one.
                let first = rows.len() - misfits;
                rows.truncate(
                    (first..rows.len()).find(|&at| rows[at].gap.blanks > 0).unwrap_or(first),
                );
                break;
            }
        }
        fits.truncate(rows.len());

        let doubtful = dash_rows >= 2 || dash_rules >= 1;
        let leading = fits.iter().take_while(|&&fit| fit != Fit::Exact).count();
        let stray = first_stray(&rows, &fits, size);
        if leading > 0
            && leading < rows.len()
            && (leading >= 4 || stray.is_some_and(|at| at < leading))
        {
            let count = if leading >= 4 {
                leading
            } else {
                fits[..leading]
                    .iter()
                    .rposition(|&fit| fit == Fit::Far)
                    .map_or(leading, |at| at + 1)
            };
            let first = rows[0].cells.concat();
            let is_title =
                count == 1 && first.len() < 14 && first.bytes().all(|byte| byte.is_ascii_digit());
            return Self { rows: is_title.then(Vec::new), used: ends[count - 1], doubtful: false };
        }
        rows.truncate(stray.filter(|&at| at > 0).unwrap_or(rows.len()));
        let used = rows.len().checked_sub(1).map_or(lines.len(), |last| ends[last]);
        Self { rows: Some(rows), used, doubtful }
    }
}

/// The first row that is far from the width and fills no hole in a grid.
fn first_stray(rows: &[Row], fits: &[Fit], size: usize) -> Option<usize> {
    let parts: Vec<&[Fit]> = fits.chunk_by(|a, b| (*a == Fit::Far) == (*b == Fit::Far)).collect();
    let mut at = 0;
    for (index, part) in parts.iter().enumerate() {
        if part[0] == Fit::Far {
            let (before, after) =
                (at % size, parts.get(index + 1).map_or(0, |next| next.len() % size));
            let total = before + part.len() + after;
            let touches = |at: usize| rows.get(at).is_some_and(|row| row.gap.blanks == 0);
            let fills_hole = match (before, after) {
                (0, _) => total == size && touches(at + part.len()),
                (_, 0) => total == size && touches(at),
                _ => (size - 2..=size + 1).contains(&total),
            };
            if !fills_hole {
                return Some(at);
            }
        }
        at += part.len();
    }
    None
}
