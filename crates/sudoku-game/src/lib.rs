//! The classroom Sudoku, and a game as data.

pub mod classroom;
#[allow(dead_code)]
mod rules;

pub use rules::ALLOWED_MISTAKES;
