//! Run rustfmt, clippy, the tests and every fixture suite.
//!
//! Every cargo command for this machine names the whole workspace and its default features, so that
//! each kind of build happens once.

mod cargo_test;
mod log;
mod python;
mod row;
mod web;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Once;
use std::{env, thread};

use marker::{Format, Limits, Report, Suite};

use self::log::Log;
use self::row::{Row, Verdict};
use crate::tools::cargo;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask check-all")]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<ExitCode> {
    // Each series of checks often leaves a core idle, so they run side by side. The others wait
    // until the tests are built, as cargo builds one thing at a time.
    let built = Once::new();
    let (tests, others) = thread::scope(|scope| {
        let others = [check_rust_and_python, web::check_page].map(|checks| {
            let built = &built;
            scope.spawn(move || {
                built.wait();
                let mut log = Log::default();
                (checks(&mut log), log)
            })
        });
        let announce = || built.call_once(|| ());
        let tests = cargo_test::run(announce);
        announce();
        (tests, others.map(|checks| checks.join().expect("the checks do not panic")))
    });
    let mut rows = Vec::new();
    for (checked, Log(output)) in others {
        io::stdout().write_all(&output)?;
        rows.extend(checked?);
    }
    rows.extend(tests?);
    for (suite, program) in
        [("game", "sudoku-game"), ("solver", "sudoku-solver"), ("dice", "board-dice")]
    {
        let check = format!("marking {suite}");
        rows.push(match mark(suite, program) {
            Ok((passed, total)) => Row::of_cases(check, passed, total),
            Err(error) => Row::new(check, false, error.to_string()),
        });
    }

    println!();
    rows.iter().for_each(|row| println!("{row}"));
    let failed = rows.iter().any(|row| row.verdict == Verdict::Failed);
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn check_rust_and_python(log: &mut Log) -> anyhow::Result<Vec<Row>> {
    let mut rows = vec![
        log.check("rustfmt", &mut [cargo("fmt --all --check")])?,
        log.check("clippy", &mut [cargo("clippy --workspace --all-targets -- -D warnings")])?,
    ];
    rows.extend(python::check_package(log)?);
    Ok(rows)
}

/// The cases that one of our programs passes as a student's, and their total. The tests have just
/// built it, beside this program.
fn mark(suite: &str, program: &str) -> anyhow::Result<(usize, usize)> {
    let exe = env::current_exe()?.with_file_name(format!("{program}{}", env::consts::EXE_SUFFIX));
    let sheet = crate::fixtures::mark(&Suite::load(suite)?, &exe, Limits::default());
    if sheet.passed() < sheet.total() {
        Report::new(Format::CasesText, io::stdout()).add(&sheet, &[])?;
    }
    Ok((sheet.passed(), sheet.total()))
}
