//! The toolbox as a front end uses it. Each question has a module.

mod attempts;
mod equivalent;
mod generate;
mod practice;
mod rate;
mod repairs;
mod solutions;
mod steps;
mod variant_steps;
mod variants;
mod verify;

use toolbox::{Advice, NoAnswer, Puzzle};

const EASY: &str =
    ".........3.7....6......41.85.3....2...261.43....8....6...2....76....3.....1.4..5.";

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

#[track_caller]
fn way<T: std::fmt::Debug>(answer: Result<Advice<T>, NoAnswer>) -> T {
    match answer {
        Ok(Advice::Proceed(way)) => way,
        other => panic!("{other:?}"),
    }
}
