//! How the classroom programs end.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Bad input or usage.
pub const BAD_INPUT: u8 = 2;

/// Writes one line to stderr. Control characters, as in a file's name, are escaped.
pub fn tell(message: impl Display) {
    let mut line = String::new();
    for symbol in message.to_string().chars() {
        if symbol.is_control() { line.extend(symbol.escape_default()) } else { line.push(symbol) }
    }
    // With stderr gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}

/// The exit code for a program's result. A closed pipe is a normal end.
pub fn finish(result: io::Result<u8>) -> ExitCode {
    ExitCode::from(match result {
        Ok(code) => code,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(error) => {
            tell(format_args!("{}: {error}", env!("CARGO_BIN_NAME")));
            BAD_INPUT
        }
    })
}
