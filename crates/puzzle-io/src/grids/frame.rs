//! What the frames around grids show, also when drawn with marks that could be cells.

use grid::Shape;

use super::line::cells_of;
use super::notation::is_boxes;
use super::{Kind, Line, commonest};
use crate::cells::{has_blank, words};

/// The place of the next line at which a grid surely starts, whatever those before it lack: the head
/// of a Markdown table, or the top of a frame after rows that have none.
pub(super) fn next_start(lines: &[Line]) -> usize {
    let is_barred = |line: &Line| line.kind == Kind::Row && line.bars() > 2;
    let mut last_row: Option<&Line> = None;
    let starts = |at: usize| {
        let last = last_row;
        last_row = Some(&lines[at]).filter(|line| line.may_be_row()).or(last);
        let Some(last) = last else { return false };
        match &lines[at - 1..] {
            [above, ..] if !matches!(above.kind, Kind::Blank | Kind::Comment) => false,
            [_, head, rule, rest @ ..] if is_barred(head) && rule.is_rule() => {
                rule.bars() == head.bars() && !rest.get(1).is_some_and(Line::is_rule)
            }
            [above, top, row, ..] => {
                above.kind == Kind::Blank && top.is_rule() && is_barred(row) && last.bars() == 0
            }
            _ => false,
        }
    };
    (0..lines.len()).position(starts).unwrap_or(lines.len())
}

/// Rewrites the marks that stand in the same places in every row, as sides, bars or bullets.
pub(super) fn redraw(lines: &mut [Line]) {
    for block in lines.split_mut(|line| matches!(line.kind, Kind::Blank | Kind::Record)) {
        for mark in ['*', '+', 'I', '-'] {
            if let Some(redrawn) = without_mark(block, mark) {
                block.clone_from_slice(&redrawn);
            }
        }
    }
}

/// Where a row has a mark.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Places {
    count: usize,
    is_first: bool,
    is_last: bool,
}

impl Places {
    fn of(line: &Line, mark: char) -> Self {
        let text = line.text.trim();
        let count = text.matches(mark).count();
        Self { count, is_first: text.starts_with(mark), is_last: text.ends_with(mark) }
    }
}

/// The lines with bars for the mark, if it draws their frame and leaves the rows of a grid.
fn without_mark(lines: &[Line], mark: char) -> Option<Vec<Line>> {
    let rows = || lines.iter().filter(|line| line.kind == Kind::Row && line.text.trim().len() > 4);
    let places = Places::of(rows().next()?, mark);
    if places.count == 0 || rows().count() < 3 || rows().any(|row| Places::of(row, mark) != places)
    {
        return None;
    }
    let is_bullet = places == Places { count: 1, is_first: true, is_last: false }
        && rows().all(|row| row.text.trim_start()[1..].starts_with(' '));
    let has_sides = places.is_first && places.is_last;
    let are_boxes = |row: &Line| {
        let boxes = row.text.trim().trim_matches(mark).split(mark);
        is_boxes(boxes.map(|cells| words(cells).map(str::len).sum()))
            || (mark == '+' && row.text.contains(" + "))
    };
    let redraw = |line: &Line| {
        let text = line.text.replace(mark, if is_bullet { " " } else { "|" });
        // An empty row has passed for a border, and a border of stars for an empty row.
        let kind = match line.kind {
            Kind::Dashes if has_sides && line.text.contains(mark) => Kind::Rule,
            _ if Places::of(line, mark) != places => return line.clone(),
            Kind::Rule => Line::whole(line.number, &text).map_or(Kind::Rule, |line| line.kind),
            kind => kind,
        };
        Line { kind, text, ..line.clone() }
    };
    let redrawn: Vec<Line> = lines.iter().map(redraw).collect();
    let new_rows = || redrawn.iter().filter(|line| line.kind == Kind::Row);
    let (width, height) =
        (commonest(new_rows().map(|row| cells_of(row).len()))?, new_rows().count());
    // Otherwise the marks may be the blanks or the values of a grid with empty columns.
    let has_blanks = new_rows().any(|row| has_blank(&cells_of(row)));
    let is_grid = Shape::from_size(width).is_some() && (has_blanks || height == width);
    let has_all_bars =
        Shape::from_size(height).is_some_and(|shape| shape.box_rows() + 1 == places.count);
    let is_frame = match has_sides {
        true => (is_grid && height + 1 >= width) || has_all_bars,
        false => {
            is_grid
                && (is_bullet
                    || (height >= width && rows().filter(|row| !are_boxes(row)).count() <= 1))
        }
    };
    is_frame.then_some(redrawn)
}
