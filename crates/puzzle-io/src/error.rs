//! What can go wrong in reading.

use std::{fmt, io};

/// Why a puzzle, or the rest of the input, cannot be read.
///
/// It prints as the cause alone, to stand after `FILE:LINE: `. Text quoted from the input is
/// escaped.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    line: Option<u64>,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Text(String),
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A puzzle has a cell or row too many or too few, or something that is not a value.
    Damaged,
    /// A puzzle can be read in more than one way. Where [`Options`](crate::Options) can settle it, the
    /// message names the option as `--size` or `--from`; otherwise it says how to mend the file.
    Ambiguous,
    /// A puzzle is of a size or variant that this crate does not read.
    Unsupported,
    /// The input ended with no puzzle in it. Fatal.
    NoPuzzle,
    /// The input is not text. Fatal.
    Binary,
    /// A line or record is over 1 MiB, or JSON or XML is nested over 64 deep. Fatal.
    Limit,
    /// The source failed. Fatal.
    Io,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, line: u64, cause: impl Into<String>) -> Self {
        Self { kind, line: Some(line), cause: Cause::Text(cause.into()) }
    }

    pub(crate) fn damaged(line: u64, cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Damaged, line, cause)
    }

    pub(crate) fn no_puzzle(cause: &str) -> Self {
        Self { kind: ErrorKind::NoPuzzle, line: None, cause: Cause::Text(cause.into()) }
    }

    /// The same fault, as a doubt that an option settles.
    pub(crate) fn settled_by(self, option: &str, reading: &str) -> Self {
        let cause = Cause::Text(format!("{self}; if {reading}, say so with {option}"));
        Self { kind: ErrorKind::Ambiguous, cause, ..self }
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the fault, counted from 1, unless it concerns the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// Whether reading ends here. An error that is not fatal stands in the place of a puzzle.
    pub fn is_fatal(&self) -> bool {
        !matches!(self.kind, ErrorKind::Damaged | ErrorKind::Ambiguous | ErrorKind::Unsupported)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self { kind: ErrorKind::Io, line: None, cause: Cause::Io(error) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Io(error) => error.fmt(f),
            Cause::Text(text) => f.write_str(text),
        }
    }
}

impl std::error::Error for Error {}
