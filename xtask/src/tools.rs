//! The programs that the chores run, and whether this machine has them.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

/// A cargo command in the workspace's top folder. No argument has a space.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' ')).current_dir(crate::workspace_root());
    command
}

/// The interpreter that the variable `PYTHON` names, or else the usual one.
pub fn python() -> OsString {
    env::var_os("PYTHON").unwrap_or(if cfg!(windows) { "python" } else { "python3" }.into())
}

/// Runs a command with its output in sight. It must succeed.
pub fn finish(command: &mut Command) -> anyhow::Result<()> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let status = command.status().with_context(|| format!("cannot run `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

/// What a command prints. It must succeed.
pub fn read(command: &mut Command) -> anyhow::Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// What a program prints for `--version`, if it runs.
pub fn version_of(program: &str) -> Option<String> {
    read(Command::new(program).arg("--version")).ok()
}

/// Whether the standard library of a target is there.
pub fn has_target(target: &str) -> bool {
    read(Command::new("rustc").args(["--print", "target-libdir", "--target", target]))
        .is_ok_and(|folder| Path::new(&folder).is_dir())
}
