//! Proves that installing and depending work outside the checkout.

mod api;
mod dependent;
mod install;
mod libraries;
mod python;
mod site;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use xshell::cmd;

use self::site::Site;
use crate::tools::{has_target, version_of};

const WASI: &str = "wasm32-wasip1";

const HELP: &str = "\
It works on a copy of the files that git tracks or would add. A target whose standard library is
missing is skipped; `rustup target add TARGET` installs one. So is the comparison of the public API
with the release, until `cargo install --locked cargo-semver-checks`, and so is the Python package
on a machine without Python.

Example:
  cargo xtask check-install";

/// Other platforms, and the package that must compile for each. `cli-apps` uses all the others.
const TARGETS: [(&str, &str); 3] = [
    ("x86_64-pc-windows-msvc", "cli-apps"),
    ("aarch64-apple-darwin", "cli-apps"),
    ("wasm32-unknown-unknown", "solver"),
];

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {}

pub fn run(_: Args) -> Result<ExitCode> {
    let site = Site::new()?;
    let mut code = ExitCode::SUCCESS;
    let mut report = |check: &str, result: Result<()>| match result {
        Ok(()) => println!("ok       {check}"),
        Err(error) => {
            println!("FAILED   {check}: {error:#}");
            code = ExitCode::FAILURE;
        }
    };
    report("install from a git URL", install::from_git(&site));
    report("install from packaged crates", install::from_packages(&site));
    if python::is_available(&site) {
        report("pip install from a git URL", python::from_git(&site));
        report("pip install from an sdist", python::from_sdist(&site));
        report("pip install from a wheel, and run on Dask", python::from_wheel(&site));
    } else {
        println!("skipped  pip install: Python or its module venv is not installed");
    }
    for library in libraries::libraries(&site.shell, &site.source)? {
        report(&format!("depend on {library} alone"), dependent::check(&site, &library));
    }
    let strict = site.shell.push_env("RUSTDOCFLAGS", "-D warnings");
    report("build the API's docs", site.cargo("doc", &site.source, &["--workspace", "--no-deps"]));
    drop(strict);
    if api::has_tool(&site) {
        report(api::CHECK, api::check(&site));
    } else {
        println!("skipped  {}: cargo-semver-checks is not installed", api::CHECK);
    }
    let check = "test the search as WebAssembly";
    if has_target(WASI) && version_of("node").is_some() {
        report(check, test_search(&site));
    } else {
        println!("skipped  {check}: it needs node and `rustup target add {WASI}`");
    }
    let shell = &site.shell;
    for (target, package) in TARGETS {
        let check = format!("compile {package} for {target}");
        let library = cmd!(shell, "rustc --print target-libdir --target {target}").read()?;
        if Path::new(&library).is_dir() {
            let arguments = ["--locked", "--package", package, "--target", target];
            report(&check, site.cargo("check", &site.source, &arguments));
        } else {
            println!("skipped  {check}: its standard library is not installed");
        }
    }
    Ok(code)
}

/// The other builds of `lane-search` leave out the checks for overflow, so this one has them.
fn test_search(site: &Site) -> Result<()> {
    let checks = "--config profile.dev.package.lane-search.overflow-checks=true";
    let line = format!("--package lane-search --lib --target {WASI} {checks} -- --skip plain::");
    site.cargo("test", &site.source, &Vec::from_iter(line.split(' ')))
}
