//! Grids from spreadsheets: one field a cell, with empty records, empty columns and notes around them.

use grid::Shape;

use super::check::{claim, no_size};
use super::labels::counting;
use super::row::{Row, are_damaged_grid, commonest, usual_width};
use super::stack::{one, stack};
use crate::cells::{has_blank, is_cell, is_size, largest};
use crate::claim::{Claim, What};
use crate::error::{Error, counted};
use crate::segments::Page;

/// Takes away what is no part of any grid: notes after an empty column, and a delimiter that ends
/// each record. Gives back the empty fields that some programs leave off.
pub(super) fn tidy(rows: &mut [Row]) {
    let widest =
        |rows: &[Row]| rows.iter().filter(|row| !row.is_empty()).map(Row::width).max().unwrap_or(0);
    let column = |at: usize| {
        rows.iter().filter_map(move |row| row.cells.get(at).filter(|cell| !cell.is_empty()))
    };
    let is_notes = |&at: &usize| {
        column(at - 1).count() == 0
            && column(at).count() > 0
            && !column(at).any(|cell| is_cell(cell))
    };
    if let Some(notes) = (5..widest(rows)).find(is_notes) {
        let width = usual_width(rows);
        // One record of another length has lost or gained a cell.
        let is_even = rows.iter().filter(|row| row.width() != width).count() <= 1;
        let spare = |row: &Row| if is_even { width } else { row.width() }.saturating_sub(notes - 1);
        rows.iter_mut().for_each(|row| row.cells.truncate(row.width().saturating_sub(spare(row))));
    }
    let has_holes = rows.iter().any(|row| !row.ends_empty() && row.cells.contains(&""));
    if !has_holes && rows.iter().filter(|row| row.ends_empty()).count() * 2 > rows.len() {
        rows.iter_mut().for_each(|row| _ = row.cells.pop_if(|last| last.is_empty()));
    }
    let (width, filled) = (widest(rows), || rows.iter().filter(|row| !row.is_empty()));
    let are_trimmed = filled().filter(|row| row.width() < width).count() >= 2
        && filled().any(|row| row.cells.contains(&""))
        && filled().all(|row| row.cells.last() != Some(&"") && !row.cells.contains(&"0"));
    rows.iter_mut()
        .filter(|_| are_trimmed && is_size(width))
        .for_each(|row| row.cells.resize(width, ""));
}

pub(super) fn read(page: &Page, rows: &mut [Row]) -> Vec<Claim> {
    let shape = match crop(rows, page.options.shape) {
        Ok(shape) => shape,
        Err(error) => return doubt(rows, error),
    };
    let first = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let has_heading = counting(&rows[first]).is_some()
        && rows.len() - first > shape.size()
        && rows[first..].iter().any(Row::is_empty)
        && filled_span(rows).len() != shape.size();
    select(page, if has_heading { &rows[first + 1..] } else { rows }, shape)
}

/// The fault of some rows, if they are meant as a grid. More rows may yet mend it.
pub(super) fn doubt(rows: &[Row], error: Error) -> Vec<Claim> {
    Vec::from_iter(are_damaged_grid(rows).then(|| claim(rows, What::Fault(error)).open_if(true)))
}

/// Finds the shape of the grid, and cuts off the empty columns around it.
fn crop(rows: &mut [Row], wanted: Option<Shape>) -> Result<Shape, Error> {
    let has_values = !rows.iter().all(Row::is_empty);
    let width = commonest(rows.iter().filter(|row| row.is_empty() != has_values).map(Row::width));
    let whole = || rows.iter().filter(|row| row.width() == width && !row.is_empty());
    let is_used = |&column: &usize| whole().any(|row| !row.cells[column].is_empty());
    let first = (0..width).find(is_used).unwrap_or(0);
    let end = (0..width).rfind(is_used).map_or(0, |last| last + 1);
    let (used, height, line) = (end - first, filled_span(rows).len(), rows[0].line);
    let most = rows.iter().map(|row| largest(&row.cells)).max().unwrap_or(0);
    // Where every blank has a mark, an empty column is no part of the grid.
    let has_marks_only = whole().all(|row| !row.cells[first..end].contains(&""))
        && whole().any(|row| has_blank(&row.cells[first..end]));
    // A grid that lost a row and has an empty edge column must not pass for a smaller one.
    let is_square = height == used && most <= used && used + 1 < width && rows.len() != width;
    let fits = |shape: &Shape| {
        (used..=width).contains(&shape.size()) && wanted.is_none_or(|own| own == *shape)
    };
    let is_exact = |size: usize| size == used && (has_marks_only || is_square);
    let likeness =
        |size: usize| (is_exact(size), size == width, size >= most, size == height, size >= height);
    let shapes = Shape::ALL.iter().copied().filter(fits).rev();
    let Some(shape) = shapes.max_by_key(|shape| likeness(shape.size())) else {
        return Shape::from_size(height)
            .filter(|_| height.abs_diff(width) <= 2)
            .ok_or_else(|| no_size(rows));
    };
    let (size, offset) = (shape.size(), end.saturating_sub(shape.size()));
    if offset < first.min(width - size) {
        let found = format!("only {} of the {width} hold values", counted(used, "column"));
        let cause = format!(
            "{found}, so it is unclear which {size} are the grid; write 0 in its empty cells"
        );
        return Err(Error::ambiguous(line, cause));
    }
    if wanted.is_none() && [size - 1, rows.len(), used] == [height; 3] && is_size(height) {
        let error = Error::damaged(line, format!("this grid has {height} rows, not {size}"));
        return Err(error.settled_by(&format!("--size {height}"), "its last column is a margin"));
    }
    // A record of another width stays too long or too short.
    for row in rows {
        let end = row.width().saturating_sub(width - offset - size);
        let start = offset.min(end);
        if row.is_empty() {
            row.cells.resize(size, "");
        } else if row.cells[..start].iter().chain(&row.cells[end..]).all(|cell| cell.is_empty()) {
            row.cells = row.cells[start..end].to_vec();
        } else if row.width() == size {
            row.cells.pop();
        }
    }
    Ok(shape)
}

/// The records from the first with a value to the last.
fn filled_span<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let first = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    &rows[first..rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1)]
}

/// Tells the empty records that are rows from those around and between grids.
fn select(page: &Page, rows: &[Row], shape: Shape) -> Vec<Claim> {
    let (size, span) = (shape.size(), filled_span(rows));
    let parts = || rows.chunk_by(|_, next| next.gap.blanks == 0);
    if !rows.iter().any(Row::is_empty) {
        return stack(page, rows, shape);
    } else if span.len() != size && rows.len() <= size {
        // An empty record at the start is a row only if no more records come.
        return Vec::from_iter(one(page, rows, shape).map(|own| own.open_if(rows[0].is_empty())));
    } else if parts().count() > 1
        && rows.len() + 2 >= 2 * size
        && parts().any(|part| part.len() + 1 >= size)
    {
        return parts().flat_map(|part| select(page, part, shape)).collect();
    } else if span.len() < size {
        let (first, last, found) =
            (rows[0].line, rows[rows.len() - 1].line, counted(span.len(), "row"));
        let doubted =
            format!("an empty row could be the first (line {first}) or the last (line {last})");
        let cause =
            format!("only {found} hold values, and {doubted} of the {size}; write 0 in its cells");
        return doubt(rows, Error::ambiguous(span.first().map_or(first, |row| row.line), cause));
    } else if span.len() + 2 < 2 * size {
        return Vec::from_iter(one(page, span, shape));
    }
    let has_edges = |grid: &[Row]| grid.len() == size && filled_span(grid).len() == size;
    let (are_touching, mut rest, mut claims) = (span.chunks(size).all(has_edges), span, Vec::new());
    while !rest.is_empty() {
        let is_gap = |&at: &usize| rest.get(at).is_none_or(Row::is_empty);
        let is_grid = are_touching || (rest.get(..size).is_some_and(has_edges) && is_gap(&size));
        let length = (size - 1..).find(is_gap).filter(|_| !is_grid).unwrap_or(size);
        let part = filled_span(&rest[..length.min(rest.len())]);
        claims.extend(one(page, part, shape));
        rest = filled_span(&rest[part.len()..]);
    }
    claims
}
