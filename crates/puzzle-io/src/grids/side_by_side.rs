//! Grids that stand side by side, such as a puzzle and its solution.
//!
//! Half of a large grid has the same form, so rows are split only if they do not read as they are.

use std::ops::Range;

use grid::Shape;

use super::position::has_blank_marks;
use super::{Grid, Kind, Line, Reading};
use crate::Options;
use crate::cells::{characters, has_repeat, words};

/// The most grids that fit across a page.
const MOST_ACROSS: usize = 6;

/// Whether the line has a row of each of several grids, and so is no puzzle by itself.
pub(crate) fn has_several_rows(line: &Line) -> bool {
    match line.kind {
        Kind::Record => {
            let fields: Vec<&str> = line.text.split(',').collect();
            let are_rows = |shape: &Shape| {
                let rows = fields.chunks(shape.size() + 1);
                (fields.len() + 1).is_multiple_of(shape.size() + 1)
                    && (2..=4).contains(&rows.len())
                    && rows
                        .clone()
                        .all(|row| !has_repeat(row) && row[shape.size()..].concat().is_empty())
            };
            Shape::from_cell_count(fields.len()).is_none() && Shape::ALL.iter().any(are_rows)
        }
        _ => parts_of(&line.text).is_some(),
    }
}

/// The rows between the widest gaps of a line, if they are a few of one size.
pub(super) fn parts_of(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    if text.len() < 24 {
        return None;
    }
    let widest = text.split(|c| c != ' ').map(str::len).max()?;
    // Numbers of one and two digits make the gaps differ by one.
    let gap = " ".repeat(if widest > 3 { widest - 1 } else { widest.max(1) });
    let parts: Vec<&str> = text.split(&gap).take(MOST_ACROSS + 1).collect();
    let fits = |split: for<'a> fn(&'a str) -> Vec<&'a str>| {
        let size = split(parts[0]).len();
        Shape::from_size(size).is_some()
            && (2..=MOST_ACROSS.min(size - 2)).contains(&parts.len())
            && parts
                .iter()
                .map(|part| split(part))
                .all(|row| row.len() == size && !has_repeat(&row))
    };
    (fits(|part| words(part).collect()) || fits(characters)).then_some(parts)
}

/// The grids side by side in the lines, if enough of them are sound.
pub(super) fn read(options: Options, is_open: bool, lines: &[Line]) -> Option<Vec<Grid>> {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.may_be_row()).collect();
    if rows.len() < 4 || rows.iter().any(|row| row.kind != rows[0].kind || !row.text.is_ascii()) {
        return None;
    }
    let is_sheet = rows[0].kind == Kind::Record;
    let has_marks = is_sheet || rows.iter().any(|row| has_blank_marks(&row.text));
    let attempt = |parts: &[Range<usize>], smallest: usize| {
        let is_across = |row: &&&Line| parts[..2].iter().all(|part| cut(row, part).may_be_row());
        rows.iter().filter(|row| are_even(parts) && is_across(row)).nth(2)?;
        let mut grids = read_parts(Reading::new(options, is_open), lines, parts)?;
        let sizes: Vec<usize> = grids.iter().filter_map(sound_size).collect();
        let size = *sizes.first().filter(|&&size| size >= smallest)?;
        // One box of a large grid can pass for a 4×4 puzzle, and with spaces as blanks for any.
        let may_have_faults = (size > 4 && has_marks) || (is_open && sizes.len() > MOST_ACROSS);
        grids.iter_mut().for_each(|grid| grid.is_whole &= size > 4);
        (may_have_faults || sizes.len() == grids.len()).then_some(grids)
    };
    if is_sheet {
        return fields(&rows).iter().find_map(|parts| attempt(parts, 4));
    }
    // Bars alone, between grids of four columns, are those of a large grid's boxes.
    let apart = |gaps: &[u8], smallest| {
        columns(&rows, gaps).iter().find_map(|parts| attempt(parts, smallest))
    };
    apart(b" ", 4).or_else(|| apart(b" |", 6))
}

/// The grids of all the parts, from left to right and then downwards, if each part has one.
fn read_parts(mut reading: Reading, lines: &[Line], parts: &[Range<usize>]) -> Option<Vec<Grid>> {
    for part in parts {
        let before = reading.grids.len();
        reading.read_prepared(lines.iter().map(|line| cut(line, part)).collect());
        reading.grids.get(before)?;
    }
    // A grid that lacks a row keeps its place among those beside it.
    let ends: Vec<u64> = reading.grids.iter().map(|grid| grid.last_line).collect();
    reading
        .grids
        .sort_by_key(|grid| grid.last_line + u64::from(ends.contains(&(grid.last_line + 1))));
    Some(reading.grids)
}

/// The size of a grid of several lines that has no fault and no clash.
fn sound_size(grid: &Grid) -> Option<usize> {
    let puzzle = &grid.outcome.as_ref().ok()?.puzzle;
    (!grid.is_one_line() && puzzle.clashes().next().is_none()).then(|| puzzle.shape().size())
}

/// Whether there are a few parts, and of about the same width.
fn are_even(parts: &[Range<usize>]) -> bool {
    let narrowest = parts.iter().map(Range::len).min().unwrap_or(0);
    (2..=MOST_ACROSS).contains(&parts.len())
        && parts.iter().all(|part| part.len() <= narrowest + narrowest / 4 + 2)
}

/// The ways to divide text at the widest strips in which no row has anything but gaps.
fn columns(rows: &[&Line], gaps: &[u8]) -> Vec<Vec<Range<usize>>> {
    let width = rows.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let is_used = |at: &usize| {
        rows.iter().any(|row| row.text.as_bytes().get(*at).is_some_and(|byte| !gaps.contains(byte)))
    };
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let widest = used.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    let split = |step: usize| {
        let parts = used.chunk_by(|a, b| b - a < step);
        parts.map(|part| part[0]..part[part.len() - 1] + 1).collect()
    };
    // With spaces for blanks, an empty strip may be part of a grid, unless frames show their edges.
    let has_marks = rows.iter().any(|row| has_blank_marks(&row.text));
    let is_framed = |part: &Range<usize>| {
        let text = rows[0].text.get(part.clone());
        text.is_some_and(|text| text.len() > 1 && text.starts_with('|') && text.ends_with('|'))
    };
    let ways = (widest.saturating_sub(2).max(2)..=widest).rev().map(split);
    ways.filter(|parts: &Vec<_>| has_marks || parts.iter().all(is_framed)).collect()
}

/// The ways to divide records into grids of one size, with empty columns between them.
fn fields(rows: &[&Line]) -> Vec<Vec<Range<usize>>> {
    let mut used = Vec::new();
    for row in rows {
        used.extend(
            row.text
                .split(',')
                .enumerate()
                .filter(|(_, field)| !field.is_empty())
                .map(|(at, _)| at),
        );
    }
    used.sort_unstable();
    used.dedup();
    let split = |shape: &Shape| {
        let (mut parts, mut rest) = (Vec::new(), &used[..]);
        while let Some(&start) = rest.first() {
            let end = start + shape.size();
            let part;
            (part, rest) = rest.split_at(rest.partition_point(|&at| at < end));
            // Both edges must show, or the grid could stand a column further left.
            if part.last() != Some(&(end - 1)) || rest.first() == Some(&end) {
                return None;
            }
            parts.push(start..end);
        }
        Some(parts)
    };
    Shape::ALL.iter().filter_map(split).collect()
}

/// The part of a line in these columns or fields.
fn cut(line: &Line, part: &Range<usize>) -> Line {
    if line.kind == Kind::Record {
        let fields = line.text.split(',').chain(std::iter::repeat(""));
        let fields: Vec<&str> = fields.skip(part.start).take(part.len()).collect();
        return Line::new(line.number, Kind::Record, fields.join(","));
    }
    let text = line.text.get(part.start..part.end.min(line.text.len())).unwrap_or_default();
    Line::whole(line.number, text).unwrap_or_else(|| Line::new(line.number, Kind::Comment, ""))
}
