//! Rows that have been split into cells, and the gaps between them.

use crate::cells::{has_blank, has_repeat, is_blank, is_cut_line, is_size, largest, value};
use crate::text::{Span, is_number};

/// What stands between two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gap {
    /// No grid has prose inside it.
    pub is_prose: bool,
    pub blanks: u8,
    pub rules: u8,
    /// The length of the last rule, which tells a line between grids from one between boxes.
    pub rule_length: usize,
}

impl Gap {
    pub const NONE: Self = Self { is_prose: false, blanks: 0, rules: 0, rule_length: 0 };
    pub const PROSE: Self = Self { is_prose: true, ..Self::NONE };
    pub const BLANK: Self = Self { blanks: 1, ..Self::NONE };

    pub fn rule(length: usize) -> Self {
        Self { rules: 1, rule_length: length, ..Self::NONE }
    }

    /// This gap with another below it.
    pub fn and(self, below: Self) -> Self {
        Self {
            is_prose: self.is_prose || below.is_prose,
            blanks: self.blanks.saturating_add(below.blanks),
            rules: self.rules.saturating_add(below.rules),
            rule_length: if below.rules > 0 { below.rule_length } else { self.rule_length },
        }
    }

    /// Whether the rows above and below it are in one paragraph.
    pub fn is_inner(self) -> bool {
        !self.is_prose && self.blanks == 0
    }

    /// Whether one frame ends in it, and after a blank line another starts.
    pub fn is_outer(self) -> bool {
        self.rules > 1 && self.blanks > 0
    }
}

/// How a row is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Style {
    /// One word.
    Compact,
    /// A word for each box.
    Grouped,
    /// A word for each cell.
    Spaced,
    /// Bars or brackets around each cell.
    Celled,
    /// The record of a spreadsheet, or a list.
    #[default]
    Fields,
    /// One cell alone.
    Single,
}

impl Style {
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Compact | Self::Grouped | Self::Spaced)
    }

    /// Whether rows of these two styles may be of one grid.
    pub fn is_akin(self, other: Self) -> bool {
        self == other || (self.is_drawn() && other.is_drawn())
    }
}

/// What shares the line with a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Margin {
    #[default]
    Nothing,
    /// Words after it, or the code of a program around it.
    Remark,
    /// Words before it.
    Label,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Row<'a> {
    pub line: u64,
    pub span: Span,
    pub cells: Vec<&'a str>,
    pub style: Style,
    pub margin: Margin,
    /// A bit for each of the first 64 cells that a bar stands before, in a drawn row.
    pub bars: u64,
    /// The gap above it.
    pub gap: Gap,
}

impl<'a> Row<'a> {
    /// A row that its brackets, its tags or its columns show to be one.
    pub fn listed(line: u64, span: Span, cells: Vec<&'a str>) -> Self {
        Self { line, span, cells, ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether all its fields are empty.
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Whether its last field is empty and no other is, as if a delimiter ended the record.
    pub fn ends_empty(&self) -> bool {
        matches!(&self.cells[..], [rest @ .., ""] if !rest.is_empty() && !rest.contains(&""))
    }

    pub fn has_values(&self) -> bool {
        self.cells.iter().any(|cell| !is_blank(cell))
    }

    pub fn value_count(&self) -> usize {
        self.cells.iter().filter(|cell| value(cell) > 0).count()
    }

    /// Whether it has its line to itself.
    pub fn is_alone(&self) -> bool {
        self.margin == Margin::Nothing
    }

    /// Whether it is digits, with at most single dots between them.
    pub fn is_number(&self) -> bool {
        self.style == Style::Compact && self.cells.concat().split('.').all(is_number)
    }

    /// Whether it may be no more than digits in a sentence or a title.
    pub fn is_in_doubt(&self) -> bool {
        self.margin == Margin::Label || (!self.is_alone() && self.is_number())
    }

    /// Whether this row by itself is more likely part of a puzzle than a number in the text.
    fn is_telling(&self) -> bool {
        let (cells, width, values) = (&self.cells, self.width(), self.value_count());
        let marks: Vec<_> = cells.iter().filter(|cell| is_blank(cell)).collect();
        let stretches = cells.split(|cell| is_blank(cell)).filter(|run| !run.is_empty()).count();
        let fits = is_size(width) && largest(cells) <= width && values > 0 && marks.len() > 1;
        let is_row = (width >= 8 && stretches >= 2) || (fits && self.style != Style::Compact);
        let is_sparse = width >= 14 && marks.len() * 3 >= width && values >= 3;
        let is_cut = self.style == Style::Compact && is_cut_line(&cells.concat());
        let has_one_mark = marks.iter().all(|mark| *mark == marks[0]);
        self.is_alone() && has_one_mark && ((is_row && !has_repeat(cells)) || is_sparse || is_cut)
    }
}

/// Whether rows that make no grid are a damaged one, and not numbers in the text.
pub(super) fn are_damaged_grid(rows: &[Row]) -> bool {
    let is_sound = |row: &Row| !has_repeat(&row.cells) && largest(&row.cells) <= row.width();
    let is_sure = |row: &&Row| row.is_alone() || (!row.is_in_doubt() && is_sound(row));
    let wide = || rows.iter().filter(is_sure).filter(|row| row.width() >= 4);
    let is_half = |row: &Row| {
        row.width() == rows[0].width() && has_blank(&row.cells) && is_sound(row) && !row.is_number()
    };
    let are_enough = wide().count() >= 3 || (wide().count() == 2 && rows.iter().all(is_half));
    (are_enough && wide().any(|row| row.value_count() > 0)) || rows.iter().any(Row::is_telling)
}

/// The commonest of the numbers, and of those the largest. It is 0 if there are none.
pub(crate) fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

pub(crate) fn usual_width(rows: &[Row]) -> usize {
    commonest(rows.iter().map(Row::width))
}

/// Takes out the rows that `gap_for` makes a gap of, and adds that to the gap below.
pub(super) fn remove_rows(rows: &mut Vec<Row>, mut gap_for: impl FnMut(usize) -> Option<Gap>) {
    let (mut at, mut above) = (0, Gap::NONE);
    rows.retain_mut(|row| {
        row.gap = std::mem::take(&mut above).and(row.gap);
        at += 1;
        gap_for(at - 1).map(|own| above = row.gap.and(own)).is_none()
    });
}
