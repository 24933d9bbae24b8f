//! The programs that the chores run, and whether this machine has them.

use std::env;
use std::path::Path;
use std::process::Command;

/// A cargo command in the workspace's top folder. No argument has a space.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' ')).current_dir(crate::workspace_root());
    command
}

/// What a program prints for `--version`, if it runs.
pub fn version_of(program: &str) -> Option<String> {
    printed(Command::new(program).arg("--version"))
}

/// Whether the standard library of a target is there.
pub fn has_target(target: &str) -> bool {
    printed(Command::new("rustc").args(["--print", "target-libdir", "--target", target]))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

fn printed(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
