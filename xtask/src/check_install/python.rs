//! Installs the Python package in each of its three ways, and tries it.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use reference_solver::{is_solution, parse};
use xshell::cmd;

use super::site::Site;
use crate::tools::python;

/// Prints a puzzle and its solution. The picture needs the fonts, and the version the native part.
const TRIAL: &str = r#"
import importlib.metadata, importlib.resources, pickle
import sudoku_toolbox as st
assert st.__version__ == importlib.metadata.version("sudoku-toolbox")
assert all((importlib.resources.files(st) / it).is_file() for it in ["py.typed", "_native.pyi"])
puzzles = pickle.loads(pickle.dumps(st.generate(seed=1)))
assert "<svg" in puzzles[0].hint().to_svg()
print(puzzles[0], st.Puzzle(st.solve_many(puzzles.grids).solutions[0]))
"#;

/// Whether Python is there, and can make an environment with pip in it.
pub fn is_available(site: &Site) -> bool {
    let python = python();
    cmd!(site.shell, "{python} -c 'import ensurepip, venv'").quiet().ignore_stderr().run().is_ok()
}

pub fn from_git(site: &Site) -> Result<()> {
    let url = format!("git+{}#subdirectory=crates/python", site.url());
    Environment::new(site, "python-git")?.install_and_try(url.as_ref())
}

/// pip installs an sdist by making a wheel of it. That wheel is kept for [`from_wheel`].
pub fn from_sdist(site: &Site) -> Result<()> {
    let (builder, dist) = (Environment::new(site, "python-build")?, site.path("dist"));
    builder.pip(&["install", "build"].map(OsStr::new))?;
    let (python, package) = (&builder.python, site.source.join("crates/python"));
    cmd!(site.shell, "{python} -m build --sdist --outdir {dist} {package}").quiet().output()?;
    let sdist = built(site, ".tar.gz")?;
    let arguments = ["wheel", "--no-deps", "--no-cache-dir", "--wheel-dir"].map(OsStr::new);
    builder.pip(&[&arguments[..], &[dist.as_ref(), sdist.as_ref()]].concat())?;
    builder.install_and_try(built(site, ".whl")?.as_ref())
}

/// Also runs the example on a cluster, which needs Dask.
pub fn from_wheel(site: &Site) -> Result<()> {
    let wheel = built(site, ".whl")?;
    ensure!(wheel.to_string_lossy().contains("-cp310-abi3-"), "{wheel:?} is no abi3 wheel");
    let environment = Environment::new(site, "python-wheel")?;
    environment.install_and_try(wheel.as_ref())?;

    let (python, examples) = (&environment.python, site.source.join("crates/python/examples"));
    let requirements = examples.join("requirements.txt");
    environment.pip(&["install".as_ref(), "-r".as_ref(), requirements.as_ref()])?;
    let write = "import pandas, sudoku_toolbox as st; \
        pandas.DataFrame({'puzzle': map(str, st.generate(7, level='easy'))}).to_parquet('in.parquet')";
    let (_inside, example) = (site.shell.push_dir(site.path("")), examples.join("rate_parquet.py"));
    cmd!(site.shell, "{python} -c {write}").quiet().run()?;
    let levels = cmd!(site.shell, "{python} {example} in.parquet rated").read()?;
    ensure!(levels.split_whitespace().eq(["easy", "7"]), "the example counts {levels}");
    Ok(())
}

/// The distribution whose name ends in this way.
fn built(site: &Site, ending: &str) -> Result<PathBuf> {
    let mut files = site.shell.read_dir(site.path("dist"))?.into_iter();
    files.find(|it| it.to_string_lossy().ends_with(ending)).context("the package did not build")
}

/// A new virtual environment.
struct Environment<'a> {
    site: &'a Site,
    python: PathBuf,
}

impl<'a> Environment<'a> {
    fn new(site: &'a Site, name: &str) -> Result<Self> {
        let (base, folder) = (python(), site.path(name));
        cmd!(site.shell, "{base} -m venv {folder}").quiet().run()?;
        let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
        Ok(Self { site, python })
    }

    /// Each build has sources in a new folder, and would take minutes if it were optimised.
    fn pip(&self, arguments: &[&OsStr]) -> Result<()> {
        let (shell, python) = (&self.site.shell, &self.python);
        let _inside = shell.push_dir(self.site.path(""));
        let pip = cmd!(shell, "{python} -m pip --quiet {arguments...}").quiet();
        Ok(pip.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").run()?)
    }

    fn install_and_try(&self, source: &OsStr) -> Result<()> {
        self.pip(&["install".as_ref(), source])?;
        let python = &self.python;
        let printed = cmd!(self.site.shell, "{python} -I -c {TRIAL}").read()?;
        let (puzzle, solution) = printed.split_once(' ').context("the trial printed nothing")?;
        ensure!(is_solution(&parse(puzzle), &parse(solution)), "it solves {puzzle} as {solution}");
        Ok(())
    }
}
