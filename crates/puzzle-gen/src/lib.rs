//! Makes new puzzles.

mod canonical;

pub use canonical::canonical_form;
