//! Rows that have been split into cells, and the gaps between them.

use grid::Shape;

use super::{Kind, Line};
use crate::cells::{Symbol, has_repeat, is_cut_line, largest};

/// What stands between two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub blanks: u8,
    pub rules: u8,
    /// The length of the last rule, which tells a line between grids from one between boxes.
    rule_length: usize,
}

impl Gap {
    pub const HEADING: Self = Self { blanks: u8::MAX, rules: 2, rule_length: 0 };

    pub fn add(&mut self, line: &Line) {
        if matches!(line.kind, Kind::Blank | Kind::Comment)
            || line.text.trim_matches([' ', '|']).is_empty()
        {
            self.blanks = self.blanks.saturating_add(1);
        } else {
            self.rules = self.rules.saturating_add(1);
            self.rule_length = line.text.trim().len();
        }
    }

    /// Whether it can only stand between grids: one frame ends, and after a blank line another starts.
    pub(super) fn is_outer(self) -> bool {
        self.rules > 1 && self.blanks > 0
    }

    /// Whether it has a blank line and the rules of `other`, which has rules alone.
    pub(super) fn is_wider_than(self, other: Self) -> bool {
        other.blanks == 0 && self.blanks > 0 && self.rules >= other.rules
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }
}

/// A row, split into cells.
#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    pub(super) line: u64,
    pub(super) cells: Vec<&'a str>,
    /// The gap above it.
    pub(super) gap: Gap,
    pub(super) bars: usize,
    /// The number of cells between each two bars, if bars stand between boxes.
    pub(super) boxes: Vec<usize>,
    /// Whether its cells have nothing between them.
    pub(super) is_compact: bool,
    /// Whether it has bars, or a space after every cell, as few titles have.
    pub(super) is_drawn: bool,
    /// Whether a cell may be a group of candidates.
    pub(super) may_have_marks: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: u64, cells: Vec<&'a str>, is_compact: bool) -> Self {
        let (gap, boxes) = (Gap::default(), Vec::new());
        Self {
            line,
            cells,
            gap,
            bars: 0,
            boxes,
            is_compact,
            is_drawn: false,
            may_have_marks: false,
        }
    }

    pub fn cells(&self) -> &[&'a str] {
        &self.cells
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub(super) fn value_count(&self) -> usize {
        self.cells.iter().filter(|cell| Symbol::of(cell).value() > 0).count()
    }

    /// Whether this row alone is more likely part of a puzzle than a number in the text.
    fn is_telling(&self) -> bool {
        let (count, values) = (self.cells.len(), self.value_count());
        let blanks = self.cells.iter().filter(|cell| Symbol::of(cell).is_blank()).count();
        let stretches =
            self.cells.split(|cell| Symbol::of(cell).is_blank()).filter(|run| !run.is_empty());
        let stretches = stretches.count();
        let mut marks = self.cells.iter().filter(|cell| Symbol::of(cell).is_blank());
        let has_one_mark = marks.next().is_some_and(|first| marks.all(|mark| mark == first));
        let is_sparse =
            count >= 14 && has_one_mark && blanks * 3 >= count && (stretches >= 3 || values >= 4);
        let is_sound = !has_repeat(&self.cells) && blanks > 0 && stretches >= 2;
        let is_small_row =
            !self.is_compact && matches!(count, 4 | 6) && largest(&self.cells) as usize <= count;
        let fits = Shape::from_size(count).is_some() && largest(&self.cells) as usize <= count;
        let is_drawn_row =
            self.is_drawn && fits && values >= 1 && blanks >= 2 && !has_repeat(&self.cells);
        let is_cut = self.is_compact && is_cut_line(&self.cells.concat());
        is_drawn_row
            || is_cut
            || ((count >= 8 || is_small_row) && values >= 2 && (is_sound || is_sparse))
    }
}

/// Whether rows that make no grid are a damaged one, and not numbers in the text.
pub(super) fn are_telling(rows: &[Row]) -> bool {
    let valued = rows.iter().filter(|row| row.value_count() > 0).count();
    let wide = rows.iter().filter(|row| row.cells.len() >= 4).count();
    let has_marks = |row: &Row| {
        row.cells
            .iter()
            .any(|cell| Symbol::of(cell) == Symbol::Blank || (*cell == "0" && !row.is_compact))
    };
    let is_half = rows.len() == 2
        && rows.iter().all(|row| {
            has_marks(row) && row.cells.len() == rows[0].cells.len() && !has_repeat(&row.cells)
        });
    (valued >= 1 && wide >= 3)
        || (valued == 2 && wide == 2 && is_half)
        || rows.iter().any(Row::is_telling)
}
