//! The checks of the Python package.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::process::Command;
use std::{env, fs};

use anyhow::Context;

use super::log::Log;
use super::row::{Row, Verdict};
use crate::tools::{cargo, python, read};

const BUILD: &str = "Python: build";

/// Prints the first of the tools that is missing, without the time to import them all.
const FIND_MISSING: &str = "import importlib.util as u, sys; \
    print(next((name for name in sys.argv[1:] if not u.find_spec(name)), ''))";

const TOOLS: [&str; 7] = ["mypy", "numpy", "pandas", "polars", "pyarrow", "pytest", "ruff"];

/// Lints, type-checks and tests the package in its source folder.
pub fn check_package(log: &mut Log) -> anyhow::Result<Vec<Row>> {
    let missing = read(Command::new(python()).args(["-c", FIND_MISSING]).args(TOOLS));
    if !missing.is_ok_and(|name| name.is_empty()) {
        let needs = "needs Python and `pip install -r crates/python/requirements.txt`";
        return Ok(vec![Row::skipped("Python", needs.into())]);
    }
    let (exe, folder) = (env::current_exe()?, crate::workspace_root().join("crates/python"));
    let caches = exe.with_file_name("python");
    let run = |arguments: &str| {
        let mut command = Command::new(python());
        command.arg("-m").args(arguments.split(' ')).current_dir(&folder);
        command.env("PYTHONPATH", folder.join("python"));
        command.env("SUDOKU", exe.with_file_name(format!("sudoku{EXE_SUFFIX}")));
        command.env("MYPY_CACHE_DIR", caches.join("mypy")).env("RUFF_NO_CACHE", "true");
        command
    };
    let mut rows = vec![
        log.check("Python: ruff", &mut [run("ruff check"), run("ruff format --check")])?,
        log.check("Python: mypy", &mut [run("mypy")])?,
        // With `--tests`, every crate has the features that it has just been built with.
        log.check(BUILD, &mut [cargo("build --workspace --lib --tests")])?,
    ];
    if rows.iter().all(|row| row.check != BUILD || row.verdict == Verdict::Passed) {
        let built = exe.with_file_name(format!("{DLL_PREFIX}_native{DLL_SUFFIX}"));
        let name = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
        let module = folder.join("python/sudoku_toolbox").join(name);
        // A Python that has the old one loaded would crash if it were written over.
        let _ = fs::remove_file(&module);
        fs::copy(&built, module).with_context(|| format!("cannot copy {}", built.display()))?;
        rows.push(log.check("Python: stubs", &mut [run("mypy.stubtest sudoku_toolbox._native")])?);
        rows.push(log.check("Python: tests", &mut [run("pytest -q -p no:cacheprovider")])?);
    }
    Ok(rows)
}
