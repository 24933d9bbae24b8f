//! Asks the fast solver about a puzzle before a player or a slow search starts on it.

use std::path::Path;
use std::time::Duration;

use grid::Puzzle;
use solver::{Solver, Verdict};

use crate::exit::tell;

/// The exit code for a puzzle with no solution.
pub const NO_SOLUTION: u8 = 1;

/// Only the hardest 25×25 puzzles take this long. The program then goes on without an answer.
const PATIENCE: Duration = Duration::from_secs(20);

/// How many solutions the puzzle has, as far as that can be learnt soon.
pub fn verdict(puzzle: &Puzzle) -> Verdict {
    let mut solver = Solver::new();
    solver.set_timeout(Some(PATIENCE));
    solver.solve(puzzle).verdict
}

/// Names the givens that clash on stderr, and returns whether there are any.
pub fn tell_clashes(file: &Path, puzzle: &Puzzle) -> bool {
    const NAMED: usize = 5;
    // The classroom programs write 10 where `sudoku` writes A.
    let describe = |grid::Clash { first, second, digit, house, .. }| {
        format!("{first} and {second} both hold {} in {house}", digit.get())
    };
    let mut clashes = puzzle.clashes();
    let mut named: Vec<String> = clashes.by_ref().take(NAMED).map(describe).collect();
    match clashes.count() {
        0 if named.is_empty() => return false,
        0 => {}
        more => named.push(format!("and {more} more")),
    }
    let (file, named) = (file.display(), named.join("; "));
    tell(format_args!("{file}: the givens clash, so the puzzle has no solution: {named}"));
    true
}
