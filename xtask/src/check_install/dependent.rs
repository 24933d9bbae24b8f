//! A new project that depends on one library, and runs the example that its documentation opens
//! with.

use anyhow::{Context, Result, ensure};

use super::site::Site;

/// Terminal, PDF and argument-parsing code, which no library that is checked here may bring in.
const UNWANTED: [&str; 4] = ["clap", "crossterm", "ratatui", "pdf-writer"];

pub fn check(site: &Site, library: &str) -> Result<()> {
    let (shell, name) = (&site.shell, format!("uses-{library}"));
    let project = site.path(&name);
    site.cargo("new", &site.path(""), &["--vcs=none", &name])?;
    site.cargo("add", &project, &["--git", &site.url(), library])?;
    let documented = shell.read_file(site.source.join(format!("crates/{library}/src/lib.rs")))?;
    let program = first_example(&documented).context("its lib.rs has no example")?;
    shell.write_file(project.join("src/main.rs"), program)?;
    site.cargo("run", &project, &[])?;

    let lock = shell.read_file(project.join("Cargo.lock"))?;
    for unwanted in UNWANTED {
        ensure!(!lock.contains(&format!("name = \"{unwanted}\"")), "it brings in {unwanted}");
    }
    Ok(())
}

/// The first example of a crate's documentation, as a program.
fn first_example(source: &str) -> Option<String> {
    let lines = source.lines().filter_map(|line| line.strip_prefix("//!")).map(str::trim);
    let code = lines.skip_while(|&line| line != "```").skip(1).take_while(|&line| line != "```");
    let code: Vec<&str> = code.map(|line| line.strip_prefix("# ").unwrap_or(line)).collect();
    let program =
        format!("fn main() -> impl std::process::Termination {{\n{}\n}}\n", code.join("\n"));
    (!code.is_empty()).then_some(program)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_example_becomes_main_with_its_hidden_lines() {
        let source =
            "//! Words.\n//! ```\n//! one()?;\n//! # Ok(())\n//! ```\n//! ```\n//! two();\n";
        assert!(first_example(source).unwrap().ends_with("{\none()?;\nOk(())\n}\n"));
        assert_eq!(first_example("//! Words.\nfn main() {}"), None);
    }
}
