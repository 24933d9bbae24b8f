//! The output of some commands, kept so that it does not mix with that of the tests.

use std::process::Command;
use std::time::Instant;

use anyhow::Context;

use super::row::Row;

#[derive(Default)]
pub struct Log(pub Vec<u8>);

impl Log {
    /// Runs commands until one fails.
    pub fn check(&mut self, check: &str, commands: &mut [Command]) -> anyhow::Result<Row> {
        let (start, mut passed) = (Instant::now(), true);
        for command in commands {
            let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
            self.0.extend(output.stderr.iter().chain(&output.stdout));
            passed = output.status.success();
            if !passed {
                break;
            }
        }
        Ok(Row::new(check, passed, format!("{} s", start.elapsed().as_secs())))
    }
}
