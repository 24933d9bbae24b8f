//! Hints and explanations, as JSON.

use pyo3::prelude::*;
use serde::Serialize;
use toolbox::{Advice, AnyPosition, AnyStep, Depth, PlayerGrid};

use crate::drawing::Figure;
use crate::errors::{MistakeError, bad_puzzle, parsed};
use crate::puzzle::Core;

/// The next step, or none if the puzzle is solved.
#[pyfunction]
pub fn hint(
    py: Python<'_>,
    core: &Core,
    entries: Option<&Core>,
    techniques: &str,
    timeout: Option<f64>,
) -> PyResult<Option<(String, String)>> {
    let (grid, repertoire) = (player_grid(core, entries)?, parsed("techniques", techniques)?);
    let hint = way_on(core.ask(py, timeout, |toolbox| toolbox.hint(&grid, repertoire))?)?;
    Ok(hint.map(|hint| with_figure(&hint.position, &hint.step)))
}

/// Every step to the solution.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    core: &Core,
    entries: Option<&Core>,
    techniques: &str,
    timeout: Option<f64>,
) -> PyResult<Vec<(String, String)>> {
    let (grid, repertoire) = (player_grid(core, entries)?, parsed("techniques", techniques)?);
    let advice = core.ask(py, timeout, |toolbox| toolbox.explain(&grid, repertoire))?;
    let Some(explanation) = way_on(advice)? else { return Ok(Vec::new()) };
    let mut position = explanation.start().clone();
    let take = |step| {
        let written = with_figure(&position, step);
        position.apply(step);
        written
    };
    Ok(py.detach(|| explanation.steps().iter().map(take).collect()))
}

fn player_grid(core: &Core, entries: Option<&Core>) -> PyResult<PlayerGrid> {
    let Some(entries) = entries else { return Ok(core.player_grid(None)) };
    let (ours, theirs, digits) = (core.size(), entries.size(), entries.values());
    if ours != theirs {
        let fault = format!("the puzzle is {ours}×{ours}, but the entries are {theirs}×{theirs}");
        return Err(bad_puzzle(fault));
    }
    // The toolbox passes over an entry in a given's cell, as no game allows one.
    let givens = core.values();
    let mut cells = core.cells().zip(givens.iter().zip(&*digits));
    match cells.find(|&(_, (&given, &entry))| given != 0 && entry != 0 && given != entry) {
        Some((cell, (given, entry))) => {
            Err(MistakeError::new_err(format!("{cell} is given as {given}, not {entry}.")))
        }
        None => Ok(core.player_grid(Some(&digits))),
    }
}

fn way_on<T>(advice: Advice<T>) -> PyResult<Option<T>> {
    match advice {
        Advice::Proceed(way) => Ok(Some(way)),
        Advice::Solved => Ok(None),
        Advice::Mistake(mistake) => Err(MistakeError::new_err(mistake.describe(Depth::Whole))),
    }
}

fn with_figure(position: &AnyPosition, step: &AnyStep) -> (String, String) {
    (json(step), json(&Figure::of(position, step)))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has no map")
}
