//! Solves a file of canonical lines with one call for each puzzle, and prints what `sudoku solve`
//! would. Given to `cargo xtask bench` as a peer, it measures the speed of a lone call.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use solver::{Solver, Verdict};

const BUFFER: usize = 1 << 17;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: one_by_one FILE")?;
    let (mut solver, mut out) =
        (Solver::new(), BufWriter::with_capacity(BUFFER, io::stdout().lock()));
    let (mut file, mut line) = (BufReader::with_capacity(BUFFER, File::open(path)?), String::new());
    while file.read_line(&mut line)? != 0 {
        let answer = solver.solve(&line.trim_end().parse()?);
        line.clear();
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
