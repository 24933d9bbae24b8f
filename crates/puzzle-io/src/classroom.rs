//! The files of the classroom programs.

use std::io::Read;

use grid::Puzzle;

use crate::{Error, Reader, Record};

/// The classroom program that a file is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Exercise {
    /// The game, whose files start with the number of cells.
    Game,
    /// The solver, whose files start with the numbers of rows and columns.
    Solver,
}

/// Reads the first puzzle for a classroom program. A file that starts like either classroom file
/// gets the classroom checks, and any other format is read as usual.
pub fn read_classroom(mut source: impl Read, _exercise: Exercise) -> Result<Record, Error> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let header = text.lines().next().map_or(0, |line| line.split_whitespace().count());
    let cells: Result<Vec<u8>, _> = text.split_whitespace().skip(header).map(str::parse).collect();
    match cells.map(Puzzle::from_values) {
        Ok(Ok(puzzle)) => Ok(Record::new(1, puzzle)),
        _ => Reader::new(&bytes[..]).next().expect("a reader gives a puzzle or an error"),
    }
}
