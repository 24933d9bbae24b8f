//! Prints the puzzles of standard input as canonical lines, and each fault with its line.

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for item in puzzle_io::Reader::new(io::stdin()) {
        match item {
            Ok(record) => println!("{}", record.puzzle),
            Err(error) => {
                eprintln!("line {}: {error}", error.line().unwrap_or(1));
                status = ExitCode::from(2);
            }
        }
    }
    status
}
