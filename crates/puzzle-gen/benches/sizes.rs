//! Times the solver on large grids.

fn main() {}
