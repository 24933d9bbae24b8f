//! A 9×9 search that runs many search nodes at once in the lanes of SIMD vectors.

mod engine;
mod outcome;

pub use engine::{Engine, EngineError};
pub use outcome::{Count, Goal, Verdict};
