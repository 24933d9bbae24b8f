//! The members, lists, cells and digits that a save is made of.

use rules::{Cell, Digit, Size};
use serde_json::Value;

use crate::error::Result;
use crate::json::misfit;

pub(crate) fn member<'a, T>(
    object: &'a Value,
    key: &str,
    read: impl FnOnce(&'a Value) -> Result<T>,
) -> Result<T> {
    read(&object[key]).map_err(|error| error.within(format_args!("'{key}'")))
}

pub(super) fn items(value: &Value) -> Result<&Vec<Value>> {
    value.as_array().ok_or_else(|| misfit(value, "a list"))
}

pub(super) fn string(value: &Value) -> Result<&str> {
    value.as_str().ok_or_else(|| misfit(value, "a text"))
}

pub(super) fn write_cells(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
}

pub(super) fn read_cells(value: &Value) -> Result<Vec<Cell>> {
    let words = string(value)?.split_whitespace();
    words.map(|word| parse_cell(word).ok_or_else(|| misfit(&word.into(), "a cell"))).collect()
}

pub(super) fn read_parts(value: &Value) -> Result<Vec<Vec<Cell>>> {
    items(value)?.iter().map(read_cells).collect()
}

pub(super) fn parse_cell(word: &str) -> Option<Cell> {
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < 16);
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Some(Cell::new(index(row)?, index(column)?))
}

pub(super) fn parse_digits(symbols: &str, size: Size) -> Option<Vec<Digit>> {
    let digit = |symbol| Digit::from_symbol(symbol).filter(|&own| size.digits().contains(own));
    symbols.chars().map(digit).collect()
}
