//! `generate`.

use std::num::NonZeroU32;

use numpy::PyArray1;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use toolbox::options::{self, InvalidOption};
use toolbox::{Made, MakeError, Order, Toolbox};
use variant_io::VariantRecord;

use super::store::{Store, Stored};
use crate::batch::{Limits, thread_count};
use crate::errors::{bad_argument, parsed};
use crate::interrupt::detached;

/// The options of `sudoku generate`, in the words of its flags.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    size: Option<String>,
    variant: Option<String>,
    level: Option<String>,
    rating: Option<String>,
    technique: Option<String>,
    techniques: Option<String>,
    clues: Option<String>,
    pattern: Option<String>,
    symmetry: Option<String>,
    minimal: bool,
    effort: NonZeroU32,
}

impl Options {
    fn order(&self) -> PyResult<Order> {
        fn read<T>(
            name: &str,
            text: &Option<String>,
            parse: impl Fn(&str) -> Result<T, InvalidOption>,
        ) -> PyResult<Option<T>> {
            text.as_deref().map(parse).transpose().map_err(|fault| bad_argument(name, fault))
        }
        let mut order = Order::default();
        order.size = read("size", &self.size, options::size)?;
        order.levels = read("level", &self.level, options::levels)?.unwrap_or_default();
        order.ratings = read("rating", &self.rating, options::ratings)?;
        order.clues = read("clues", &self.clues, options::clues)?;
        let mask = |text: &str| options::pattern("as text", Ok(text.as_bytes()));
        order.pattern = read("pattern", &self.pattern, mask)?;
        order.variant = self.variant.as_deref().map(|it| parsed("variant", it)).transpose()?;
        order.technique =
            self.technique.as_deref().map(|it| parsed("technique", it)).transpose()?;
        order.repertoire =
            self.techniques.as_deref().map(|it| parsed("techniques", it)).transpose()?;
        order.symmetry = self.symmetry.as_deref().map(|it| parsed("symmetry", it)).transpose()?;
        (order.minimal, order.effort) = (self.minimal, Some(self.effort));
        Ok(order)
    }
}

type Generated<'py> = (Stored<'py>, usize, Bound<'py, PyArray1<u8>>, Option<String>);

/// The puzzles, their size, the values of their solutions, and why there are fewer than `count`.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    count: usize,
    options: Options,
    seed: u64,
    limits: Limits,
) -> PyResult<Generated<'_>> {
    let (order, Limits(threads, timeout)) = (options.order()?, limits);
    let (mut store, mut solutions) = (Store::default(), Vec::new());
    let mut keep = |made| match made {
        Made::Classic(new) => {
            store.push(new.puzzle.values().iter().copied());
            solutions.extend(new.solution.values());
        }
        Made::Variant(new) => {
            // With these words a link shows the rules that have no drawing.
            let mut record = VariantRecord::from(new.puzzle);
            record.rules.extend(order.variant.map(|kinds| kinds.rules_of(&record.variant)));
            store.push_core((&record).into());
            solutions.extend(new.solution.values());
        }
    };
    let ending = detached(py, timeout, |stop, _| {
        let mut toolbox = Toolbox::new();
        toolbox.set_stop(stop);
        toolbox.set_threads(thread_count(threads));
        let puzzles = toolbox.make(&order, seed);
        puzzles.map(|puzzles| puzzles.take(count).try_for_each(|made| made.map(&mut keep)))
    })?;
    let shortfall = ending.map_err(|refusal| PyValueError::new_err(refusal.to_string()))?.err();
    let shortfall = shortfall.map(|error| match error {
        MakeError::OverBudget(_) => format!("{error}; raise effort to search longer"),
        _ => error.to_string(),
    });
    Ok((store.finish(py), order.rows(), PyArray1::from_vec(py, solutions), shortfall))
}
