//! Finds how rows split into cells.

use grid::Shape;

use super::assemble::assemble;
use super::check::no_size;
use super::extent::read_rows;
use super::row::are_telling;
use super::{Gap, Kind, Line, Reading, Row, commonest, position};
use crate::cells::{self, Symbol, characters, has_blank, largest, words};

/// A way to split a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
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
        [Self::Framed, Self::DoubleFramed, Self::Characters, Self::Words, Self::Open];

    pub fn has_bars(self) -> bool {
        !matches!(self, Self::Characters | Self::Words)
    }

    pub fn cells(self, text: &str) -> Vec<&str> {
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

    pub fn row(self, line: &Line, gap: Gap) -> Row<'_> {
        let text = line.text.as_str();
        let mut row = Row::new(line.number, self.cells(text), words(text).count() == 1);
        row.gap = gap;
        row.bars = text.matches('|').count();
        row.is_drawn = row.bars > 0 || words(text).count() == row.cells.len();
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
pub(super) struct Layout {
    pub split: Split,
    pub shape: Shape,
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
        // The first rows of a large grid of numbers may happen to have none above 9.
        let may_be_numbers = shape.size() > 9 && !split.has_bars();
        let ties = |best: Layout| {
            may_be_numbers
                && (votes, shape, Split::Characters) == (best.votes, best.shape, best.split)
        };
        if best.is_none_or(|best| votes > best.votes || ties(best)) {
            best = Some(Layout { split, shape, votes });
        }
        // Where a cell is one character, two that touch are a cell too many and not one odd cell.
        if (votes == rows.len() && !(may_be_numbers && split == Split::Characters))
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
    if cells.len() < 15 || (cells.len() < 30 && !has_blank(&cells)) {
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
