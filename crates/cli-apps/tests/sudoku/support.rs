//! Running the program, and puzzles to give it.

use std::path::{Path, PathBuf};
use std::process::Command;

use reference_solver::Random;
use test_helper::{Ending, Limits};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku");

pub const PUZZLE: &str =
    ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.";
pub const SOLUTION: &str =
    "137596824682431759495287613859724361761359482243168975974612538318975246526843197";
pub const EMPTY: &str =
    ".................................................................................";

/// What a run printed, and its exit code.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args);
    command
}

pub fn sudoku(args: &[&str], stdin: &str) -> Run {
    finish(&mut command(args), stdin)
}

pub fn finish(command: &mut Command, stdin: &str) -> Run {
    let outcome = test_helper::run(command, stdin.as_bytes(), Limits::default()).unwrap();
    let Ending::Exit(code) = outcome.ending else { panic!("{command:?}: {}", outcome.ending) };
    let [stdout, stderr] = [outcome.stdout, outcome.stderr].map(|b| String::from_utf8(b).unwrap());
    Run { code, stdout, stderr }
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/puzzles").join(name)
}

pub fn sample_text(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

pub fn text_of(puzzles: &[Vec<u8>]) -> String {
    puzzles.iter().map(|puzzle| reference_solver::line(puzzle) + "\n").collect()
}

/// Mostly 9×9 puzzles, with no, one and many solutions.
pub fn assorted(count: usize) -> Vec<Vec<u8>> {
    let mut random = Random::new(11);
    let puzzle = |at: usize| {
        let size = if at % 97 == 96 { [4, 6, 8, 12][at / 97 % 4] } else { 9 };
        let clues = size * size * (45 + random.below(25)) / 100;
        let mut puzzle = random.puzzle(size, clues);
        if random.below(8) == 0 {
            puzzle[random.below(size * size)] = 1 + random.below(size) as u8;
        }
        puzzle
    };
    (0..count).map(puzzle).collect()
}
