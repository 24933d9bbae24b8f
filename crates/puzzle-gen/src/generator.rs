//! The stream of puzzles for a request and a seed.

use std::fmt;
use std::iter::FusedIterator;
use std::num::{NonZeroU32, NonZeroUsize};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use grid::Puzzle;
use seeded::Workers;
use solver::{Engine, EngineError, Solver};

use crate::attempt::{Find, Outcome, Searcher};
use crate::cancel::Cancel;
use crate::judge::Cost;
use crate::plan::{Places, Plan};
use crate::repeats::{Seen, is_new};
use crate::{GenerateError, Refusal, Request};

/// An iterator over new puzzles, no two of which are equivalent while the size has
/// others. It goes on until it gives an error.
///
/// The request and the seed alone decide the puzzles and their order. The settings decide only how
/// fast they come and when the search gives up. Make them before taking the first puzzle.
pub struct Generator {
    plan: Arc<Plan>,
    engine: Engine,
    threads: NonZeroUsize,
    effort: NonZeroU32,
    timeout: Option<Duration>,
    cancel: Cancel,
    source: Option<Source>,
    attempts: u64,
    work: u64,
    ready: std::vec::IntoIter<Find>,
    seen: Seen,
    has_failed: bool,
}

enum Source {
    Here(Box<Searcher>),
    Threads(Workers<Outcome>),
}

impl Generator {
    /// A generator that works on the calling thread, unless the request cannot be met.
    pub fn new(request: &Request, seed: u64) -> Result<Self, Refusal> {
        request.check()?;
        Ok(Self {
            plan: Arc::new(Plan::new(request, seed)),
            engine: Engine::best(),
            threads: NonZeroUsize::MIN,
            effort: NonZeroU32::MIN,
            timeout: None,
            cancel: Cancel::default(),
            source: None,
            attempts: 0,
            work: 0,
            ready: Vec::new().into_iter(),
            seen: Seen::default(),
            has_failed: false,
        })
    }

    /// Searches on a chosen engine, if this CPU can run it.
    pub fn engine(self, engine: Engine) -> Result<Self, EngineError> {
        Solver::with_engine(engine).map(|_| Self { engine, ..self })
    }

    /// Searches on this many threads, which work a little ahead until the generator is dropped.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Multiplies the budget for each puzzle, which is about a minute of one core. It is counted in
    /// work, so [`GenerateError::OverBudget`] comes at the same point on every machine.
    #[must_use]
    pub fn effort(self, effort: NonZeroU32) -> Self {
        Self { effort, ..self }
    }

    /// Limits the wait for each puzzle. It needs a platform with threads.
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Once this flag is set, from any thread, the search ends with [`GenerateError::Cancelled`].
    #[must_use]
    pub fn cancel_flag(self, cancel: Arc<AtomicBool>) -> Self {
        Self { cancel: Cancel { flag: cancel, ..self.cancel }, ..self }
    }

    /// Once this gives `true`, the search ends with [`GenerateError::Cancelled`]. It needs neither a
    /// clock nor a thread. It is called often, on the thread that asks for a puzzle.
    #[must_use]
    pub fn cancel_when(self, callback: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let callback = AssertUnwindSafe(Some(Arc::new(callback) as _));
        Self { cancel: Cancel { callback, ..self.cancel }, ..self }
    }

    /// The work that the puzzles so far took, of which the budget for one is a million units. It is
    /// the same on every machine and number of threads.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The next puzzle: what [`next`](Iterator::next) gives, for when one is all that is wanted.
    pub fn generate(&mut self) -> Result<Puzzle, GenerateError> {
        self.find().map(|find| find.puzzle)
    }

    /// As [`generate`](Self::generate), with the puzzle's solution after it.
    pub fn generate_with_solution(&mut self) -> Result<(Puzzle, Puzzle), GenerateError> {
        let Find { puzzle, solution, .. } = self.find()?;
        Ok((puzzle, Puzzle::from_values(solution).expect("a solution fits its shape")))
    }

    fn find(&mut self) -> Result<Find, GenerateError> {
        self.cancel.check()?;
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let mut cost = Cost::default();
        loop {
            for find in self.ready.by_ref() {
                if is_new(&mut self.seen, &find)? {
                    return Ok(find);
                }
            }
            if cost.work >= self.plan.budget * u64::from(self.effort.get()) {
                return Err(self.over_budget(cost));
            }
            let outcome = self.next_attempt(deadline)?;
            cost.add(outcome.cost);
            self.work += outcome.cost.work;
            self.ready = outcome.finds.into_iter();
        }
    }

    /// The first part of the request that the search could not meet.
    fn over_budget(&self, Cost { tried, nearest, has_the_clues, .. }: Cost) -> GenerateError {
        match self.plan.places {
            Some(Places::Fixed(_)) if !has_the_clues => GenerateError::PatternNotMet { tried },
            _ if self.plan.clues.is_some() && !has_the_clues => {
                GenerateError::CluesNotMet { tried }
            }
            _ => GenerateError::OverBudget { tried, nearest },
        }
    }

    fn next_attempt(&mut self, deadline: Option<Instant>) -> Result<Outcome, GenerateError> {
        let Self { plan, engine, threads, timeout, cancel, .. } = self;
        let source = self.source.get_or_insert_with(|| {
            let searcher = |cancel| {
                let solver = Solver::with_engine(*engine).expect("the engine was checked");
                Searcher::new(plan.clone(), solver, cancel)
            };
            let needs_threads = threads.get() > 1 || timeout.is_some();
            let worker = |flag| {
                let mut searcher = searcher(Cancel { flag, ..Cancel::default() });
                move |number| searcher.attempt(number).ok()
            };
            let workers = needs_threads.then(|| Workers::start(threads.get(), worker)).flatten();
            workers.map_or_else(|| Source::Here(searcher(cancel.clone()).into()), Source::Threads)
        });
        let outcome = match source {
            Source::Here(searcher) => searcher.attempt(self.attempts)?,
            Source::Threads(workers) => workers.outcome(self.attempts, || {
                cancel.check()?;
                let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
                if is_late { Err(GenerateError::TimedOut) } else { Ok(()) }
            })?,
        };
        self.attempts += 1;
        Ok(outcome)
    }
}

impl Iterator for Generator {
    type Item = Result<Puzzle, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed).then(|| self.generate())?;
        self.has_failed = next.is_err();
        Some(next)
    }
}

impl FusedIterator for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { shape, target, seed, .. } = &*self.plan;
        let mut fields = f.debug_struct("Generator");
        fields.field("shape", shape).field("target", target).field("seed", seed);
        fields.finish_non_exhaustive()
    }
}
