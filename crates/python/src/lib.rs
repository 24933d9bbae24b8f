//! `sudoku_toolbox._native`: the calls into `toolbox` that the Python package is built on.
//!
//! The package, in `python/sudoku_toolbox/`, has the public names, their documentation and the
//! conversions from NumPy, pandas and Polars. `_native.pyi` there describes this module.

mod batch;
mod collection;
mod drawing;
mod errors;
mod interrupt;
mod puzzle;
mod questions;
mod steps;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::{
        canonical_many, lines, rate_many, shuffle_many, solve_many, verify_many, words,
    };
    #[pymodule_export]
    use crate::collection::{generate::generate, read::read};
    #[pymodule_export]
    use crate::drawing::{draw, statements};
    #[pymodule_export]
    use crate::puzzle::Core;
    #[pymodule_export]
    use crate::questions::{candidates, canonical, check, count, minimise, rate, solutions, solve};
    #[pymodule_export]
    use crate::steps::{explain, hint};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
