//! A line of the closing table.

use std::{env, fmt};

#[derive(Debug, PartialEq)]
pub struct Row {
    pub check: String,
    pub verdict: Verdict,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    Failed,
    Skipped,
}

impl Row {
    pub fn new(check: impl Into<String>, passed: bool, note: String) -> Self {
        let verdict = if passed { Verdict::Passed } else { Verdict::Failed };
        Self { check: check.into(), verdict, note }
    }

    /// A check that this machine lacks the tools for. A build server must skip nothing.
    pub fn skipped(check: &str, note: String) -> Self {
        let verdict = if env::var_os("CI").is_some() { Verdict::Failed } else { Verdict::Skipped };
        Self { check: check.into(), verdict, note }
    }

    pub fn of_cases(check: String, passed: usize, total: usize) -> Self {
        Self::new(check, passed == total, format!("{passed} of {total} cases"))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Passed => "ok",
            Verdict::Failed => "FAILED",
            Verdict::Skipped => "skipped",
        };
        write!(f, "{:<16} {verdict:<8} {}", self.check, self.note)
    }
}
