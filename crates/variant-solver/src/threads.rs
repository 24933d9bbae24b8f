//! One search on several threads. A thread that has nodes gives half of them to one that has none.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;

use crate::model::Model;
use crate::search::{FoundSolutions, Search};

struct Pool<'a> {
    /// The parts of the search that no thread has.
    parts: Vec<Search>,
    busy: usize,
    rounds: usize,
    is_over: bool,
    solutions: &'a mut FoundSolutions,
}

struct Team<'a> {
    pool: Mutex<Pool<'a>>,
    news: Condvar,
    threads: Threads<'a>,
    model: &'a Model,
    most_rounds: usize,
}

/// The threads that a search may use, and when they are to give up.
#[derive(Clone, Copy)]
pub(crate) struct Threads<'a> {
    pub count: NonZeroUsize,
    pub is_stopped: &'a (dyn Fn() -> bool + Sync),
}

impl Threads<'_> {
    pub const ALONE: Self = Self { count: NonZeroUsize::MIN, is_stopped: &|| false };

    /// Runs a search for about so many rounds, and says how many they were. It ends sooner if it is
    /// done, has found enough, or is stopped. What is left goes back into the search.
    pub fn share(
        self,
        search: &mut Search,
        model: &Model,
        rounds: usize,
        solutions: &mut FoundSolutions,
    ) -> usize {
        let pool =
            Pool { parts: vec![search.part(1)], busy: 0, rounds: 0, is_over: false, solutions };
        let team = Team {
            pool: Mutex::new(pool),
            news: Condvar::new(),
            threads: self,
            model,
            most_rounds: rounds,
        };
        thread::scope(|scope| {
            for _ in 1..self.count.get() {
                // The threads that the system does start share all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || team.work());
            }
            team.work();
        });
        let pool = team.lock();
        pool.parts.iter().for_each(|part| search.absorb(part));
        pool.rounds
    }
}

impl<'a> Team<'a> {
    fn lock(&self) -> MutexGuard<'_, Pool<'a>> {
        self.pool.lock().expect("no thread has panicked")
    }

    fn work(&self) {
        while let Some(mut part) = self.take() {
            // If the callback panics, the others must not wait for this part.
            let steps = catch_unwind(AssertUnwindSafe(|| while self.step(&mut part) {}));
            let mut pool = self.lock();
            pool.busy -= 1;
            pool.is_over |= steps.is_err();
            pool.parts.extend((!part.is_done()).then_some(part));
            self.news.notify_all();
            drop(pool);
            steps.unwrap_or_else(|panic| resume_unwind(panic));
        }
    }

    fn take(&self) -> Option<Search> {
        let must_wait = |pool: &mut Pool| pool.parts.is_empty() && pool.busy > 0 && !pool.is_over;
        let mut pool =
            self.news.wait_while(self.lock(), must_wait).expect("no thread has panicked");
        let part = if pool.is_over { None } else { pool.parts.pop() }?;
        pool.busy += 1;
        Some(part)
    }

    /// Searches for a moment, and says whether to go on with this part.
    fn step(&self, part: &mut Search) -> bool {
        let mut solutions = self.lock().solutions.empty_like();
        let rounds = part.run(self.model, &mut solutions);
        let is_stopped = (self.threads.is_stopped)();
        let mut pool = self.lock();
        pool.solutions.absorb(solutions);
        pool.rounds += rounds;
        pool.is_over |= is_stopped || pool.solutions.is_enough() || pool.rounds >= self.most_rounds;
        if pool.busy + pool.parts.len() < self.threads.count.get() && part.can_share() {
            pool.parts.push(part.part(2));
            self.news.notify_one();
        }
        !pool.is_over && !part.is_done()
    }
}
