//! Reads the lists that a line of a program holds, such as `int grid[9][9] = {{5, 3, …}, …};`.

use grid::Shape;

use super::likeness::is_small_cell;
use crate::cells::{LONGEST_ROW, Symbol, characters, decode_line, has_repeat};
use crate::found::Outcome;
use crate::grids::{Row, assemble_list};
use crate::lists::{CLOSING, OPENING, innermost, list_items};

/// The grids that are lists of rows. Reading each row by itself shows a cell in the wrong one.
pub(super) fn nested(number: u64, line: &str) -> Vec<Outcome> {
    let mut grids: Vec<Vec<Row>> = Vec::new();
    let mut follows_row = false;
    for (gap, list) in innermost(line) {
        let rows = rows_of(number, list);
        let is_next = follows_row && rows.len() == 1 && !gap.contains(CLOSING);
        // With no brackets around them, they may be the boxes of one row.
        follows_row = is_next || (rows.len() == 1 && gap.contains(OPENING));
        match grids.last_mut() {
            Some(grid) if is_next => grid.extend(rows),
            _ => grids.push(rows),
        }
    }
    grids.iter().filter(|rows| is_grid(rows)).flat_map(|rows| assemble_list(rows)).collect()
}

/// The 4×4 puzzle that is one flat list.
pub(super) fn small(number: u64, line: &str) -> Option<Outcome> {
    let is_puzzle = |cells: &Vec<&str>| {
        (15..=17).contains(&cells.len())
            && cells.iter().all(|cell| is_small_cell(cell))
            && cells.iter().filter(|cell| Symbol::of(cell).is_blank()).count() >= 4
    };
    let cells = innermost(line).map(|(_, list)| list_items(list)).find(is_puzzle)?;
    Some(decode_line(&cells, number))
}

/// The rows in one pair of brackets: one, or strings, or stretches between semicolons.
fn rows_of(number: u64, list: &str) -> Vec<Row<'_>> {
    let items = list_items(list);
    let is_quoted = list.trim_start().starts_with(['"', '\'']);
    let rows: Vec<Vec<&str>> = if list.contains(';') {
        list.split(';').filter(|row| !row.trim().is_empty()).map(list_items).collect()
    } else if is_quoted && items.iter().all(|item| item.len() > 2 && !item.contains(' ')) {
        items.into_iter().map(characters).collect()
    } else {
        vec![items]
    };
    let is_row = |cells: &Vec<&str>| {
        let sound = cells.iter().filter(|cell| Symbol::of(cell).is_cell()).count();
        (3..=LONGEST_ROW + 1).contains(&cells.len()) && sound * 2 > cells.len()
    };
    if !rows.iter().all(is_row) {
        return Vec::new();
    }
    rows.into_iter().map(|cells| Row::new(number, cells, false)).collect()
}

/// Whether the rows are a grid or a good part of one, with the values of its size.
fn is_grid(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(Row::cells).map(|cell| Symbol::of(cell));
    let fits = |size: usize| {
        let whole = rows.iter().filter(|row| row.cells().len() == size).count();
        let is_part = whole >= 2 && size > 4 && !rows.iter().any(|row| has_repeat(row.cells()));
        (rows.len().abs_diff(size) <= 1 || is_part)
            && whole * 2 >= rows.len()
            && (size > 9 || cells().filter(|cell| cell.value() as usize > size).count() <= 1)
            && (cells().any(Symbol::is_blank) || (whole == size && size > 4))
    };
    Shape::ALL.iter().any(|shape| fits(shape.size()))
}
