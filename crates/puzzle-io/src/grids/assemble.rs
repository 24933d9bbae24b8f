//! Groups rows into grids by the gaps between them, so that no grid borrows a row from the next.

use grid::Shape;

use super::check::{decode, no_size};
use super::row::are_telling;
use super::small::sort_out_small_puzzles;
use super::{Gap, Reading, Row, commonest, title};
use crate::found::Outcome;
use crate::{Format, Options};

/// The grids in a list of rows that a document holds.
pub(crate) fn assemble_list(rows: &[Row]) -> Vec<Outcome> {
    let mut reading = Reading::new(Options::default(), false);
    let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
    match Shape::from_size(width).or(Shape::from_size(rows.len())) {
        Some(shape) if width == 16 => assemble(&mut reading, rows, shape),
        Some(shape) => return vec![decode(rows, shape)],
        None => return rows.first().map(|_| Err(no_size(rows, width))).into_iter().collect(),
    }
    super::outcomes(reading.grids)
}

/// Reads rows that are meant to have the width of `shape`.
pub(super) fn assemble(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let is_grid_format =
        matches!(reading.options.format, Some(Format::Grid | Format::Sdk | Format::Ss));
    let is_barred = rows.len() >= 14
        && rows.iter().all(|row| row.bars > 0)
        && (rows.len() == 16 || rows.iter().any(|row| !row.gap.is_none()));
    if shape.size() == 16 && reading.options.shape != Some(shape) && !is_grid_format && !is_barred {
        sort_out_small_puzzles(reading, rows, shape);
    } else {
        group(reading, rows, shape);
    }
}

/// Whether the gaps inside a grid stand only between its boxes, or between all its rows.
pub(super) fn is_regular(rows: &[Row], shape: Shape) -> bool {
    let inner = || rows.iter().enumerate().skip(1);
    let is_everywhere = inner().all(|(_, row)| !row.gap.is_none() && row.gap.rules <= 1)
        && inner().all(|(at, row)| {
            at % shape.box_rows() == 0
                || (row.gap.blanks, row.gap.rules) == (rows[1].gap.blanks, rows[1].gap.rules)
        });
    is_everywhere
        || inner().all(|(at, row)| {
            row.gap.is_none() || (at % shape.box_rows() == 0 && row.gap.rules <= 1)
        })
}

/// Reads rows that may be many grids.
pub(super) fn group(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let size = shape.size();
    if rows.len() <= size {
        return add_one(reading, rows, shape);
    }
    let same_gaps = |grid: &[Row]| grid.iter().zip(rows).skip(1).all(|(a, b)| a.gap == b.gap);
    let is_cut_off = reading.is_open && rows.len() > 8 * size;
    if (rows.len().is_multiple_of(size) || is_cut_off)
        && is_regular(&rows[..size], shape)
        && rows.chunks(size).all(same_gaps)
        && rows.iter().step_by(size).skip(1).all(|row| row.gap == rows[size].gap)
    {
        return rows.chunks(size).for_each(|grid| add_one(reading, grid, shape));
    }

    // The kind of gap that leaves the most whole grids is the one between grids.
    let mut gaps: Vec<Gap> = Vec::new();
    for row in &rows[1..] {
        if !row.gap.is_none() && !gaps.contains(&row.gap) {
            gaps.push(row.gap);
        }
    }
    let split = |gap: Gap| rows.chunk_by(move |_, next| next.gap != gap);
    let score = |&gap: &Gap| {
        let parts: Vec<&[Row]> = split(gap).collect();
        // Between 4×4 grids that touch, the rows from one middle gap to the next are four too.
        let has_half_ends = [parts[0], parts[parts.len() - 1]].iter().all(|part| part.len() < size);
        let splits_boxes = size == 4 && has_half_ends && parts.iter().any(|part| part.len() == 2);
        let whole = parts.iter().filter(|part| part.len().is_multiple_of(size));
        let regular = whole.clone().filter(|part| is_regular(&part[..size], shape)).count();
        let has_wider = gaps.iter().any(|other| other.is_wider_than(gap));
        let spans_grids = gap.blanks == 0 && (has_wider || regular < whole.count());
        let near =
            parts.iter().all(|part| part.len() + 2 >= size && part.len() > shape.box_rows() + 1);
        if gap.is_outer() {
            usize::MAX
        } else if splits_boxes || spans_grids {
            0
        } else {
            2 * regular + usize::from(near)
        }
    };
    if let Some(gap) = gaps.iter().copied().max_by_key(score).filter(|gap| score(gap) > 0) {
        // Short parts that follow each other are one grid, which a stray line has split.
        let (mut start, mut end) = (0, 0);
        for part in split(gap) {
            if end > start && (end - start + part.len() > size || gap.is_outer()) {
                group(reading, &rows[start..end], shape);
                start = end;
            }
            end += part.len();
        }
        return group(reading, &rows[start..], shape);
    }

    // With gaps between all boxes, a grid with a row too few or too many still has all its bands.
    let bands: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap.is_none()).collect();
    let bands_each = size / shape.box_rows();
    let are_bands = bands.iter().all(|band| band.len().abs_diff(shape.box_rows()) <= 1)
        && commonest(bands.iter().map(|band| band.len())) == Some(shape.box_rows());
    if are_bands && bands.len().is_multiple_of(bands_each) {
        let mut start = 0;
        for grid in bands.chunks(bands_each) {
            let length: usize = grid.iter().map(|band| band.len()).sum();
            add_one(reading, &rows[start..start + length], shape);
            start += length;
        }
    } else {
        add_one(reading, rows, shape);
    }
}

/// Reads rows that are one grid or one fault.
pub(super) fn add_one(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let Some(last) = rows.last() else { return };
    let rows = title::without_title(rows, shape);
    let is_whole = rows.len() == shape.size();
    if is_whole || are_telling(rows) {
        // Who names the size says that so many rows are a grid.
        let checked =
            if reading.options.shape.is_some() { Ok(()) } else { title::check(rows, shape) };
        let is_whole = is_whole && checked.is_ok();
        reading.add(checked.and_then(|()| decode(rows, shape)), last.line, is_whole);
    }
}
