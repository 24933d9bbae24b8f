//! A 9×9 search that runs many search nodes at once, one in each lane of a SIMD vector.
//! A lane is one bit wide in a large batch, and sixteen otherwise.
//!
//! The nodes may belong to one puzzle or to many, so a batch of puzzles keeps every lane busy. Most
//! programs want the `solver` crate instead: it adds the other sizes and time limits, and finishes
//! the rare puzzle that this search leaves unfinished.
//!
//! ```
//! use lane_search::{Engine, Goal, Searcher, Verdict};
//!
//! let mut lines = [*b".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19."];
//! let verdicts = Searcher::new(Engine::best())?.solve(&mut lines, Goal::Unique);
//! assert_eq!(verdicts, [Verdict::Unique]);
//! assert!(lines[0].starts_with(b"137596824"));
//! # Ok::<(), lane_search::EngineError>(())
//! ```

mod backend;
mod ban;
mod block;
mod branch;
mod deferred;
mod depth_first;
mod engine;
mod job;
mod ledger;
mod logic;
mod lone;
mod outcome;
mod output;
mod pace;
mod pile;
mod runner;
mod search;
mod searcher;
mod sliced;
mod smallest;
mod sweep;
#[cfg(test)]
mod tests;
mod text;
mod vector;

pub use ban::{Ban, Candidates};
pub use engine::{Engine, EngineError};
pub use outcome::{Count, Goal, Verdict};
pub use searcher::Searcher;
