//! Gives lines that do not read as one row each a second chance in another layout.

use grid::Shape;

use super::line::cells_of;
use super::{Grid, Line, Reading, side_by_side};
use crate::cells;

/// The grids of a reading, with those that are faulty replaced by what their lines read better as.
pub(super) fn faulty_grids(reading: Reading, lines: &[Line]) -> Vec<Grid> {
    if !reading.grids.iter().any(is_faulty) {
        return reading.grids;
    }
    let read = |after: u64, last: u64| {
        let end = |number: u64| lines.partition_point(|line| line.number <= number);
        let lines = &lines[end(after.min(last))..end(last)];
        side_by_side::read(reading.options, reading.is_open, lines).or_else(|| bands(lines))
    };
    let mut result: Vec<Grid> = Vec::new();
    let end = |result: &[Grid]| result.last().map_or(0, |grid| grid.last_line);
    let mut grids = reading.grids.into_iter().peekable();
    while grids.peek().is_some() {
        // Each row of four 4×4 grids passes for a puzzle, and only some of them clash.
        let is_suspect = |grid: &Grid| is_faulty(grid) || grid.is_one_line();
        let suspects: Vec<Grid> = std::iter::from_fn(|| grids.next_if(is_suspect)).collect();
        let together =
            suspects.last().filter(|_| suspects.len() > 1 && suspects.iter().any(is_faulty));
        if let Some(better) = together.and_then(|last| read(end(&result), last.last_line)) {
            result.extend(better);
        } else {
            for grid in suspects {
                let better = is_faulty(&grid).then(|| read(end(&result), grid.last_line));
                result.extend(better.flatten().unwrap_or_else(|| vec![grid]));
            }
        }
        result.extend(grids.next());
    }
    result
}

/// Whether a grid is an error, or has the clashing low values of small grids taken for one.
fn is_faulty(grid: &Grid) -> bool {
    let Ok(record) = &grid.outcome else { return true };
    let most = (record.puzzle.shape().size() / 2).max(4);
    record.puzzle.values().iter().all(|&value| usize::from(value) <= most)
        && record.puzzle.clashes().next().is_some()
}

/// The 9×9 puzzle that has three rows on each of three lines, if it has no clash.
fn bands(lines: &[Line]) -> Option<Vec<Grid>> {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.may_be_row()).take(4).collect();
    let [first, _, last] = rows[..] else { return None };
    let bands = rows.iter().map(|row| Some(cells_of(row)).filter(|cells| cells.len() == 27));
    let cells = bands.collect::<Option<Vec<_>>>()?.concat();
    let record = cells::decode(&cells, Shape::CLASSIC, |_| first.number).ok()?;
    let is_sound = record.puzzle.clashes().next().is_none();
    is_sound.then(|| vec![Grid { outcome: Ok(record), last_line: last.number, is_whole: false }])
}
