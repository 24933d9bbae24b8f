//! Solves a file of canonical lines with one call for each puzzle, and prints what `sudoku solve`
//! would. Given to `cargo xtask bench` as a peer, it measures the speed of a lone call.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use solver::{Solver, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: one_by_one FILE")?;
    let (mut solver, mut out) = (Solver::new(), BufWriter::new(io::stdout().lock()));
    for line in BufReader::new(File::open(path)?).lines() {
        let answer = solver.solve(&line?.parse()?);
        match answer.solution {
            Some(solution) if answer.verdict == Verdict::Multiple => {
                writeln!(out, "{solution}\tmultiple")?
            }
            Some(solution) => writeln!(out, "{solution}")?,
            None => writeln!(out, "none")?,
        }
    }
    Ok(out.flush()?)
}
