//! Titles and page numbers that have as many characters as a row.

use grid::{Cell, Shape};

use super::Row;
use crate::Error;
use crate::cells::{Symbol, quoted};

/// The rows without a first or last one that is written unlike the rest, if they are one too many.
pub(super) fn without_title<'r, 'a>(rows: &'r [Row<'a>], shape: Shape) -> &'r [Row<'a>] {
    match rows {
        _ if rows.len() != shape.size() + 1 => rows,
        [first, rest @ ..] if is_stranger(first, rest, 0, shape) => rest,
        [rest @ .., last] if is_stranger(last, rest, shape.size() - 1, shape) => rest,
        _ => rows,
    }
}

/// Checks that a title has not filled the place of a missing row.
pub(super) fn check(rows: &[Row], shape: Shape) -> Result<(), Error> {
    let size = shape.size();
    if rows.len() != size || rows.iter().any(|row| row.cells.len() != size) {
        return Ok(());
    }
    for (at, others) in [(0, &rows[1..]), (size - 1, &rows[..size - 1])] {
        let row = &rows[at];
        if is_stranger(row, others, at, shape) || is_clashing_number(rows, at, shape) {
            let text = quoted(&row.cells.join(if row.is_compact { "" } else { " " }));
            let cause = format!(
                "{text} looks like a title, and without it this grid has {} rows, not {size}",
                size - 1
            );
            return Err(Error::damaged(row.line, cause));
        }
    }
    Ok(())
}

/// Whether a row differs from the others in something that they all agree on, and does not make up
/// for it by fitting in among them.
fn is_stranger(row: &Row, others: &[Row], at: usize, shape: Shape) -> bool {
    fn marks<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> {
        row.cells.iter().copied().filter(|cell| Symbol::of(cell).is_blank())
    }
    let mark = others.iter().flat_map(marks).next();
    let gap = if at == 0 { others[0].gap } else { row.gap };
    let is_written_otherwise = (row.is_compact && others.iter().all(|other| !other.is_compact))
        || (row.bars == 0 && others.iter().all(|other| other.bars > 0))
        || (gap.blanks > 0 && others[1..].iter().all(|other| other.gap.is_none()));
    // In a large grid, `0` and `X` may be values.
    let has_other_mark = shape.size() < 16
        && mark.is_some_and(|mark| {
            !mark.is_empty()
                && marks(row).next().is_some()
                && marks(row).all(|own| !own.eq_ignore_ascii_case(mark))
                && others.iter().flat_map(marks).all(|other| other == mark)
        });
    let fits_in = || {
        let first = usize::from(at == 0);
        mark.is_none_or(|mark| row.cells.contains(&mark))
            && clashing_values(row, at, others.iter().zip(first..).take(shape.size() - 1), shape)
                == 0
    };
    row.value_count() > 0 && (has_other_mark || (is_written_otherwise && !fits_in()))
}

/// Whether a row is a bare number with more clashes than a slip or two make, and the others have none.
fn is_clashing_number(rows: &[Row], at: usize, shape: Shape) -> bool {
    let row = &rows[at];
    let rest = |without: usize| {
        rows.iter().zip(0..).filter(move |&(_, other)| other != at && other != without)
    };
    row.is_compact
        && row.cells.iter().all(|cell| matches!(Symbol::of(cell), Symbol::Number(_)))
        && clashing_values(row, at, rest(at), shape) >= 3
        && rest(at).all(|(other, place)| clashing_values(other, place, rest(place), shape) == 0)
}

/// The number of values in the row at this place that stand again in it, or in a cell that it sees.
fn clashing_values<'r, 'a: 'r>(
    row: &Row,
    at: usize,
    others: impl Iterator<Item = (&'r Row<'a>, usize)>,
    shape: Shape,
) -> u32 {
    let values = |row: &Row, at: usize| -> Vec<(Cell, u32)> {
        let cells = row.cells.iter().take(shape.size()).enumerate();
        let cells = cells.map(|(column, cell)| (Cell::new(at, column), Symbol::of(cell).value()));
        cells.filter(|&(_, value)| (1..64).contains(&value)).collect()
    };
    let own = values(row, at);
    let all = others.flat_map(|(other, at)| values(other, at)).chain(own.iter().copied());
    let clashes = all.filter(|&(cell, value)| {
        own.iter().any(|&(ours, same)| same == value && ours != cell && shape.sees(ours, cell))
    });
    clashes.fold(0u64, |seen, (_, value)| seen | 1 << value).count_ones()
}
