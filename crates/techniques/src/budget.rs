//! The ways in which a search ends early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Why an [`Analyst`](crate::Analyst) has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The deadline passed.
    #[error("the time ran out")]
    TimedOut,
    /// The cancel flag was set.
    #[error("the search was cancelled")]
    Cancelled,
    /// No technique makes progress, and the position has no solution to take a digit from.
    #[error("no known technique makes progress from here")]
    Stuck,
    /// The digits clash, or the steps led to a cell or digit with no option left.
    #[error("the puzzle does not have exactly one solution")]
    Broken,
}

/// When to give up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    pub deadline: Option<Instant>,
    pub cancel: Option<Arc<AtomicBool>>,
}

impl Budget {
    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::TimedOut)
        } else {
            Ok(())
        }
    }
}
