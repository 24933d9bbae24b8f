//! Searches that release the GIL, and end on Ctrl-C.
//!
//! Python runs a signal's handler only when it is asked to, on its main thread. So the thread that
//! called us takes the GIL back now and then to ask, and stops the search if a handler raises.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use toolbox::{Stop, Toolbox};

use crate::errors::bad_argument;

/// How often to ask. Each time may cost a wait of 5 ms for the GIL.
pub const PERIOD: Duration = Duration::from_millis(50);

const NOT_POISONED: &str = "only the calling thread takes the lock";

/// Whether a signal's handler has raised an exception during one call.
pub struct Interrupt {
    caller: ThreadId,
    is_raised: AtomicBool,
    /// When to ask next, or the exception.
    state: Mutex<PyResult<Instant>>,
}

impl Interrupt {
    /// Any thread may ask, but only the caller's finds out.
    pub fn is_raised(&self) -> bool {
        if thread::current().id() == self.caller
            && let mut state = self.state.lock().expect(NOT_POISONED)
            && state.as_ref().is_ok_and(|&due| Instant::now() >= due)
        {
            // An interpreter that is shutting down has no signal for us.
            let handled = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            self.is_raised.store(handled.is_err(), Ordering::Relaxed);
            *state = handled.map(|()| Instant::now() + PERIOD);
        }
        self.is_raised.load(Ordering::Relaxed)
    }
}

/// Runs `work` without the GIL. Its [`Stop`] allows each puzzle `timeout` seconds. After an
/// interrupt, the exception takes the place of the result.
pub fn detached<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    work: impl FnOnce(Stop, &Interrupt) -> T + Send,
) -> PyResult<T> {
    let timeout = timeout.filter(|&seconds| seconds != f64::INFINITY).map(duration).transpose()?;
    let interrupt = Arc::new(Interrupt {
        caller: thread::current().id(),
        is_raised: false.into(),
        state: Mutex::new(Ok(Instant::now() + PERIOD)),
    });
    let seen = interrupt.clone();
    let stop = Stop::never().after(timeout).when(move || seen.is_raised());
    let result = py.detach(|| work(stop, &interrupt));
    let state = interrupt.state.lock().expect(NOT_POISONED);
    state.as_ref().map(|_| result).map_err(|raised| raised.clone_ref(py))
}

/// Lends this thread's toolbox, whose working memory takes longer to set up than a puzzle to solve.
pub fn with_toolbox<T>(stop: Stop, work: impl FnOnce(&mut Toolbox) -> T) -> T {
    thread_local!(static SPARE: Cell<Option<Box<Toolbox>>> = const { Cell::new(None) });
    // It is taken out, as a signal's handler may call us again in the middle of the work.
    let mut toolbox = SPARE.take().unwrap_or_default();
    toolbox.set_stop(stop);
    let result = work(&mut toolbox);
    toolbox.set_stop(Stop::never());
    SPARE.set(Some(toolbox));
    result
}

fn duration(seconds: f64) -> PyResult<Duration> {
    let duration = Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0);
    let fault = || format!("give seconds above 0, or None for no limit, not {seconds}");
    duration.ok_or_else(|| bad_argument("timeout", fault()))
}
