//! Lets a test say that it could not run.

use std::env;
use std::io::{self, Write};

/// Writes `SKIPPED: reason` to stderr, where it shows even though the test passes.
pub fn skip(reason: &str) {
    // `eprintln!` would be held back by the test runner. One write keeps the line whole.
    let _ = io::stderr().write_all(format!("\nSKIPPED: {reason}\n").as_bytes());
}

/// Whether a program is on the `PATH`. If it is not, the test is reported with [`skip`].
///
/// # Panics
/// If it is missing while the variable `CI` is set, because a build server must skip nothing.
#[track_caller]
pub fn have_program(name: &str) -> bool {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&path).any(|folder| folder.join(&file).is_file());
    if !found {
        assert!(env::var_os("CI").is_none(), "{name} is not installed, and CI is set");
        skip(&format!("{} needs {name}", std::thread::current().name().unwrap_or("a test")));
    }
    found
}
