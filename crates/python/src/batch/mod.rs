//! The questions about many puzzles. Each gives some bytes for each row, which Python decodes.

mod blocks;
mod numbers;
mod rows;
mod solve;

use std::ops::RangeInclusive;

use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use sudoku_game::AnyPuzzle::{Classic, Variant};
use toolbox::{AnyTechnique, Level, NoAnswer, Puzzle, Rated, Verified};

use self::blocks::{Answers, Block, Verdict, answer_rows};
pub use self::blocks::{Limits, thread_count};
use self::rows::{Batch, Rows};
pub use self::solve::solve_many;
use crate::questions::{NOT_FOR_VARIANTS, minlex_by};

type Names = Vec<&'static str>;

/// The names of the verdicts, the levels and the techniques, by their numbers. A row that has no
/// level or technique has 0.
#[pyfunction]
pub fn words() -> (Names, Names, Names) {
    let levels = [""].into_iter().chain(Level::ALL.iter().map(|it| it.name()));
    let techniques = [""].into_iter().chain(techniques().map(|it| it.name()));
    (Verdict::NAMES.into(), levels.collect(), techniques.collect())
}

fn techniques() -> impl Iterator<Item = AnyTechnique> {
    let classic = toolbox::Technique::ALL.iter().copied().map(AnyTechnique::Classic);
    classic.chain(AnyTechnique::ALL.iter().copied())
}

/// The number of an item in its list of [`words`].
fn number<T: PartialEq>(item: Option<T>, mut all: impl Iterator<Item = T>) -> u8 {
    let at = item.and_then(|item| all.position(|it| it == item));
    at.map_or(0, |at| u8::try_from(at + 1).expect("there are few"))
}

/// The first 81 values of each row, as the line of a 9×9 puzzle.
#[pyfunction]
pub fn lines<'py>(py: Python<'py>, rows: PyReadonlyArray2<u8>) -> PyResult<Bound<'py, PyList>> {
    let line = |row: &[u8]| {
        let mut symbols = [0; 81];
        for (symbol, &value) in symbols.iter_mut().zip(row) {
            *symbol = if value == 0 { b'.' } else { b'0' + value };
        }
        PyString::new(py, str::from_utf8(&symbols).expect("values are small"))
    };
    PyList::new(py, rows.as_slice()?.chunks(rows.shape()[1]).map(line))
}

/// An answer is the rating in tenths, and the numbers of the level and the technique.
#[pyfunction]
pub fn rate_many<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    limits: Limits,
) -> PyResult<Answers<'py>> {
    let rows = batch.rows()?;
    let write = |block: &mut Block, row, rated| match rated {
        Ok(Rated { rating, level, technique, .. }) => {
            let level = number(Some(level), Level::ALL.iter().copied());
            block.write(row, &[rating.tenths(), level, number(technique, techniques())]);
        }
        Err::<_, NoAnswer>(reason) => block.judge(row, reason),
    };
    // One puzzle may take a million times as long as its neighbours, so few wait behind it.
    answer_rows(py, [rows.count, 3], 1..=16, limits, |toolbox, block| {
        let mut classic = (Vec::new(), Vec::new());
        for row in block.rows.clone() {
            match rows.puzzle(row) {
                Ok(Classic(puzzle)) => classic.extend([(row, puzzle)]),
                Ok(Variant(variant)) => write(block, row, toolbox.rate_variant(&variant)),
                Err(fault) => block.refuse(row, fault),
            }
        }
        for (row, rated) in classic.0.into_iter().zip(toolbox.rate_batch(&classic.1)) {
            write(block, row, rated);
        }
    })
}

/// An answer is the values of the minlex form.
#[pyfunction]
pub fn canonical_many<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    by: &str,
    limits: Limits,
) -> PyResult<Answers<'py>> {
    let (rows, by) = (batch.rows()?, minlex_by(by)?);
    answer_rows(py, [rows.count, rows.width], block_size(&rows), limits, |toolbox, block| {
        for row in block.rows.clone() {
            let form = |puzzle| toolbox.canonical(&puzzle, by).map_err(|it| it.to_string());
            match classic(&rows, row).and_then(form) {
                Ok(form) => block.write(row, form.puzzle.values()),
                Err(fault) => block.refuse(row, fault),
            }
        }
    })
}

/// An answer is the values of the shuffled puzzle, and in its second half those of the solution.
#[pyfunction]
pub fn shuffle_many<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    solutions: Option<Batch<'py>>,
    seed: u64,
    limits: Limits,
) -> PyResult<Answers<'py>> {
    let (rows, solutions) = (batch.rows()?, solutions.as_ref().map(Batch::rows).transpose()?);
    let pair = |row| -> Result<_, String> {
        let puzzle = classic(&rows, row)?;
        let Some(solutions) = &solutions else { return Ok((puzzle.clone(), puzzle)) };
        let solution = classic(solutions, row).map_err(|it| format!("its solution: {it}"))?;
        same_size(puzzle.values().len(), "solution", solution.values().len())?;
        Ok((puzzle, solution))
    };
    answer_rows(py, [rows.count, 2 * rows.width], 256..=1024, limits, |toolbox, block| {
        for row in block.rows.clone() {
            match pair(row) {
                Ok((puzzle, solution)) => {
                    // The command goes by a puzzle's line, which counts from 1.
                    let moved = toolbox.shuffle_pair(&puzzle, &solution, seed, row as u64 + 1);
                    for (half, moved) in block.answer(row).chunks_mut(rows.width).zip(moved) {
                        let values = moved.puzzle.values();
                        half[..values.len()].copy_from_slice(values);
                    }
                }
                Err(fault) => block.refuse(row, fault),
            }
        }
    })
}

/// An answer has 1 for each wrong cell. A row with an error has only those.
#[pyfunction]
pub fn verify_many<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    answers: Batch<'py>,
    limits: Limits,
) -> PyResult<Answers<'py>> {
    let (rows, answers) = (batch.rows()?, answers.rows()?);
    let pair = |row| -> Result<_, String> {
        let puzzle = rows.puzzle(row)?;
        let answer = answers.values(row).map_err(|it| format!("its answer: {it}"))?;
        same_size(crate::puzzle::size_of(&puzzle).pow(2), "answer", answer.len())?;
        Ok((puzzle, answer))
    };
    let write =
        |block: &mut Block, row, size: usize, verified: Result<Verified, String>| match verified {
            Ok(Verified { wrong, .. }) => {
                wrong.iter().for_each(|it| block.answer(row)[it.row() * size + it.column()] = 1)
            }
            Err(fault) => {
                block.answer(row).fill(1);
                block.refuse(row, fault);
            }
        };
    answer_rows(py, [rows.count, rows.width], block_size(&rows), limits, |toolbox, block| {
        let mut classic = Vec::new();
        for row in block.rows.clone() {
            match pair(row) {
                Ok((Classic(puzzle), answer)) => classic.push((row, puzzle, answer)),
                Ok((Variant(variant), answer)) => {
                    let verified = toolbox.verify_variant(&variant, &answer);
                    write(block, row, variant.size().get(), verified.map_err(|it| it.to_string()));
                }
                Err(fault) => write(block, row, 0, Err(fault)),
            }
        }
        let pairs = Vec::from_iter(classic.iter().map(|(_, puzzle, answer)| (puzzle, &**answer)));
        for ((row, puzzle, _), verified) in classic.iter().zip(toolbox.verify_batch(&pairs)) {
            write(block, *row, puzzle.shape().size(), verified.map_err(|it| it.to_string()));
        }
    })
}

/// For questions that take some microseconds on a classic 9×9 puzzle, and any time on others.
fn block_size(rows: &Rows) -> RangeInclusive<usize> {
    if rows.are_classic() { 64..=1024 } else { 1..=64 }
}

fn classic(rows: &Rows, row: usize) -> Result<Puzzle, String> {
    match rows.puzzle(row)? {
        Classic(puzzle) => Ok(puzzle),
        Variant(_) => Err(NOT_FOR_VARIANTS.into()),
    }
}

fn same_size(cells: usize, other: &str, its_cells: usize) -> Result<(), String> {
    let fault = || format!("it has {cells} cells, but its {other} has {its_cells}");
    if cells == its_cells { Ok(()) } else { Err(fault()) }
}
