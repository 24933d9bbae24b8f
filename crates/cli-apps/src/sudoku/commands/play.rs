//! `sudoku play`.

use crate::status::Status;

/// Play in the terminal
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("play is not built yet")
}
