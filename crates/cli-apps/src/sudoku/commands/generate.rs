//! `sudoku generate`.

use crate::status::Status;

/// Make new puzzles
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("generate is not built yet")
}
