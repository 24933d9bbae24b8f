//! A solver that runs as a process, and the time that it takes.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};

/// What stands for the input file in a command.
const FILE: &str = "{}";

#[derive(Clone)]
pub struct Contender {
    pub name: String,
    /// The program and its arguments.
    pub command: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Timing {
    pub wall: Duration,
    /// User and system time, where the platform tells.
    pub cpu: Option<Duration>,
}

/// A finished process.
pub struct Run {
    pub timing: Timing,
    pub output: Vec<u8>,
    status: ExitStatus,
    messages: Vec<u8>,
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("a peer is NAME=COMMAND")?;
        let command = shlex::split(command).ok_or("the command has an open quote")?;
        if name.is_empty() || command.is_empty() {
            return Err("a peer needs both a name and a command");
        }
        Ok(Self::new(name, command))
    }
}

impl Contender {
    fn new(name: &str, mut command: Vec<String>) -> Self {
        if !command.iter().any(|word| word.contains(FILE)) {
            command.push(FILE.to_owned());
        }
        Self { name: name.to_owned(), command }
    }

    /// `sudoku solve`, from `exe` or else from a release build.
    pub fn ours(exe: Option<PathBuf>, engine: &str, threads: NonZeroUsize) -> Result<Self> {
        let exe = match exe {
            Some(exe) => exe.display().to_string(),
            None => build(&["--package=cli-apps", "--bin=sudoku"])?,
        };
        let command = [&exe, "solve", "--engine", engine, "--threads", &threads.to_string()];
        Ok(Self::new("sudoku", command.map(str::to_owned).into()))
    }

    pub fn reference() -> Result<Self> {
        let exe = build(&["--package=reference-solver", "--example=reference"])?;
        Ok(Self::new("reference", vec![exe]))
    }

    /// Runs it on `input`. It writes to a file, since reading a pipe would compete for the CPU.
    pub fn run(&self, input: &Path, scratch: &Path) -> Result<Run> {
        let [output, messages] = ["stdout", "stderr"].map(|name| scratch.join(name));
        let input = input.to_string_lossy();
        let mut process = Command::new(&self.command[0]);
        process.args(self.command[1..].iter().map(|word| word.replace(FILE, &input)));
        process.stdin(Stdio::null()).stdout(File::create(&output)?);
        process.stderr(File::create(&messages)?);

        let (cpu_before, start) = (cpu_of_children(), Instant::now());
        let status = process.status().with_context(|| format!("cannot run {}", self.command[0]))?;
        let wall = start.elapsed();
        let cpu = cpu_of_children().zip(cpu_before).map(|(after, before)| after - before);
        let (output, messages) = (std::fs::read(output)?, std::fs::read(messages)?);
        Ok(Run { timing: Timing { wall, cpu }, output, status, messages })
    }
}

impl Run {
    /// Adds how the process failed, if it did. A failure alone is no error: solvers use it to say
    /// that a puzzle has no solution.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        if self.status.success() {
            return error;
        }
        let messages = String::from_utf8_lossy(&self.messages);
        anyhow!("{error} ({}) {}", self.status, messages.lines().next().unwrap_or_default())
    }
}

/// Builds one program of the workspace for release, and returns its path.
fn build(target: &[&str]) -> Result<String> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--message-format=json-render-diagnostics"])
        .args(target)
        .current_dir(crate::workspace_root())
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(built.status.success(), "the release build failed");
    let events = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let exe = |event: serde_json::Value| event["executable"].as_str().map(str::to_owned);
    events.flatten().filter_map(exe).last().context("cargo built no program")
}

#[cfg(unix)]
fn cpu_of_children() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    micros.try_into().ok().map(Duration::from_micros)
}

#[cfg(not(unix))]
fn cpu_of_children() -> Option<Duration> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_comes_last_unless_the_command_places_it() {
        let command = |text: &str| text.parse::<Contender>().map(|peer| peer.command);
        assert_eq!(command("a='my solver' --limit=2").unwrap(), ["my solver", "--limit=2", "{}"]);
        assert_eq!(command("a=sh -c 'solver < {}'").unwrap(), ["sh", "-c", "solver < {}"]);
        assert!(["solver", "a=", "=b", "a='b"].iter().all(|text| command(text).is_err()));
    }
}
