//! The questions about one puzzle. Each takes the classic path or that of variants.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use pyo3::prelude::*;
use sudoku_game::AnyPuzzle::{self, Classic, Variant};
use toolbox::{Cell, Detail, Finding, Goal, MinlexBy, NoAnswer, Rated, Scale, Toolbox};

use crate::errors::{bad_argument, bad_puzzle, parsed};
use crate::puzzle::Core;

pub const NOT_FOR_VARIANTS: &str =
    "it is a variant, and to move its cells or relabel its digits would break its rules";

pub fn goal(unique: bool) -> Goal {
    if unique { Goal::Unique } else { Goal::Any }
}

pub fn minlex_by(by: &str) -> PyResult<MinlexBy> {
    match by {
        "puzzle" => Ok(MinlexBy::Puzzle),
        "pattern" => Ok(MinlexBy::Pattern),
        "solution" => Ok(MinlexBy::Solution),
        _ => Err(bad_argument("by", format!("give puzzle, pattern or solution, not {by:?}"))),
    }
}

/// The values of a solution, and whether it is the only one.
pub fn solution_of(
    toolbox: &mut Toolbox,
    puzzle: &AnyPuzzle,
    goal: Goal,
) -> Result<(Vec<u8>, Option<bool>), NoAnswer> {
    match puzzle {
        Classic(puzzle) => {
            let solved = toolbox.solve_batch([puzzle], goal).swap_remove(0)?;
            Ok((solved.solution.values().into(), solved.is_unique))
        }
        Variant(variant) => {
            let solved = toolbox.solve_variant(variant, goal)?;
            Ok((solved.solution.values(), solved.is_unique))
        }
    }
}

#[pyfunction]
pub fn solve(py: Python<'_>, core: &Core, unique: bool, timeout: Option<f64>) -> PyResult<Core> {
    let solve = |toolbox: &mut _| match solution_of(toolbox, &core.setting, goal(unique))? {
        (_, Some(false)) => Err(NoAnswer::Multiple),
        (solution, _) => Ok(solution),
    };
    core.with_givens(&core.ask(py, timeout, solve)?)
}

#[pyfunction]
pub fn count(
    py: Python<'_>,
    core: &Core,
    limit: Option<NonZeroU64>,
    timeout: Option<f64>,
) -> PyResult<u64> {
    let counted = core.ask(py, timeout, |toolbox| match &core.setting {
        Classic(puzzle) => toolbox.count(puzzle, limit),
        Variant(variant) => toolbox.count_variant(variant, limit),
    });
    Ok(counted?.count)
}

/// The values of the solutions from place `start` to before `end`, one after another.
#[pyfunction]
pub fn solutions(
    py: Python<'_>,
    core: &Core,
    start: usize,
    end: usize,
    timeout: Option<f64>,
) -> PyResult<Vec<u8>> {
    core.ask(py, timeout, |toolbox| {
        let (mut values, mut seen) = (Vec::new(), 0);
        let ending = match &core.setting {
            Classic(puzzle) => toolbox.solutions(puzzle).and_then(|all| {
                all.take(end).enumerate().try_for_each(|(at, solution)| {
                    solution.map(|it| values.extend(it.values().iter().filter(|_| at >= start)))
                })
            }),
            Variant(variant) => toolbox.visit_solutions(variant, |solved| {
                if seen >= start {
                    values.extend(solved.solution.values());
                }
                seen += 1;
                if seen < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            }),
        };
        match ending {
            Ok(()) | Err(NoAnswer::NoSolution) => Ok(values),
            Err(stopped) => Err(stopped),
        }
    })
}

type Checked = (&'static str, bool, Vec<(usize, usize)>, String);

/// The verdict, whether it is minimal, the cells to look at, and what to say about them.
#[pyfunction]
pub fn check(py: Python<'_>, core: &Core, timeout: Option<f64>) -> PyResult<Checked> {
    let (finding, cells, text) = core.ask(py, timeout, |toolbox| match &core.setting {
        Classic(puzzle) => {
            let checked = toolbox.check(puzzle)?;
            toolbox.diagnose(&checked).map(|found| (checked.finding(), found.cells, found.text))
        }
        Variant(variant) => {
            toolbox.check_variant(variant, Detail::Full).map(|it| (it.finding, it.cells, it.text))
        }
    })?;
    let is_minimal = finding == Finding::Minimal;
    let verdict = if is_minimal { Finding::Unique } else { finding };
    let place = |cell: Cell| (cell.row(), cell.column());
    Ok((verdict.name(), is_minimal, cells.into_iter().map(place).collect(), text))
}

/// The rating in tenths, the level, the hardest technique, and whether the scale is that of variants.
#[pyfunction]
pub fn rate(
    py: Python<'_>,
    core: &Core,
    timeout: Option<f64>,
) -> PyResult<(u8, &'static str, Option<&'static str>, bool)> {
    let Rated { rating, level, technique, scale, .. } =
        core.ask(py, timeout, |toolbox| match &core.setting {
            Classic(puzzle) => toolbox.rate(puzzle),
            Variant(variant) => toolbox.rate_variant(variant),
        })?;
    Ok((rating.tenths(), level.name(), technique.map(|it| it.name()), scale == Scale::Variant))
}

/// The true candidates of each cell, in which bit 0 is the digit 1.
#[pyfunction]
pub fn candidates(py: Python<'_>, core: &Core, timeout: Option<f64>) -> PyResult<Vec<u32>> {
    let sets = core.ask(py, timeout, |toolbox| match &core.setting {
        Classic(puzzle) => Ok(toolbox.candidates(puzzle)?.candidates.cells().to_vec()),
        Variant(variant) => Ok(toolbox.variant_candidates(variant)?.candidates),
    })?;
    Ok(sets.iter().map(|digits| digits.bits()).collect())
}

#[pyfunction]
pub fn canonical(py: Python<'_>, core: &Core, by: &str, timeout: Option<f64>) -> PyResult<Core> {
    let (by, Classic(puzzle)) = (minlex_by(by)?, &core.setting) else {
        return Err(bad_puzzle(NOT_FOR_VARIANTS));
    };
    Ok(core.ask(py, timeout, |toolbox| toolbox.canonical(puzzle, by))?.puzzle.into())
}

#[pyfunction]
pub fn minimise(
    py: Python<'_>,
    core: &Core,
    symmetry: &str,
    seed: u64,
    timeout: Option<f64>,
) -> PyResult<Core> {
    let symmetry = parsed("symmetry", symmetry)?;
    core.ask(py, timeout, |toolbox| match &core.setting {
        Classic(puzzle) => Ok(toolbox.minimise(puzzle, symmetry, seed)?.puzzle.into()),
        Variant(variant) => Ok(toolbox.minimise_variant(variant, symmetry, seed)?.variant.into()),
    })
}
