//! The classroom Sudoku, and a game as data.

pub mod classroom;
