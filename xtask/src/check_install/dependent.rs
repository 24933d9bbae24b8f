//! A new project that depends on one library, and runs the example that its documentation opens
//! with.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::site::Site;

/// Argument-parsing, terminal and PDF code, each with the only libraries that may bring it in.
const HEAVY: [(&str, &[&str]); 4] = [
    ("clap", &[]),
    ("crossterm", &["game-screen"]),
    ("ratatui", &["game-screen"]),
    ("pdf-writer", &["print-sheets", "puzzle-book"]),
];

pub fn check(site: &Site, library: &str) -> Result<()> {
    let program = trial(&site.source, library)?;
    let (shell, name) = (&site.shell, format!("uses-{library}"));
    let project = site.path(&name);
    site.cargo("new", &site.path(""), &["--vcs=none", &name])?;
    site.cargo("add", &project, &["--git", &site.url(), library])?;
    shell.write_file(project.join("src/main.rs"), program)?;
    site.cargo("run", &project, &[])?;

    let lock = shell.read_file(project.join("Cargo.lock"))?;
    for (heavy, users) in HEAVY {
        let is_in = lock.contains(&format!("name = \"{heavy}\""));
        ensure!(!is_in || users.contains(&library), "it brings in {heavy}");
    }
    Ok(())
}

/// The program that tries a library.
fn trial(workspace: &Path, library: &str) -> Result<String> {
    let path = format!("crates/{library}/src/lib.rs");
    first_example(&fs::read_to_string(workspace.join(&path))?)
        .with_context(|| format!("it has no trial; open {path} with an example that runs"))
}

/// The first example of a crate's documentation, as a program.
fn first_example(source: &str) -> Option<String> {
    let mut lines = source.lines().filter_map(|line| line.strip_prefix("//!")).map(str::trim);
    // An opening fence may name a language, and the fence that closes such a block opens nothing.
    let mut is_open = false;
    let opens_rust = |line: &str| {
        is_open ^= line.starts_with("```");
        is_open && matches!(line, "```" | "```rust")
    };
    lines.position(opens_rust)?;
    let code = lines.take_while(|&line| line != "```");
    let code: Vec<&str> = code.map(|line| line.strip_prefix("# ").unwrap_or(line)).collect();
    let program =
        format!("fn main() -> impl std::process::Termination {{\n{}\n}}\n", code.join("\n"));
    (!code.is_empty()).then_some(program)
}

#[cfg(test)]
mod tests {
    use xshell::Shell;

    use super::*;
    use crate::check_install::libraries::libraries;

    #[test]
    fn the_first_example_becomes_main_with_its_hidden_lines() {
        let source =
            "//! Words.\n//! ```\n//! one()?;\n//! # Ok(())\n//! ```\n//! ```\n//! two();\n";
        assert!(first_example(source).unwrap().ends_with("{\none()?;\nOk(())\n}\n"));
        assert_eq!(first_example("//! Words.\nfn main() {}"), None);
        assert_eq!(first_example("//! ```no_run\n//! one();\n//! ```\n//! Words."), None);
    }

    #[test]
    fn every_library_has_a_trial() {
        let root = crate::workspace_root();
        let mut without = libraries(&Shell::new().unwrap(), root).unwrap();
        without.retain(|library| trial(root, library).is_err());
        assert!(without.is_empty(), "the lib.rs of {without:?} has no example that runs");
    }

    #[test]
    fn a_library_without_an_example_fails() {
        let (root, shell) = (tempfile::tempdir().unwrap(), Shell::new().unwrap());
        shell.write_file(root.path().join("crates/new/src/lib.rs"), "//! Words.").unwrap();
        assert!(trial(root.path(), "new").unwrap_err().to_string().starts_with("it has no trial"));
    }
}
