//! Where puzzles come from.

use std::ffi::OsString;
use std::{fs, io};

use anyhow::{Context, ensure};
use grid::{Puzzle, Shape};

use crate::messages::{Messages, Place, Problem};

/// The value of `--from`.
pub type FromFormat = String;

/// `INPUT...`, `--from` and `--size`.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct InputArgs {
    /// Files, `-` for stdin, or a puzzle itself [default: stdin]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// The format of the input, where its content leaves doubt
    #[arg(long, value_name = "FORMAT", help_heading = "Input")]
    pub from: Option<FromFormat>,

    /// The size of the grids, where the content leaves doubt
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = "Input")]
    pub size: Option<Shape>,
}

/// A puzzle and where it was read.
pub struct Item {
    pub place: Place,
    pub puzzle: Puzzle,
}

impl InputArgs {
    /// Every readable puzzle, of which there is at least one. The others are reported.
    pub fn read_all(&self, messages: &mut Messages) -> anyhow::Result<Vec<Item>> {
        let mut items = Vec::new();
        for input in &self.inputs {
            let name = input.to_string_lossy();
            let text = if name == "-" {
                io::read_to_string(io::stdin())
            } else {
                fs::read_to_string(input)
            };
            for (line, text) in (1..).zip(text.context(name.to_string())?.lines()) {
                let place = Place { source: name.as_ref().into(), line };
                match text.parse() {
                    Ok(puzzle) => items.push(Item { place, puzzle }),
                    Err(error) => messages.report(Problem::Unreadable, &place, error),
                }
            }
        }
        ensure!(!items.is_empty(), "the input holds no puzzle");
        Ok(items)
    }
}

/// The value of `--size`.
pub fn parse_size(text: &str) -> Result<Shape, &'static str> {
    text.parse().ok().and_then(Shape::from_size).ok_or("the sizes are 4, 6, 8, 9, 12, 16 and 25")
}
