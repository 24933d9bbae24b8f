//! `solve_many`, whose classic 9×9 puzzles are solved in the array that is handed back.

use fearless_simd::{Level, dispatch};
use pyo3::prelude::*;
use toolbox::{Goal, Toolbox};

use super::blocks::{Answers, Block, Limits, Verdict, answer_rows};
use super::rows::{Batch, Rows};
use crate::questions::{goal, solution_of};

/// Holds the place of a row that is no classic 9×9 puzzle. The search sees at once that it clashes.
const UNSOLVABLE: [u8; 81] = [b'1'; 81];

/// An answer is the values of a solution.
#[pyfunction]
pub fn solve_many<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    unique: bool,
    limits: Limits,
) -> PyResult<Answers<'py>> {
    let (rows, goal) = (batch.rows()?, goal(unique));
    let least = if rows.are_classic() { 256 } else { 1 };
    answer_rows(py, [rows.count, rows.width], least..=2048, limits, |toolbox, block| {
        let others = match rows.width {
            81 => solve_classic(toolbox, &rows, block, goal),
            _ => block.rows.clone().collect(),
        };
        for row in others {
            match rows.puzzle(row).map(|puzzle| solution_of(toolbox, &puzzle, goal)) {
                Ok(Ok((solution, is_unique))) => {
                    block.write(row, &solution);
                    block.judge(row, is_unique.map_or(Verdict::Solved, one_or_more));
                }
                Ok(Err(reason)) => block.judge(row, reason),
                Err(fault) => block.refuse(row, fault),
            }
        }
    })
}

fn one_or_more(is_unique: bool) -> Verdict {
    if is_unique { Verdict::Unique } else { Verdict::Multiple }
}

/// Gives the rows that it leaves: those that are something else.
fn solve_classic(toolbox: &mut Toolbox, rows: &Rows, block: &mut Block, goal: Goal) -> Vec<usize> {
    let (lines, mut others) = (block.bytes.as_chunks_mut().0, Vec::new());
    rows.copy_classic(block.rows.clone(), lines);
    if add(lines.as_flattened_mut(), b'0') > 9 {
        let is_other = |line: &[u8; 81]| !line.iter().all(u8::is_ascii_digit);
        for (row, line) in block.rows.clone().zip(&mut *lines).filter(|it| is_other(it.1)) {
            *line = UNSOLVABLE;
            others.push(row);
        }
    }
    let found = toolbox.solve_lines(lines, goal);
    add(lines.as_flattened_mut(), b'0'.wrapping_neg());

    for ((found, line), number) in found.into_iter().zip(lines).zip(&mut *block.verdicts) {
        let verdict = match found {
            toolbox::Verdict::Unique => Verdict::Unique,
            toolbox::Verdict::Multiple => Verdict::Multiple,
            toolbox::Verdict::Solvable => Verdict::Solved,
            toolbox::Verdict::NoSolution => Verdict::NoSolution,
            _ => Verdict::TimedOut,
        };
        if matches!(verdict, Verdict::NoSolution | Verdict::TimedOut) {
            *line = [0; 81];
        }
        *number = verdict as u8;
    }
    others
}

/// Adds to each byte, and gives the greatest of those that were there.
fn add(bytes: &mut [u8], term: u8) -> u8 {
    dispatch!(Level::new(), _ => {
        let mut most = 0;
        for byte in bytes {
            (most, *byte) = (most.max(*byte), byte.wrapping_add(term));
        }
        most
    })
}
