//! Runs the commands of a build, and keeps the message of one that fails.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::PathBuf;

use test_helper::{Ending, Limits};

use crate::options::Options;
use crate::problem::Problem;
use crate::runner::{Runner, Words};
use crate::text::{excerpt, plain};

/// The first error is the one to mend, so a long message is cut after this many lines.
const MESSAGE_LINES: usize = 30;

pub struct Compiler<'a> {
    runner: &'a Runner<'a>,
    limits: Limits,
}

impl<'a> Compiler<'a> {
    pub fn new(runner: &'a Runner, options: &Options) -> Self {
        // The limits that a teacher sets for the programs may be too tight for a compiler.
        let mut limits = Limits::new(options.build_time, 16 << 20);
        limits.memory = options.limits.memory.map(|bytes| bytes.max(2 << 30));
        limits.file_size = Some(1 << 30);
        Self { runner, limits }
    }

    pub fn source(&self) -> PathBuf {
        self.runner.source()
    }

    pub fn product(&self, name: &str) -> PathBuf {
        self.runner.product(name)
    }

    /// Tries commands until one works, and returns its stdout. If none does, the first says why.
    pub fn first_of(&self, commands: impl IntoIterator<Item = Words>) -> Result<String, Problem> {
        let (mut first, mut tried) = (None, HashSet::new());
        for command in commands.into_iter().filter(|command| tried.insert(command.clone())) {
            let tool = command[0].display();
            let outcome = self.runner.build(&command, self.limits).map_err(|error| {
                let is_students = command[0].as_encoded_bytes().contains(&b'/');
                match error.kind() {
                    ErrorKind::NotFound if !is_students => {
                        Problem::ours(format!("{tool} is not installed on this machine"))
                    }
                    _ => Problem::new(format!("the build cannot run {tool}: {error}")),
                }
            })?;
            let summary = match outcome.ending {
                Ending::Exit(0) => return Ok(plain(&outcome.stdout)),
                Ending::TimedOut => {
                    let seconds = self.limits.time.as_secs_f64();
                    return Err(Problem::new(format!("the build takes more than {seconds} s")));
                }
                _ => "the build failed",
            };
            let said = if outcome.stderr.is_empty() { outcome.stdout } else { outcome.stderr };
            let said = plain(self.runner.without_scratch(&said).as_bytes()).replace('\t', " ");
            let detail = excerpt(said.as_bytes(), MESSAGE_LINES);
            first.get_or_insert(Problem { detail, ..Problem::new(summary) });
        }
        Err(first.expect("there is a command to try"))
    }
}
