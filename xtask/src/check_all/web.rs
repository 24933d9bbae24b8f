//! The checks of WebAssembly and of the page.

use super::log::Log;
use super::row::Row;
use crate::tools::{cargo, has_target, version_of};

/// Lints and tests the search as WebAssembly. Its other builds leave out the checks for overflow,
/// so this one has them.
pub fn test_search(log: &mut Log) -> anyhow::Result<Row> {
    const TARGET: &str = "wasm32-wasip1";
    let check = "WebAssembly";
    if !has_target(TARGET) || version_of("node").is_none() {
        return Ok(Row::skipped(check, format!("needs node and `rustup target add {TARGET}`")));
    }
    let search = format!("--package lane-search --lib --target {TARGET}");
    let checks = "--config profile.dev.package.lane-search.overflow-checks=true";
    let clippy = cargo(&format!("clippy {search} -- -D warnings"));
    log.check(check, &mut [clippy, cargo(&format!("test {search} {checks} -- --skip plain::"))])
}

/// Lints the page's Rust, which builds only for a browser.
pub fn check_page(log: &mut Log) -> anyhow::Result<Row> {
    let (check, target) = ("page: clippy", crate::web::TARGET);
    if !has_target(target) {
        return Ok(Row::skipped(check, format!("needs `rustup target add {target}`")));
    }
    let clippy = format!("clippy -p web-app --features browser --target {target} -- -D warnings");
    log.check(check, &mut [cargo(&clippy)])
}
