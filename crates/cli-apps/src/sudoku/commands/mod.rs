//! The subcommands, one file each.

mod generate;
mod play;
mod print;

use crate::status::Status;

/// Solve, check, rate, explain, make, print and play Sudoku puzzles
#[derive(Debug, clap::Parser)]
#[command(name = "sudoku", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Generate(generate::Args),
    Print(print::Args),
    Play(play::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<Status> {
        match self.command {
            Command::Generate(args) => generate::run(args),
            Command::Print(args) => print::run(args),
            Command::Play(args) => play::run(args),
        }
    }
}
