//! The `sudoku-solver` program.

fn main() {}
