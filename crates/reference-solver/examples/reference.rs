//! Solves a file of puzzle lines as `sudoku solve` does, so that the benchmark can time it.

use std::error::Error;
use std::io::{BufWriter, Write};

use reference_solver::{line, parse, solutions};

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("usage: reference FILE")?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for puzzle in std::fs::read_to_string(file)?.lines() {
        match &solutions(&parse(puzzle), 2)[..] {
            [] => writeln!(out, "none")?,
            [only] => writeln!(out, "{}", line(only))?,
            [first, ..] => writeln!(out, "{}\tmultiple", line(first))?,
        }
    }
    Ok(out.flush()?)
}
