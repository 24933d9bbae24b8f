//! The `board-dice` program.

fn main() {}
