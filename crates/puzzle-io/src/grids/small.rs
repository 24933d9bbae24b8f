//! Lines of 16 cells, which are either whole 4×4 puzzles or the rows of a 16×16 grid.

use grid::Shape;

use super::assemble::group;
use super::line::is_numbering;
use super::{Grid, Kind, Line, Reading, Row};
use crate::cells::{self, characters, has_repeat, largest};

/// Tells 4×4 puzzles of one line each from the rows of 16×16 grids.
pub(super) fn sort_out_small_puzzles(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let is_high = |row: &Row| largest(&row.cells) > 4;
    let high_at = |at: Option<usize>| at.and_then(|at| rows.get(at)).is_some_and(is_high);
    // No row of a grid has a value twice, but one with a clash has rows of high values around it.
    let is_small = |at: usize| {
        let row = &rows[at];
        let is_enclosed = high_at(at.checked_sub(1)) && high_at(Some(at + 1)) && row.gap.is_none();
        !is_high(row) && has_repeat(&row.cells) && !is_enclosed
    };
    let add_small = |reading: &mut Reading, row: &Row| {
        let is_whole =
            !is_high(row) && (has_repeat(&row.cells) || (row.is_compact && row.value_count() >= 4));
        reading.add(cells::decode_line(&row.cells, row.line), row.line, is_whole);
    };
    let mut at = 0;
    while at < rows.len() {
        let end = (at..rows.len()).find(|&next| is_small(next)).unwrap_or(rows.len());
        let mut stretch = &rows[at..end];
        let highs = stretch.iter().filter(|row| is_high(row)).count();
        let is_grids = stretch.len().is_multiple_of(16)
            && stretch.iter().all(|row| !row.is_compact || highs > 0);
        let is_sound = |row: &Row| is_high(row) && !has_repeat(&row.cells) && row.cells.len() == 16;
        if !is_grids && highs < 3 && !(rows.len() <= 2 && stretch.iter().any(is_sound)) {
            stretch.iter().for_each(|row| add_small(reading, row));
        } else {
            // Small puzzles that a gap sets apart from a grid are not its rows.
            let parts: Vec<&[Row]> = stretch.chunk_by(|_, next| next.gap.blanks == 0).collect();
            let is_apart = |part: &&&[Row]| {
                !is_grids && part.iter().all(|row| !is_high(row) && row.is_compact)
            };
            let before: usize = parts.iter().take_while(is_apart).map(|part| part.len()).sum();
            let after: usize = parts.iter().rev().take_while(is_apart).map(|part| part.len()).sum();
            let (head, tail) = (&stretch[..before], &stretch[stretch.len() - after..]);
            stretch = &stretch[before..stretch.len() - after];
            head.iter().for_each(|row| add_small(reading, row));
            group(reading, stretch, shape);
            tail.iter().for_each(|row| add_small(reading, row));
        }
        rows.get(end).into_iter().for_each(|row| add_small(reading, row));
        at = end + 1;
    }
}

/// Adds a fault for each line among 4×4 lines that has their blank mark, but too few cells to have
/// looked like a puzzle by itself.
pub(super) fn add_cut_lines(reading: &mut Reading, lines: &[Line]) {
    let mut faults = Vec::new();
    for (at, grid) in reading.grids.iter().enumerate().filter(|(_, grid)| grid.is_one_line()) {
        let place = lines.partition_point(|line| line.number < grid.last_line);
        let [whole, cut, rest @ ..] = &lines[place..] else { continue };
        let is_alone = match reading.grids.get(at + 1) {
            Some(next) => next.is_one_line() && next.last_line == cut.number + 1,
            None => !reading.is_open && !rest.iter().any(Line::may_be_row),
        };
        let text = cut.text.trim();
        let is_cell = |cell: char| ('1'..='4').contains(&cell) || whole.text.contains(cell);
        let has_blank = text.contains(|cell| !('1'..='4').contains(&cell));
        if is_alone
            && cut.kind == Kind::Row
            && text.chars().all(is_cell)
            && has_blank
            && !is_numbering(text)
        {
            let outcome = Err(cells::wrong_count(cut.number, characters(text).len()));
            faults.push(Grid { outcome, last_line: cut.number, is_whole: false });
        }
    }
    if !faults.is_empty() {
        reading.grids.extend(faults);
        reading.grids.sort_by_key(|grid| grid.last_line);
    }
}
