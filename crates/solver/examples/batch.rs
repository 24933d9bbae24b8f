//! Solves a file of 81-character lines at full speed, and prints the solutions.
//!
//! `cargo run --release -p solver --example batch -- fixtures/puzzles/easy.txt`

use std::error::Error;
use std::io::Write;

use solver::{Goal, Solver, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: batch FILE")?;
    let mut text = std::fs::read(path)?;

    let (lines, rest) = text.as_chunks_mut::<82>();
    if !rest.is_empty() || lines.iter().any(|line| line[81] != b'\n') {
        return Err(
            "each line must be 81 cells and a line feed; the puzzle-io crate reads other forms"
                .into(),
        );
    }
    let verdicts = Solver::new().solve_lines(lines, Goal::Unique);

    std::io::stdout().write_all(&text)?;
    let unique = verdicts.iter().filter(|&&verdict| verdict == Verdict::Unique).count();
    eprintln!("{unique} of {} puzzles have exactly one solution", verdicts.len());
    Ok(())
}
