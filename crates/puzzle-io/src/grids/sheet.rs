//! Grids from spreadsheets: one field a cell, with empty records and columns around them.

use std::mem;

use grid::Shape;

use super::assemble::{add_one, assemble};
use super::check::no_size;
use super::row::are_telling;
use super::{Gap, Kind, Line, Reading, Row, commonest, labels};
use crate::cells::{Symbol, counted, has_blank, largest};
use crate::{Error, ErrorKind};

/// Turns lines of tabs alone into blank lines, unless a record with values is near.
pub(super) fn demote_stray_tabs(lines: &mut [Line]) {
    let in_sheet = |line: &Line| matches!(line.kind, Kind::Record | Kind::Comment);
    for part in lines.chunk_by_mut(|a, b| in_sheet(a) == in_sheet(b)) {
        let is_square = part.len() == part[0].text.len() + 1;
        if part.iter().all(|line| line.looks_blank || line.kind == Kind::Comment) && !is_square {
            for line in part.iter_mut().filter(|line| line.looks_blank) {
                *line = Line::new(line.number, Kind::Blank, "");
            }
        }
    }
}

/// Reads from the first record on, and gives the number of lines that it used.
pub(super) fn read(reading: &mut Reading, lines: &[Line]) -> usize {
    let (mut rows, used) = records(lines);
    drop_number_title(&mut rows);
    if rows.is_empty() {
        return used;
    }
    pad_trimmed(&mut rows);
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let width = commonest(filled().map(|row| row.cells.len()));
    let width = width.or(rows.first().map(|row| row.cells.len())).unwrap_or(0);
    let last_line = rows.last().map_or(0, |row| row.line);
    match columns(&rows, width, reading.options.shape) {
        Ok((shape, offset)) => {
            crop(&mut rows, width, offset, shape.size());
            labels::drop_headings(&mut rows, shape);
            select(reading, &rows, shape);
        }
        Err(error) if are_telling(&rows) => reading.add(Err(error), last_line, false),
        Err(_) => {}
    }
    used
}

/// The records up to a gap after which their width changes.
fn records(lines: &[Line]) -> (Vec<Row<'_>>, usize) {
    let width = |line: &Line| line.text.matches(',').count() + 1;
    let (mut rows, mut gap, mut used) = (Vec::<Row>::new(), Gap::default(), 0);
    for (at, line) in lines.iter().enumerate().take_while(|(_, line)| line.kind != Kind::Row) {
        if line.kind != Kind::Record {
            gap.add(line);
            continue;
        }
        let length = |row: &Row| row.cells.iter().position(|cell| cell.is_empty());
        let is_square = rows.first().is_some_and(|first| {
            first.cells.len() == rows.len()
                || (first.cells.len() == rows.len() + 1
                    && rows.iter().all(|row| length(row) == Some(rows.len())))
        });
        if gap.blanks > 0
            && is_square
            && rows[1..].iter().all(|row| row.gap.is_none() && !row.is_empty())
            && !rows[0].is_empty()
        {
            break;
        }
        if let Some(last) =
            rows.last().map(|row| row.cells.len()).filter(|&last| last != width(line))
        {
            let is_done =
                rows.len() >= last && rows.iter().rev().take(3).all(|row| row.cells.len() == last);
            let next = lines[at + 1..].iter().take(2).filter(|next| next.kind == Kind::Record);
            let goes_on = next.filter(|next| width(next) == width(line)).count() == 2;
            let is_new = rows.iter().rev().take(2).all(|row| row.cells.len() != width(line));
            let is_apart = !gap.is_none() && is_new;
            if (goes_on && (is_done || is_apart)) || (is_apart && width(line).abs_diff(last) > 2) {
                break;
            }
        }
        let row = Row::new(line.number, line.text.split(',').collect(), false);
        rows.push(Row { gap: mem::take(&mut gap), may_have_marks: true, ..row });
        used = at + 1;
    }
    (rows, used)
}

/// Drops a first record that holds only a number too large for a cell.
fn drop_number_title(rows: &mut Vec<Row>) {
    let Some(at) = rows.iter().position(|row| !row.is_empty()) else { return };
    let cells = &rows[at].cells;
    let is_alone = cells[1..].iter().all(|cell| cell.is_empty());
    if is_alone
        && matches!(Symbol::of(cells[0]), Symbol::Number(value) if value as usize > cells.len())
    {
        rows.drain(..=at);
    }
}

/// Gives back the empty fields that some programs leave off the end of every record.
fn pad_trimmed(rows: &mut [Row]) {
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let width = filled().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_empty_fields = filled().any(|row| row.cells.contains(&""));
    let short = filled().filter(|row| row.cells.len() < width).count();
    if has_empty_fields
        && short >= 2
        && Shape::from_size(width).is_some()
        && filled().all(|row| row.cells.last() != Some(&""))
    {
        rows.iter_mut().for_each(|row| row.cells.resize(width, ""));
    }
}

/// The shape of the grid, and the number of empty columns before it.
fn columns(rows: &[Row], width: usize, wanted: Option<Shape>) -> Result<(Shape, usize), Error> {
    let whole = || rows.iter().filter(|row| row.cells.len() == width && !row.is_empty());
    let is_used = |&column: &usize| whole().any(|row| !row.cells[column].is_empty());
    let first = (0..width).find(is_used).unwrap_or(0);
    let end = (0..width).rfind(is_used).map_or(0, |last| last + 1);
    let most = rows.iter().map(|row| largest(&row.cells) as usize).max().unwrap_or(0);
    // Where every blank has a mark, an empty column is no part of the grid.
    let has_marks_only = whole().all(|row| !row.cells[first..end].contains(&""))
        && whole().any(|row| has_blank(&row.cells[first..end]));
    let height = filled_span(rows).len();

    let exact =
        Shape::from_size(width).filter(|&shape| wanted.is_none_or(|wanted| wanted == shape));
    let holds = |shape: &Shape| (end - first..=width).contains(&shape.size());
    let smaller = Shape::ALL
        .iter()
        .copied()
        .filter(holds)
        .filter(|shape| wanted.is_none_or(|wanted| wanted == *shape));
    let fills = |shape: &Shape| {
        height == shape.size() && most <= shape.size() && end - first == shape.size()
    };
    let shape = match exact {
        // A grid that lost a row and has an empty edge column must not pass for a smaller one.
        Some(exact) if has_marks_only => {
            smaller.clone().find(|shape| shape.size() == end - first).unwrap_or(exact)
        }
        Some(exact) if rows.len() == width => exact,
        Some(exact) => {
            smaller.clone().find(|shape| fills(shape) && shape.size() + 1 < width).unwrap_or(exact)
        }
        None => {
            let fitting = smaller
                .clone()
                .find(|shape| shape.size() >= most.max(height))
                .or(smaller.clone().find(|shape| shape.size() >= most));
            let by_height = || {
                Shape::from_size(height).filter(|_| height.abs_diff(width) <= 2 && most <= height)
            };
            match fitting.or(smaller.clone().next()) {
                Some(shape)
                    if width > shape.size() && by_height().is_none_or(|high| high == shape) =>
                {
                    shape
                }
                _ => {
                    return by_height().map(|shape| (shape, 0)).ok_or_else(|| no_size(rows, width));
                }
            }
        }
    };
    let offsets = end.saturating_sub(shape.size())..=first.min(width - shape.size());
    if offsets.start() < offsets.end() {
        let cause = format!(
            "only {} of the {width} hold values, so it is unclear which {} are the grid; write 0 in its empty cells",
            counted(end - first, "column"),
            shape.size()
        );
        return Err(Error::new(ErrorKind::Ambiguous, rows[0].line, cause));
    }
    Ok((shape, *offsets.start()))
}

/// Cuts the empty columns off. A record of another width stays too long or too short.
fn crop(rows: &mut [Row], width: usize, offset: usize, size: usize) {
    let spare = width.saturating_sub(offset + size);
    let last_line = rows.last().map(|row| row.line);
    for row in rows {
        // In a list in a program, the last row alone has no comma after it.
        let ends_list = Some(row.line) == last_line && spare == 1 && !row.cells.contains(&"");
        if row.is_empty() {
            row.cells.resize(size, "");
        } else if width >= size && !(ends_list && row.cells.len() == size) {
            let keeps = |cells: &[&str]| cells.iter().any(|cell| !cell.is_empty());
            let end = row.cells.len().saturating_sub(spare);
            let start = offset.min(end);
            if !keeps(&row.cells[..start]) && !keeps(&row.cells[end..]) {
                row.cells = row.cells[start..end].to_vec();
            } else if row.cells.len() == size {
                row.cells.pop();
            }
        }
    }
}

/// The records from the first with a value to the last.
fn filled_span<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let first = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    &rows[first..rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1)]
}

/// Tells the empty records that are rows from those around and between grids.
fn select(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let size = shape.size();
    let span = filled_span(rows);
    if !rows.iter().any(Row::is_empty) {
        return assemble(reading, rows, shape);
    }
    if rows.len() == size || span.len() == size {
        let before = reading.grids.len();
        add_one(reading, if rows.len() == size { rows } else { span }, shape);
        // An empty record at the start is a row only if no more records come.
        let is_sure = span.len() == size || !rows[0].is_empty();
        let last_line = rows[rows.len() - 1].line;
        for grid in &mut reading.grids[before..] {
            (grid.is_whole, grid.last_line) = (is_sure, last_line);
        }
        return;
    }
    if rows.len() + 2 >= 2 * size && rows[1..].iter().any(|row| row.gap.blanks > 0) {
        let parts: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap.blanks == 0).collect();
        if parts.iter().any(|part| part.len() + 1 >= size) {
            return parts.into_iter().for_each(|part| select(reading, part, shape));
        }
    }
    if span.len() + 2 < 2 * size {
        return refuse(reading, rows, shape);
    }
    let has_edges = |grid: &[Row]| grid.len() == size && filled_span(grid).len() == size;
    if span.chunks(size).all(has_edges) {
        return span.chunks(size).for_each(|grid| add_one(reading, grid, shape));
    }
    let mut rest = span;
    while !rest.is_empty() {
        let is_gap = |at: usize| rest.get(at).is_none_or(Row::is_empty);
        let is_grid = rest.get(..size).is_some_and(has_edges) && is_gap(size);
        let length =
            if is_grid { size } else { (size - 1..).find(|&at| is_gap(at)).unwrap_or(size) };
        let part = filled_span(&rest[..length.min(rest.len())]);
        add_one(reading, part, shape);
        rest = filled_span(&rest[part.len()..]);
    }
}

fn refuse(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let span = filled_span(rows);
    if span.is_empty() {
        return;
    }
    if span.len() > shape.size() || rows.len() < shape.size() {
        return add_one(reading, if rows.len() < shape.size() { rows } else { span }, shape);
    }
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let cause = format!(
        "only {} hold values, and an empty row could be the first (line {first}) or the last (line {last}) of the {}; write 0 in its cells",
        counted(span.len(), "row"),
        shape.size()
    );
    if are_telling(span) {
        reading.add(Err(Error::new(ErrorKind::Ambiguous, span[0].line, cause)), last, false);
    }
}
