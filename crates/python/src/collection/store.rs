//! Many puzzles, with no Python object for one that is just its givens.

use std::collections::BTreeMap;

use numpy::PyArray1;
use pyo3::prelude::*;

use crate::puzzle::Core;

#[derive(Default)]
pub struct Store {
    /// The givens of each puzzle, one after another.
    values: Vec<u8>,
    /// Where in them each puzzle ends.
    ends: Vec<i64>,
    /// The puzzles that have more than givens, by their places.
    cores: BTreeMap<usize, Core>,
}

/// The fields of a [`Store`], for Python.
pub type Stored<'py> = (Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<i64>>, BTreeMap<usize, Core>);

impl Store {
    pub fn push(&mut self, givens: impl IntoIterator<Item = u8>) {
        self.values.extend(givens);
        self.ends.push(self.values.len() as i64);
    }

    pub fn push_core(&mut self, core: Core) {
        self.push(core.values().iter().copied());
        self.cores.insert(self.ends.len() - 1, core);
    }

    pub fn finish(self, py: Python<'_>) -> Stored<'_> {
        (PyArray1::from_vec(py, self.values), PyArray1::from_vec(py, self.ends), self.cores)
    }
}
