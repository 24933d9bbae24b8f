//! Starts the commands of one submission: in its scratch folder, within limits, and wrapped.

use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use test_helper::{Case, Ending, Limits, Outcome};

use crate::error::Error;
use crate::options::{CommandLine, Options};
use crate::problem::Problem;
use crate::text;

/// A program and its arguments.
pub type Words = Vec<OsString>;

/// The folder that each case runs in, made anew for each.
const CASE: &str = "case";

pub struct Runner<'a> {
    scratch: TempDir,
    wrap: Option<&'a CommandLine>,
}

impl<'a> Runner<'a> {
    pub fn new(options: &'a Options) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("mark-").tempdir()?;
        Ok(Self { scratch, wrap: options.wrap.as_ref() })
    }

    /// Where the copy of the submission lies.
    pub fn source(&self) -> PathBuf {
        self.scratch.path().join("submission")
    }

    /// A place for what a build makes.
    pub fn product(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Makes the file `name` of whichever case runs appear beside a file of the submission too.
    pub fn link_case_file(&self, beside: &Path, name: &str) {
        #[cfg(unix)]
        use std::os::unix::fs::symlink;
        #[cfg(windows)]
        use std::os::windows::fs::symlink_file as symlink;
        let link = self.source().join(beside).with_file_name(name);
        // Without the link, the file is still where the exercise says that it is.
        let _ = std::fs::remove_file(&link);
        let _ = symlink(self.product(CASE).join(name), link);
    }

    /// Runs a step of the build, in the copy of the submission.
    pub fn build(&self, words: &[OsString], limits: Limits) -> io::Result<Outcome> {
        start(self.command(words)?.current_dir(self.source()), b"", limits)
    }

    /// Runs the program on a case, in a new folder, with `stdin` in place of the case's own.
    pub fn run(
        &self,
        program: &[OsString],
        case: &Case,
        stdin: &[u8],
        limits: Limits,
    ) -> Result<Outcome, Problem> {
        let cannot = |error: io::Error| {
            let fault = format!("cannot run {}: {error}", program[0].display());
            let is_tool = Path::new(&program[0]).parent() == Some(Path::new(""));
            let summary = self.without_scratch(fault.as_bytes());
            Problem {
                is_ours: is_tool && error.kind() == io::ErrorKind::NotFound,
                ..Problem::new(summary)
            }
        };
        let folder = tempfile::Builder::new().prefix(CASE).rand_bytes(0).tempdir_in(&self.scratch);
        let folder = folder.map_err(cannot)?;
        let mut command = self.command(program).map_err(cannot)?;
        case.prepare(&mut command, folder.path())
            .map_err(|error| Problem::ours(format!("cannot run {error}")))?;
        let mut outcome = start(&mut command, stdin, limits).map_err(cannot)?;
        outcome.stderr = self.without_scratch(&outcome.stderr).into();
        Ok(outcome)
    }

    /// A message with its paths as the student knows them.
    pub fn without_scratch(&self, message: &[u8]) -> String {
        let folder = format!("{}{}", self.source().display(), path::MAIN_SEPARATOR);
        String::from_utf8_lossy(message).replace(&folder, "")
    }

    fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let scratch = self.scratch.path().to_string_lossy();
        let wrap = self.wrap.iter().flat_map(|wrap| &wrap.0);
        let wrap = wrap.map(|word| OsString::from(word.replace("{scratch}", &scratch)));
        let mut words = wrap.chain(words.iter().cloned());
        let program = PathBuf::from(words.next().expect("no command is empty"));
        // The command runs in another folder, so a path must not depend on this one.
        let is_path = program.parent().is_some_and(|folder| folder != Path::new(""));
        let mut command = Command::new(if is_path { path::absolute(program)? } else { program });
        // A backtrace would push the message of a panic out of the end of stderr.
        command.args(words).env_remove("RUST_BACKTRACE");
        Ok(command)
    }
}

fn start(command: &mut Command, stdin: &[u8], limits: Limits) -> io::Result<Outcome> {
    // A process that another thread is starting may still hold a new executable open for writing.
    for _ in 0..50 {
        match test_helper::run(command, stdin, limits) {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
    test_helper::run(command, stdin, limits)
}

/// Tries the wrapper on a program that does nothing, so that its failure costs no student a mark.
pub fn check_wrap(options: &Options) -> Result<(), Error> {
    if options.wrap.is_none() || !cfg!(unix) {
        return Ok(());
    }
    let outcome = Runner::new(options).and_then(|runner| {
        std::fs::create_dir(runner.source())?;
        runner.build(&["true".into()], Limits::default())
    });
    let fault = match outcome {
        Ok(Outcome { ending: Ending::Exit(0), .. }) => return Ok(()),
        Ok(outcome) => format!("{}\n{}", outcome.ending, text::last_lines(&outcome.stderr, 6)),
        Err(error) => error.to_string(),
    };
    Err(Error::new(format!("the wrapper cannot run `true`: {}", fault.trim_end())))
}
