//! The analyst and its settings. Each kind of question that it answers has a file here.

mod rate;
mod steps;
mod techniques;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use self::steps::Steps;
use crate::Repertoire;
use crate::budget::{Budget, Callback};
use crate::ladder::Ladder;

/// Rates puzzles and finds steps. It keeps its working memory between calls, so make one for each
/// thread and reuse it.
///
/// The hardest puzzles take seconds, and one with several solutions can take far longer.
/// [`set_deadline`](Self::set_deadline) and [`set_cancel_flag`](Self::set_cancel_flag) are the ways
/// out.
#[derive(Default)]
pub struct Analyst {
    budget: Budget,
    ladder: Ladder,
    repertoire: Repertoire,
}

impl Analyst {
    /// An analyst with no deadline.
    pub fn new() -> Self {
        Self::default()
    }

    /// From this moment on, calls end with [`Stopped::TimedOut`](crate::Stopped::TimedOut).
    pub fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.budget.deadline = deadline;
    }

    /// While this flag is set, from any thread, calls end with [`Stopped::Cancelled`](crate::Stopped::Cancelled).
    pub fn set_cancel_flag(&mut self, flag: Option<Arc<AtomicBool>>) {
        self.budget.cancel = flag;
    }

    /// While this gives `true`, calls end with [`Stopped::Cancelled`](crate::Stopped::Cancelled). It needs neither a clock nor
    /// a thread. It is called often, so it should be quick.
    pub fn set_cancel_callback(&mut self, callback: Option<Arc<dyn Fn() -> bool + Send + Sync>>) {
        self.budget.callback = callback.map(|callback| Callback(AssertUnwindSafe(callback)));
    }

    /// Chooses the techniques that steps are made of. It has no effect on ratings. A solve uses
    /// singles even if the repertoire has neither the hidden nor the naked one.
    pub fn set_repertoire(&mut self, repertoire: Repertoire) {
        self.repertoire = repertoire;
    }
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analyst").field("budget", &self.budget).finish_non_exhaustive()
    }
}
