//! The stream of puzzles for a request and a seed.

use std::fmt;
use std::iter::FusedIterator;
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use seeded::Workers;

use crate::attempt::{Outcome, Reached, Setter};
use crate::meter::Halt;
use crate::plan::Plan;
use crate::repeats::{Seen, is_new};
use crate::{GenerateError, Made, Refusal, Request};

/// An iterator over new puzzles, no two of which share a solution while the kind has others. It goes
/// on until it gives an error.
///
/// The request and the seed alone decide the puzzles and their order. The settings decide only how
/// fast they come and when the search gives up. Make them before taking the first puzzle.
pub struct Generator {
    plan: Arc<Plan>,
    threads: NonZeroUsize,
    effort: NonZeroU32,
    timeout: Option<Duration>,
    halt: Halt,
    source: Option<Source>,
    attempts: u64,
    work: u64,
    seen: Seen,
    has_failed: bool,
}

enum Source {
    Here(Box<Setter>),
    Threads(Workers<Outcome>),
}

impl Generator {
    /// A generator that works on the calling thread, unless the request cannot be met.
    pub fn new(request: &Request, seed: u64) -> Result<Self, Refusal> {
        request.check()?;
        Ok(Self {
            plan: Arc::new(Plan::new(request, seed)),
            threads: NonZeroUsize::MIN,
            effort: NonZeroU32::MIN,
            timeout: None,
            halt: Halt::default(),
            source: None,
            attempts: 0,
            work: 0,
            seen: Seen::default(),
            has_failed: false,
        })
    }

    /// Searches on this many threads, which work a little ahead until the generator is dropped.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Multiplies the budget for each puzzle. It is counted in work, so
    /// [`GenerateError::OverBudget`] comes at the same point on every machine.
    #[must_use]
    pub fn effort(self, effort: NonZeroU32) -> Self {
        Self { effort, ..self }
    }

    /// Limits the wait for each puzzle. It needs a platform with a clock.
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Once this gives `true`, the search ends with [`GenerateError::Cancelled`]. It needs neither a
    /// clock nor a thread. It is called often, on the thread that asks for a puzzle.
    #[must_use]
    pub fn cancel_when(mut self, callback: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.halt.callback = Some(Arc::new(callback));
        self
    }

    /// The work that the puzzles so far took, in units of about a microsecond of one core. It is the
    /// same on every machine and number of threads.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The next puzzle: what [`next`](Iterator::next) gives, for when one is all that is wanted.
    pub fn generate(&mut self) -> Result<Made, GenerateError> {
        self.halt.deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let budget = self.plan.budget() * u64::from(self.effort.get());
        let (mut spent, mut grids, mut at_level) = (0, 0, 0);
        // Any mix that has grids finds one soon.
        while spent < if grids == 0 { budget / 4 } else { budget } {
            let Outcome { reached, work } = self.next_attempt()?;
            self.work += work;
            spent += work;
            match reached {
                Reached::Impossible => return Err(GenerateError::NoGrid),
                Reached::Nothing => {}
                Reached::Grid => grids += 1,
                Reached::Level => (grids, at_level) = (grids + 1, at_level + 1),
                Reached::Puzzle(made) if is_new(&mut self.seen, &made)? => return Ok(made),
                // Repeats have a limit of their own.
                Reached::Puzzle(_) => (spent, grids) = (0, grids + 1),
            }
        }
        Err(GenerateError::OverBudget { grids, at_level })
    }

    fn next_attempt(&mut self) -> Result<Outcome, GenerateError> {
        let Self { plan, threads, halt, .. } = self;
        let worker = |flag: Arc<AtomicBool>| {
            let callback = Some(Arc::new(move || flag.load(Ordering::Relaxed)) as _);
            let (mut setter, halt) = (Setter::new(plan.clone()), Halt { callback, deadline: None });
            move |number| setter.attempt(number, &halt).ok()
        };
        let source = self.source.get_or_insert_with(|| {
            let workers = (threads.get() > 1).then(|| Workers::start(threads.get(), worker));
            let here = || Source::Here(Setter::new(plan.clone()).into());
            workers.flatten().map_or_else(here, Source::Threads)
        });
        let outcome = match source {
            Source::Here(setter) => setter.attempt(self.attempts, halt)?,
            Source::Threads(workers) => workers.outcome(self.attempts, || halt.check())?,
        };
        self.attempts += 1;
        Ok(outcome)
    }
}

impl Iterator for Generator {
    type Item = Result<Made, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed).then(|| self.generate())?;
        self.has_failed = next.is_err();
        Some(next)
    }
}

impl FusedIterator for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Generator");
        fields.field("request", &self.plan.request).field("seed", &self.plan.seed);
        fields.finish_non_exhaustive()
    }
}
