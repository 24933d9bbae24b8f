//! The exceptions, which `errors.py` defines.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyTimeoutError, PyValueError};
use pyo3::{PyErr, PyResult, import_exception};
use toolbox::NoAnswer;

import_exception!(sudoku_toolbox.errors, SudokuError);
import_exception!(sudoku_toolbox.errors, PuzzleError);
import_exception!(sudoku_toolbox.errors, NoSolutionError);
import_exception!(sudoku_toolbox.errors, MultipleSolutionsError);
import_exception!(sudoku_toolbox.errors, MistakeError);

/// The input is no puzzle, or none that the question can take.
pub fn bad_puzzle(fault: impl Display) -> PyErr {
    PuzzleError::new_err(fault.to_string())
}

/// An argument has a value that means nothing.
pub fn bad_argument(name: &str, fault: impl Display) -> PyErr {
    PyValueError::new_err(format!("{name}: {fault}"))
}

/// Reads an argument that the command line takes in the same words.
pub fn parsed<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|fault| bad_argument(name, fault))
}

/// `place` says where to look, if that is known.
pub fn no_answer(reason: NoAnswer, place: Option<String>) -> PyErr {
    let message = place.map_or_else(|| reason.to_string(), |place| format!("{reason}: {place}"));
    match reason {
        NoAnswer::NoSolution => NoSolutionError::new_err(message),
        NoAnswer::Multiple => MultipleSolutionsError::new_err(message),
        NoAnswer::TimedOut => PyTimeoutError::new_err(message),
        _ => SudokuError::new_err(message),
    }
}
