//! Shares the rows of a batch among threads, which write their answers straight into NumPy arrays.
//!
//! The threads live for one call. A pool that outlived it would be lost in a `fork`.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::{io, thread};

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use toolbox::{NoAnswer, Stop, Toolbox};

use crate::interrupt::{Interrupt, PERIOD, detached, with_toolbox};

/// Each thread gets about so many blocks or more, so that all end together.
const BLOCKS_A_THREAD: usize = 8;

/// What has come of a row. Pickles hold its number, so a new one goes at the end.
#[derive(Clone, Copy)]
pub enum Verdict {
    Unique,
    Multiple,
    NoSolution,
    Solved,
    TimedOut,
    Invalid,
}

impl Verdict {
    /// In the order of their numbers.
    pub const NAMES: [&str; 6] = ["unique", "multiple", "none", "solved", "timeout", "invalid"];
}

impl From<NoAnswer> for Verdict {
    fn from(reason: NoAnswer) -> Self {
        match reason {
            NoAnswer::NoSolution => Self::NoSolution,
            NoAnswer::Multiple => Self::Multiple,
            _ => Self::TimedOut,
        }
    }
}

/// Some rows, and the room for their answers, which starts as zeros.
pub struct Block<'a> {
    pub rows: Range<usize>,
    pub bytes: &'a mut [u8],
    pub verdicts: &'a mut [u8],
    errors: Vec<(usize, String)>,
}

impl Block<'_> {
    /// The bytes of one row's answer.
    pub fn answer(&mut self, row: usize) -> &mut [u8] {
        let width = self.bytes.len() / self.rows.len();
        &mut self.bytes[(row - self.rows.start) * width..][..width]
    }

    /// Starts a row's answer with these bytes.
    pub fn write(&mut self, row: usize, bytes: &[u8]) {
        self.answer(row)[..bytes.len()].copy_from_slice(bytes);
    }

    pub fn judge(&mut self, row: usize, verdict: impl Into<Verdict>) {
        self.verdicts[row - self.rows.start] = verdict.into() as u8;
    }

    /// Says why a row has no answer.
    pub fn refuse(&mut self, row: usize, fault: impl ToString) {
        self.judge(row, Verdict::Invalid);
        self.errors.push((row, fault.to_string()));
    }
}

/// The bytes of each row's answer, the number of its [`Verdict`], and the errors by row.
pub type Answers<'py> =
    (Bound<'py, PyArray2<u8>>, Bound<'py, PyArray1<u8>>, BTreeMap<usize, String>);

/// What the caller allows a batch.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits(pub Option<NonZeroUsize>, pub Option<f64>);

/// The number that was asked for, or else one for each core that this process may use.
pub fn thread_count(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// Has `work` answer `count` rows with `width` bytes each, in blocks of so many rows.
pub fn answer_rows<'py>(
    py: Python<'py>,
    [count, width]: [usize; 2],
    block: RangeInclusive<usize>,
    Limits(threads, timeout): Limits,
    work: impl Fn(&mut Toolbox, &mut Block) + Sync,
) -> PyResult<Answers<'py>> {
    // To count the cores takes as long as a small batch.
    let threads = if count <= *block.start() { 1 } else { thread_count(threads).get() };
    let rows = (count / threads / BLOCKS_A_THREAD).clamp(*block.start(), *block.end());
    let threads = threads.min(count.div_ceil(rows));

    let arrays = (PyArray2::zeros(py, [count, width], false), PyArray1::zeros(py, count, false));
    let (mut bytes, mut verdicts) = (arrays.0.readwrite(), arrays.1.readwrite());
    let rooms = bytes.as_slice_mut()?.chunks_mut(rows * width);
    let rooms = rooms.zip(verdicts.as_slice_mut()?.chunks_mut(rows));
    let blocks = Mutex::new((0..).step_by(rows).zip(rooms).map(|(start, (bytes, verdicts))| {
        Block { rows: start..start + verdicts.len(), bytes, verdicts, errors: Vec::new() }
    }));
    let errors = Mutex::new(BTreeMap::new());
    let take_blocks = |stop: &Stop, interrupt: &Interrupt| {
        let next = || locked(&blocks).next();
        with_toolbox(stop.clone(), |toolbox| {
            while !interrupt.is_raised()
                && let Some(mut block) = next()
            {
                work(toolbox, &mut block);
                locked(&errors).extend(block.errors);
            }
        });
    };
    detached(py, timeout, |stop, interrupt| {
        on_threads(threads, interrupt, || take_blocks(&stop, interrupt))
    })??;
    let errors = std::mem::take(&mut *locked(&errors));
    Ok((arrays.0.clone(), arrays.1.clone(), errors))
}

/// Runs `work` on each of some threads. One is the caller's; several leave it to look for signals.
fn on_threads(threads: usize, interrupt: &Interrupt, work: impl Fn() + Sync) -> io::Result<()> {
    if threads <= 1 {
        work();
        return Ok(());
    }
    thread::scope(|scope| {
        let (alive, ended) = mpsc::channel::<()>();
        for alive in std::iter::repeat_n(alive, threads) {
            let work = &work;
            thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                work();
            })?;
        }
        while ended.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
            interrupt.is_raised();
        }
        Ok(())
    })
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no work is done under the lock")
}
