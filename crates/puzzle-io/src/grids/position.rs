//! Grids with spaces for blanks, where the column of a value tells its cell.

use std::mem;

use grid::Shape;

use super::assemble::{add_one, is_regular};
use super::line::is_numbering;
use super::{Gap, Kind, Line, Reading, Row};
use crate::cells::{is_blank_mark, largest, words};
use crate::{Error, ErrorKind};

/// The most columns from one cell to the next.
const WIDEST_PITCH: usize = 6;

/// Whether a row marks its blanks with something other than spaces.
pub(super) fn has_blank_marks(text: &str) -> bool {
    let is_marked = |word: &str| {
        word.bytes().any(|byte| is_blank_mark(byte) || byte == b'0') && word != "10" && word != "20"
    };
    words(text).any(is_marked)
}

fn is_row(line: &Line) -> bool {
    line.kind == Kind::Row && !has_blank_marks(&line.text)
}

/// Reads the grid that starts at the first row, and gives the number of lines that it used.
pub(super) fn read(reading: &mut Reading, lines: &[Line]) -> Option<usize> {
    let first = lines.iter().position(|line| line.kind == Kind::Row)?;
    let wanted = |shape: &&Shape| reading.options.shape.is_none_or(|wanted| wanted == **shape);
    let shapes = || Shape::ALL.iter().rev().filter(wanted).copied();
    let is_open = reading.is_open;
    let inside = shapes().flat_map(|shape| {
        [ignoring_blanks(lines, first, shape, is_open), with_blanks(lines, first, shape, is_open)]
            .map(|block| (shape, block))
    });
    let whole = shapes().map(|shape| (shape, whole_file(lines, shape)));
    let (shape, rows, used) = inside.chain(whole).find_map(|(shape, block)| {
        let (block, used) = block?;
        Some((shape, place(&block, shape)?, used))
    })?;
    let before = reading.grids.len();
    add_one(reading, &rows, shape);
    // The first rows of a grid can look like a smaller grid.
    let is_sure = shape.size() >= 9 || reading.options.shape.is_some();
    reading.grids[before..].iter_mut().for_each(|grid| grid.is_whole &= is_sure);
    Some(used)
}

/// Passes over rows that [`read`] could not place, with an error if they look like a puzzle.
pub(super) fn refuse(reading: &mut Reading, lines: &[Line]) -> usize {
    let first = lines.iter().position(|line| line.kind == Kind::Row).unwrap_or(0);
    let starts_grid = |at: usize| {
        let mut trial = Reading::new(reading.options, false);
        !lines[at - 1].may_be_row() && read(&mut trial, &lines[at..]).is_some()
    };
    let is_end = |&at: &usize| lines[at].may_be_row() && (!is_row(&lines[at]) || starts_grid(at));
    let end = (first + 1..lines.len()).find(is_end).unwrap_or(lines.len());
    let rows: Vec<&Line> = lines[first..end].iter().filter(|line| line.kind == Kind::Row).collect();
    let is_wide = |row: &&&Line| !is_numbering(&row.text) || row.text.starts_with(' ');
    let values: usize =
        rows.iter().map(|row| row.text.matches(char::is_alphanumeric).count()).sum();
    if let [first, .., last] = rows[..]
        && rows.len() >= 3
        && values >= 4
        && rows.iter().filter(is_wide).count() * 2 >= rows.len()
    {
        let cause = format!(
            "these {} rows (lines {} to {}) have no blank marks and do not line up as one grid; write . for each empty cell",
            rows.len(),
            first.number,
            last.number
        );
        reading.add(Err(Error::new(ErrorKind::Ambiguous, first.number, cause)), last.number, false);
    }
    end
}

/// Lines that may be the rows of a grid, each with the gap above it.
type Block<'a> = Vec<(&'a Line, Gap)>;

/// The next rows, if blank lines and rules stand only between boxes.
fn ignoring_blanks(
    lines: &[Line],
    first: usize,
    shape: Shape,
    is_open: bool,
) -> Option<(Block<'_>, usize)> {
    let (mut block, mut gap, mut used) = (Block::new(), Gap::default(), 0);
    for (at, line) in lines.iter().enumerate().skip(first) {
        if !line.may_be_row() {
            gap.add(line);
        } else if block.len() == shape.size() {
            let is_inner = block[1..].iter().any(|&(_, inner)| inner == gap) && gap.blanks == 0;
            if is_row(line)
                && (gap.is_none() || is_inner)
                && !are_more_grids(&lines[at..], shape, is_open)
            {
                return None;
            }
            break;
        } else if is_row(line) {
            block.push((line, mem::take(&mut gap)));
            used = at + 1;
        } else {
            return None;
        }
    }
    let rows: Vec<Row> =
        block.iter().map(|&(_, gap)| Row { gap, ..Row::new(0, Vec::new(), false) }).collect();
    // One blank line may be an empty row, so there must be a gap after every band or after none.
    let gaps = block.iter().filter(|(_, gap)| !gap.is_none()).count();
    let has_all_gaps = gaps == 0 || gaps + 1 >= shape.box_columns();
    (block.len() == shape.size() && is_regular(&rows, shape) && has_all_gaps)
        .then_some((block, used))
}

/// The next lines, if the blank ones among them are empty rows. One at the edge must have its spaces.
fn with_blanks(
    lines: &[Line],
    first: usize,
    shape: Shape,
    is_open: bool,
) -> Option<(Block<'_>, usize)> {
    let size = shape.size();
    let start =
        first - lines[..first].iter().rev().take_while(|line| is_empty_row(line, size)).count();
    let block = lines.get(start..start + size)?;
    let last = &block[size - 1];
    let goes_on = lines
        .get(start + size)
        .is_some_and(|next| is_row(next) || (is_empty_row(next, size) && start < first));
    let is_block = (is_row(last) || is_empty_row(last, size))
        && (!goes_on || are_more_grids(&lines[start + size..], shape, is_open));
    Some((bare_rows(block).filter(|_| is_block)?, start + size))
}

/// Whether a blank line has kept the spaces of a row of this size.
fn is_empty_row(line: &Line, size: usize) -> bool {
    line.kind == Kind::Blank && line.text.len() >= size
}

/// Whether the rows up to the next blank line make whole grids, so that those above lend them none.
fn are_more_grids(lines: &[Line], shape: Shape, is_open: bool) -> bool {
    let size = shape.size();
    let block =
        lines.iter().take_while(|line| line.kind != Kind::Blank || is_empty_row(line, size));
    let rows: Block = block
        .filter(|line| line.may_be_row() || is_empty_row(line, size))
        .map(|line| (line, Gap::default()))
        .collect();
    let is_cut_off = is_open && rows.len() > 8 * size;
    // Rows of a smaller grid fit a larger one too, but do not reach both its edges.
    let has_edges = |next: Vec<Row>| {
        [0, size - 1].iter().all(|&at| next.iter().any(|row| !row.cells[at].is_empty()))
    };
    (rows.len().is_multiple_of(size) || is_cut_off)
        && rows.get(..size).and_then(|next| place(&next.to_vec(), shape)).is_some_and(has_edges)
}

/// All the lines of a file that has just enough, and so may start or end with an empty row.
fn whole_file(lines: &[Line], shape: Shape) -> Option<(Block<'_>, usize)> {
    let is_all = lines.len() == shape.size() && lines[0].number == 1;
    Some((bare_rows(lines).filter(|_| is_all)?, lines.len()))
}

fn bare_rows(lines: &[Line]) -> Option<Block<'_>> {
    let is_bare =
        |line: &Line| line.kind == Kind::Blank || (is_row(line) && !line.text.contains('|'));
    lines.iter().map(|line| is_bare(line).then_some((line, Gap::default()))).collect()
}

/// A value, with the column in which it ends.
type Value<'a> = (usize, &'a str);

fn values(text: &str, width: usize) -> Vec<Value<'_>> {
    let bytes = text.as_bytes();
    let is_value = |at: usize| bytes.get(at).is_some_and(|byte| !b" |".contains(byte));
    let mut values = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let length = (at..).take(width).take_while(|&at| is_value(at)).count();
        if length > 0 {
            values.push((at + length - 1, &text[at..at + length]));
        }
        at += length.max(1);
    }
    values
}

/// The cells of the rows, if their columns allow one reading.
fn place<'a>(block: &Block<'a>, shape: Shape) -> Option<Vec<Row<'a>>> {
    let size = shape.size();
    let bars = |text: &str| text.match_indices('|').map(|(at, _)| at).collect::<Vec<_>>();
    let frame = bars(&block[0].0.text);
    if block.iter().any(|(line, _)| !line.text.is_ascii() || bars(&line.text) != frame) {
        return None;
    }
    let widths: &[usize] = if size > 9 { &[2, 1] } else { &[1] };
    widths.iter().find_map(|&width| {
        let rows: Vec<Vec<Value>> =
            block.iter().map(|(line, _)| values(&line.text, width)).collect();
        let mut columns: Vec<usize> = rows.iter().flatten().map(|&(column, _)| column).collect();
        columns.sort_unstable();
        columns.dedup();
        let places = (width..=WIDEST_PITCH)
            .rev()
            .find_map(|pitch| places(&columns, &frame, pitch, shape))??;
        let row = |(values, &(line, gap)): (&Vec<Value<'a>>, &(&Line, Gap))| {
            let mut cells = vec![""; size];
            for &(column, value) in values {
                cells[places.iter().position(|&place| place == column as isize)?] = value;
            }
            Some(Row { gap, ..Row::new(line.number, cells, false) })
        };
        let rows: Vec<Row> = rows.iter().zip(block).map(row).collect::<Option<_>>()?;
        looks_like_puzzle(&rows, size, !frame.is_empty()).then_some(rows)
    })
}

/// The column of each cell at this pitch. The outer `None` says that the values do not fit it, and
/// the inner one that they fit it in several ways.
fn places(
    columns: &[usize],
    frame: &[usize],
    pitch: usize,
    shape: Shape,
) -> Option<Option<Vec<isize>>> {
    let columns: Vec<isize> = columns.iter().map(|&column| column as isize).collect();
    let pitch = pitch as isize;
    let (&first, &last) = columns.first().zip(columns.last())?;
    let run =
        |start: isize, count: usize| (0..count as isize).map(move |cell| start + cell * pitch);
    let fits = |start: isize, count: usize, within: &dyn Fn(isize) -> bool| {
        columns
            .iter()
            .filter(|&&column| within(column))
            .all(|column| run(start, count).any(|place| place == *column))
    };
    if frame.is_empty() {
        let row = |start: isize, gap: isize| -> Vec<isize> {
            let places = run(start, shape.size()).enumerate();
            places.map(|(at, place)| place + gap * (at / shape.box_columns()) as isize).collect()
        };
        // Typists may leave a space or two more between boxes.
        return (0..=2).filter(|_| last > first).find_map(|gap| {
            let rows = (0..=first).map(|start| row(start, gap));
            let mut fitting = rows.filter(|row| columns.iter().all(|column| row.contains(column)));
            let leftmost = fitting.next()?;
            // Without indentation the first cell is in the first column. With it, both edges must show.
            Some((leftmost[0] < pitch || fitting.next().is_none()).then_some(leftmost))
        });
    }

    let mut edges: Vec<isize> = frame.iter().map(|&bar| bar as isize).collect();
    if edges.len() + 1 == shape.box_rows() {
        let step = if let [a, b, ..] = edges[..] { b - a } else { edges[0] + 1 };
        edges.insert(0, edges[0] - step);
        edges.push(edges[edges.len() - 1] + step);
    }
    if edges.len() != shape.box_rows() + 1 {
        return None;
    }
    let count = shape.box_columns();
    let length = pitch * (count as isize - 1) + 1;
    let mut places = Vec::new();
    for pair in edges.windows(2) {
        let (left, right) = (pair[0], pair[1]);
        let padding = right - left - 1 - length;
        if !(0..=pitch.max(2)).contains(&padding) {
            return None;
        }
        let within = |column: isize| (left..right).contains(&column);
        let starts = (0..=padding).filter(|pad| fits(left + 1 + pad, count, &within));
        let centred = starts.min_by_key(|pad| (2 * pad - padding).abs())?;
        places.extend(run(left + 1 + centred, count));
    }
    Some(Some(places))
}

/// Whether the rows are a puzzle, and not a table of numbers or a full grid that lost a cell.
fn looks_like_puzzle(rows: &[Row], size: usize, is_framed: bool) -> bool {
    let filled = |row: &Row| row.cells.iter().map(|cell| !cell.is_empty()).collect::<Vec<_>>();
    let patterns: Vec<Vec<bool>> = rows.iter().filter(|row| !row.is_empty()).map(filled).collect();
    let has_hole = patterns.iter().any(|row| row.windows(2).any(|pair| !pair[0] && pair[1]));
    let varies = patterns.iter().any(|row| *row != patterns[0]);
    let used_columns = (0..size).filter(|&column| patterns.iter().any(|row| row[column])).count();
    let beyond = rows.iter().filter(|row| largest(&row.cells) as usize > size).count();
    has_hole && varies && beyond <= 1 && (is_framed || used_columns > size / 2)
}
