//! The `sudoku` program: arguments, streams, threads and exit codes around the libraries.
#![allow(dead_code)]

mod commands;
mod input;
mod messages;
mod output;
mod progress;
mod search;
mod status;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::status::Status;

fn main() -> ExitCode {
    let status = commands::Cli::parse().run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Done;
        }
        messages::say(format_args!("sudoku: {error:#}"));
        Status::Failed
    });
    status.into()
}

/// Whether the reader of our output has gone, as `head` does once it has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
