//! The values of cells, as Python gives them.

use std::fmt::Display;

use grid::{Cell, Shape};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use sudoku_game::AnyPuzzle;
use toolbox::Size;

use crate::errors::bad_puzzle;

/// The number of rows.
pub fn size_of(puzzle: &AnyPuzzle) -> usize {
    match puzzle {
        AnyPuzzle::Classic(puzzle) => puzzle.shape().size(),
        AnyPuzzle::Variant(variant) => variant.size().get(),
    }
}

/// The values of a text that is just 81 digits and dots, as nearly all are. It needs no reader.
pub fn plain_line(text: &[u8]) -> Option<[u8; 81]> {
    let line = <&[u8; 81]>::try_from(text.trim_ascii()).ok()?;
    // A fold has no early exit, so it compiles to vector code.
    let is_plain = line.iter().fold(true, |all, &it| all & (it.is_ascii_digit() | (it == b'.')));
    is_plain.then(|| line.map(|symbol| symbol.saturating_sub(b'0')))
}

/// Checks that there is a whole number for each cell of a grid, and that it fits.
pub fn values_of(cells: &[Bound<'_, PyAny>]) -> PyResult<Vec<u8>> {
    let (count, size) = (cells.len(), cells.len().isqrt());
    if size * size != count || (Shape::from_size(size).is_none() && Size::new(size).is_err()) {
        return Err(bad_puzzle(grid::PuzzleError::CellCount(count)));
    }
    let value = |(at, cell): (usize, &Bound<'_, PyAny>)| match byte(cell) {
        Some(value) if usize::from(value) <= size => Ok(value),
        _ => Err(bad_puzzle(misfit(at, size, format_args!("{:.40}", cell.repr()?.to_string())))),
    };
    cells.iter().enumerate().map(value).collect()
}

/// An integer or a whole float, but not a bool.
fn byte(cell: &Bound<'_, PyAny>) -> Option<u8> {
    let number: f64 = cell.extract().ok()?;
    let is_bool = !cell.is_exact_instance_of::<PyInt>() && cell.extract::<bool>().is_ok();
    Some(number as u8).filter(|&byte| f64::from(byte) == number && !is_bool)
}

/// What to say of the cell at some place, whose content is no value.
pub fn misfit(at: usize, size: usize, content: impl Display) -> String {
    let cell = Cell::new(at / size, at % size);
    format!("{cell} holds {content}, but a cell is an integer from 1 to {size}, or 0 if empty")
}
