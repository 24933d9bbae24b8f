//! Finds how rows split into cells, and how far the rows of that kind go.

use std::mem;

use grid::Shape;

use super::assemble::{Gap, are_telling, assemble, is_regular, no_size};
use super::line::is_numbering;
use super::{Kind, Line, Reading, Row, commonest, labels, position};
use crate::cells::{self, Symbol, characters, largest, words};

/// A way to split a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Split {
    Characters,
    Words,
    /// A bar on each side of every cell.
    Framed,
    /// As `Framed`, with two bars between boxes.
    DoubleFramed,
    /// A bar between cells, and none at the ends.
    Open,
}

impl Split {
    /// In a tie, the earlier one wins.
    const ALL: [Self; 5] =
        [Self::Characters, Self::Words, Self::Framed, Self::DoubleFramed, Self::Open];

    fn has_bars(self) -> bool {
        !matches!(self, Self::Characters | Self::Words)
    }

    fn cells(self, text: &str) -> Vec<&str> {
        let inner = text.trim();
        let inner = inner.strip_prefix('|').unwrap_or(inner);
        let inner = inner.strip_suffix('|').unwrap_or(inner);
        let parts: Vec<&str> = match self {
            Self::Characters => return characters(text),
            Self::Words => return words(text).collect(),
            Self::Framed => inner.split('|').collect(),
            Self::DoubleFramed => inner.split('|').filter(|part| !part.is_empty()).collect(),
            Self::Open => text.split('|').collect(),
        };
        parts.into_iter().map(str::trim).collect()
    }

    fn row(self, line: &Line, gap: Gap) -> Row<'_> {
        let text = line.text.as_str();
        let mut row = Row::new(line.number, self.cells(text), words(text).count() == 1);
        row.gap = gap;
        row.bars = text.matches('|').count();
        row.may_have_marks = self != Self::Characters;
        if row.bars > 0 && !self.has_bars() {
            row.boxes = text
                .split('|')
                .map(|part| self.cells(part).len())
                .filter(|&cells| cells > 0)
                .collect();
        }
        row
    }
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    split: Split,
    shape: Shape,
    votes: usize,
}

/// The first rows: enough to show their layout, and few enough to be of one grid.
fn sample(lines: &[Line]) -> Vec<&Line> {
    let mut rows = Vec::new();
    for line in lines {
        match line.kind {
            Kind::Row if rows.len() < 9 => rows.push(line),
            Kind::Row | Kind::Record => break,
            _ if rows.len() >= 4 || (rows.len() == 3 && line.kind == Kind::Blank) => break,
            _ => {}
        }
    }
    rows
}

/// The layout that gives most of the rows the width of a grid.
fn vote(rows: &[&Line]) -> Option<Layout> {
    let has_blanks = rows.iter().any(|row| position::has_blank_marks(&row.text));
    let is_framed =
        rows.iter().all(|row| row.text.trim().starts_with('|') && row.text.trim().ends_with('|'));
    let mut best: Option<Layout> = None;
    for split in Split::ALL {
        let width = |row: &&Line| {
            let cells = split.cells(&row.text);
            let is_cell = |cell: &&&str| {
                Symbol::of(cell).is_cell() || (!has_blanks && cells::candidates(cell).is_some())
            };
            let is_sound = cells.iter().filter(is_cell).count() * 4 > cells.len() * 3;
            // Few digits with no blanks are more likely a row that has spaces for blanks.
            let fits = has_blanks
                || split.has_bars()
                || cells.len() > 8
                || largest(&characters(&row.text)) as usize <= cells.len();

            let is_sound =
                split == Split::Characters || (is_sound && !(split == Split::Open && is_framed));
            Shape::from_size(cells.len()).filter(|_| is_sound && fits)
        };
        let widths: Vec<Shape> = rows.iter().filter_map(width).collect();
        let Some(shape) =
            commonest(widths.iter().map(|shape| shape.size())).and_then(Shape::from_size)
        else {
            continue;
        };
        let votes = widths.iter().filter(|&&width| width == shape).count();
        if best.is_none_or(|best| votes > best.votes) {
            best = Some(Layout { split, shape, votes });
        }
        // Where a cell is one character, two that touch are a cell too many and not one odd cell.
        if votes == rows.len()
            || (split == Split::Characters
                && has_blanks
                && shape.size() <= 9
                && 3 * votes > 2 * rows.len())
        {
            break;
        }
    }
    best.filter(|best| 2 * best.votes >= rows.len() || best.votes >= 4)
}

/// Reads from the first row on, and gives the number of lines that it used.
pub(super) fn read(reading: &mut Reading, lines: &[Line]) -> usize {
    let sample = sample(lines);
    let layout = vote(&sample);
    let is_certain =
        layout.is_some_and(|layout| layout.votes == sample.len() && layout.split.has_bars());
    let may_be_positional =
        !is_certain && !sample.iter().any(|row| position::has_blank_marks(&row.text));
    if may_be_positional && let Some(used) = position::read(reading, lines) {
        return used;
    }
    if let Some(used) = read_column(reading, lines) {
        return used;
    }
    match layout {
        Some(layout) => read_rows(reading, lines, layout, &sample),
        None if may_be_positional => position::refuse(reading, lines),
        None => read_fragment(reading, lines),
    }
}

/// Reads a puzzle that has one cell a line.
fn read_column(reading: &mut Reading, lines: &[Line]) -> Option<usize> {
    let start = lines.iter().position(|line| !matches!(line.kind, Kind::Blank | Kind::Comment))?;
    let is_cell =
        |line: &&Line| matches!(line.kind, Kind::Row | Kind::Dashes) && line.text.trim().len() <= 2;
    let column: Vec<&Line> = lines[start..].iter().take_while(is_cell).collect();
    let cells: Vec<&str> = column.iter().map(|line| line.text.trim()).collect();
    if cells.len() < 15
        || (cells.len() < 30 && !cells.iter().any(|cell| Symbol::of(cell).is_blank()))
    {
        return None;
    }
    let outcome = match Shape::from_cell_count(cells.len()) {
        Some(shape) => cells::decode(&cells, shape, |at| column[at].number),
        None => Err(cells::wrong_count(column[0].number, cells.len())),
    };
    reading.add(outcome, column.last()?.number, false);
    Some(start + column.len())
}

/// Passes over rows of no layout, with an error if they look like a puzzle.
fn read_fragment(reading: &mut Reading, lines: &[Line]) -> usize {
    let mut rows: Vec<Row> = Vec::new();
    let mut used = 0;
    for (at, line) in lines.iter().enumerate() {
        if line.kind == Kind::Record || (!rows.is_empty() && line.kind == Kind::Blank) {
            break;
        }
        if line.kind == Kind::Row {
            let is_spaced = words(&line.text).all(|word| word.len() <= 2);
            let row =
                if is_spaced { Split::Words } else { Split::Characters }.row(line, Gap::default());
            if rows.first().is_some_and(|first| first.cells.len().abs_diff(row.cells.len()) > 2) {
                break;
            }
            rows.push(row);
            used = at + 1;
        }
    }
    if let Some(last) = rows.last().filter(|_| are_telling(&rows)) {
        let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        match Shape::from_size(rows.len()).filter(|shape| shape.size().abs_diff(width) <= 2) {
            Some(shape) => assemble(reading, &rows, shape),
            None => reading.add(Err(no_size(&rows, width)), last.line, false),
        }
    }
    used
}

fn read_rows(reading: &mut Reading, lines: &[Line], layout: Layout, sample: &[&Line]) -> usize {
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
            let fit = match row.cells.len().abs_diff(size) {
                0 => Fit::Exact,
                off if off <= 1 + usize::from(size > 6) && !is_numbering(&line.text) => Fit::Near,
                _ => Fit::Far,
            };

            let has_grids = since_far > 0 && since_far.is_multiple_of(size);
            let is_new_gap = !gap.is_none() && since_far == size && rows.len() == size && {
                let grid = &rows[rows.len() - size..];
                is_regular(grid, shape) && grid[1..].iter().all(|row| row.gap != gap)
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
            return Self { rows: None, used: ends[count - 1], doubtful: false };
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
