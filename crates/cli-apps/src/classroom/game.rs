//! The `sudoku-game` program.

fn main() {}
