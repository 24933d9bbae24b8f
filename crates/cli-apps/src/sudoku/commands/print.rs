//! `sudoku print`.

use crate::status::Status;

/// Lay puzzles out on pages, as PDF or SVG
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("print is not built yet")
}
