//! The checks of the page.

use std::env;
use std::process::Command;

use super::log::Log;
use super::row::{Row, Verdict};
use crate::tools::{cargo, has_target, read};
use crate::web::{Site, TARGET as BROWSER, node};

const BUILD: &str = "page: build";

/// Lints and builds the page, and drives it in a browser.
pub fn check_page(log: &mut Log) -> anyhow::Result<Vec<Row>> {
    let site = Site::locate()?;
    let npm = |script| site.npm(&["run", "--silent", script]);
    // In the profile of the build, so that they share their macros and wait for no other check.
    let page = format!("--package web-app --features browser --target {BROWSER}");
    let clippy = format!("clippy {page} --profile web-quick -- -D warnings");
    let target = (!has_target(BROWSER)).then(|| format!("`rustup target add {BROWSER}`"));
    let chromium = env::var("CHROMIUM").unwrap_or("chromium".into());
    let programs = [(&*chromium, "--version"), ("pdftotext", "-v")];
    let lacking = programs.iter().find(|(name, flag)| read(Command::new(name).arg(flag)).is_err());

    // Each check needs what it names, and all that those before it need.
    let checks = [
        ("page: clippy", target, cargo(&clippy)),
        (BUILD, node::missing(), cargo("xtask web --quick")),
        ("page: Biome", None, npm("lint")),
        ("page: types", None, npm("check")),
        ("page: browser", lacking.map(|(name, _)| format!("`{name}`")), npm("test")),
    ];
    let (mut rows, mut missing) = (Vec::<Row>::new(), Vec::new());
    for (check, needs, command) in checks {
        missing.extend(needs);
        let unbuilt = rows.iter().any(|row| row.check == BUILD && row.verdict == Verdict::Failed);
        rows.push(if !missing.is_empty() {
            Row::skipped(check, format!("needs {}", missing.join("; ")))
        } else if unbuilt {
            Row::skipped(check, "the page did not build".into())
        } else {
            log.check(check, &mut [command])?
        });
    }
    Ok(rows)
}
