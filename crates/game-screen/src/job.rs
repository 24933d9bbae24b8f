//! Work that must not hold up the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

/// Work on another thread. Dropping it raises the flag that the work was given, and does not wait.
#[derive(Debug)]
pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    unwanted: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let unwanted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&unwanted);
        Self { thread: Some(thread::spawn(move || work(flag))), unwanted }
    }

    /// Takes the job out of its place if it is done, and returns its result.
    pub fn collect(place: &mut Option<Self>) -> Option<T> {
        let is_done = |job: &mut Self| job.thread.as_ref().is_none_or(JoinHandle::is_finished);
        let thread = place.take_if(is_done)?.thread.take()?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.unwanted.store(true, Ordering::Relaxed);
    }
}
