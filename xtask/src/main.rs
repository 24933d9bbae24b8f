//! The chores of the workspace: `cargo xtask --help` lists them.

mod bench;
mod check_all;
mod check_install;
#[cfg(test)]
mod conventions;
mod fixtures;
mod fuzz;
mod tools;
mod web;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// The chores of the workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = "Example:\n  cargo xtask check-all")]
enum Chore {
    /// Run rustfmt, clippy, the tests and every fixture suite
    CheckAll(check_all::Args),
    /// Mark programs against a suite of cases
    Fixtures(fixtures::Args),
    /// Feed mutated sample files to the readers
    Fuzz(fuzz::Args),
    /// Time `sudoku solve` against other solvers
    Bench(bench::Args),
    /// Prove that installing and depending work outside the checkout
    CheckInstall(check_install::Args),
    /// Build the web page into target/web
    Web(web::Args),
}

fn main() -> ExitCode {
    let result = match Chore::parse() {
        Chore::CheckAll(args) => check_all::run(args),
        Chore::Fixtures(args) => fixtures::run(args),
        Chore::Fuzz(args) => fuzz::run(args),
        Chore::Bench(args) => bench::run(args),
        Chore::CheckInstall(args) => check_install::run(args),
        Chore::Web(args) => web::run(args),
    };
    result.unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::from(2)
    })
}

/// The top folder of the workspace.
fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
