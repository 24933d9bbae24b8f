//! Node.js and the npm packages that build the view.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;

use crate::tools::{finish, version_of};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The folder of `package.json`.
pub fn package() -> PathBuf {
    crate::workspace_root().join("crates/web-app")
}

pub fn npm(arguments: &[&str]) -> Command {
    let mut command = Command::new(NPM);
    command.args(arguments).current_dir(package());
    command
}

/// What this machine lacks, in words that follow "needs".
pub fn missing() -> Option<String> {
    let wanted = "Node.js 20.19, or 22.12 or later (https://nodejs.org)";
    match version_of("node") {
        None => Some(format!("{wanted}, and `node` is not on the PATH")),
        Some(version) if !runs_vite(&version) => Some(format!("{wanted}, not {version}")),
        Some(_) => version_of(NPM).is_none().then(|| "`npm`, which is not on the PATH".into()),
    }
}

/// As `engines` in `package.json` says.
fn runs_vite(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map(|number| number.parse().ok());
    let version: (Option<u32>, _) = (numbers.next().flatten(), numbers.next().flatten());
    matches!(version, (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _))
}

/// Installs the packages of the lock file, unless they are there.
pub fn install() -> anyhow::Result<()> {
    let lock = fs::read(package().join("package-lock.json"))?;
    let installed = package().join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    finish(&mut npm(&["ci", "--include=dev"]))
        .context("the first build of the page needs to reach npm's registry")?;
    Ok(fs::write(installed, lock)?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_versions_of_node_that_vite_supports_are_taken() {
        let taken = ["v20.19.0", "v20.20.2", "v22.12.0", "v24.0.1"];
        let refused = ["v18.20.4", "v20.9.0", "v21.7.3", "v22.11.0", ""];
        assert_eq!(taken.map(super::runs_vite), [true; 4]);
        assert_eq!(refused.map(super::runs_vite), [false; 5]);
    }
}
