//! The exit codes.

use std::io;
use std::process::ExitCode;

use crate::messages;

/// How a run ended. The highest that applies is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    /// A puzzle has no solution, or not exactly one where that is needed.
    Unsolved = 1,
    /// Bad usage, an I/O error, or something unreadable.
    Failed = 2,
    TimedOut = 3,
}

impl Status {
    /// Prints the error that ended a run. It is none if the reader of the output has gone, as
    /// `head` does once it has seen enough.
    pub fn after(error: &anyhow::Error) -> Self {
        let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
        if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return Self::Done;
        }
        messages::say(format_args!("sudoku: {error:#}"));
        Self::Failed
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
