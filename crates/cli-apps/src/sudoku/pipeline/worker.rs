//! The threads, and what each does with a chunk.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope};
use std::time::Instant;
use std::{panic, process};

use puzzle_io::{Block, Column, Error, Record};

use super::feed::{Body, Chunk, Feed};
use super::pace::Pace;
use super::report::Report;
use super::sink::Sink;
use super::{Job, VariantTask};
use crate::input::VariantItem;
use crate::messages::{CANDIDATES_IGNORED, Problem};
use crate::output::Format;
use crate::variants;

/// The lines of a block become records this many at a time, so that they stay in the cache.
const RECORDS_AT_ONCE: usize = 512;

/// The exit code of a Rust program that panics.
const PANICKED: i32 = 101;

struct Workers<'a, J> {
    job: &'a J,
    feed: Mutex<Feed<'a>>,
    sink: &'a Sink,
    pace: Pace,
    /// How many more threads may start.
    vacancies: AtomicUsize,
    threads: NonZeroUsize,
    /// The number of variants being answered. Each takes its share of the threads.
    variants_at_hand: AtomicUsize,
}

/// Works through the feed on this thread, which starts others as long as each finds work. Gives the
/// tools of this thread.
pub fn run_all<'a, J: Job>(
    job: &'a J,
    feed: Feed<'a>,
    sink: &'a Sink,
    threads: NonZeroUsize,
) -> J::Tools {
    let workers = Workers {
        job,
        feed: Mutex::new(feed),
        sink,
        pace: Pace::new(job.chunk(), threads.get()),
        vacancies: (threads.get() - 1).into(),
        threads,
        variants_at_hand: 0.into(),
    };
    thread::scope(|scope| workers.work(scope))
}

impl<J: Job> Workers<'_, J> {
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) -> J::Tools {
        // The other threads would wait for ever for the turn of one that has panicked.
        panic::catch_unwind(panic::AssertUnwindSafe(|| self.take_turns(scope)))
            .unwrap_or_else(|_| process::exit(PANICKED))
    }

    fn take_turns<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) -> J::Tools {
        let mut tools = self.job.tools();
        let mut report = self.sink.blank();
        let (mut spare, mut has_recruited) = (None, false);
        loop {
            let mut feed = self.feed.lock().expect("a panic ends the process");
            let Some(chunk) = feed.next(self.pace.size(), spare) else {
                return tools;
            };
            let has_more = !feed.is_spent();
            drop(feed);
            if has_more && !has_recruited {
                has_recruited = true;
                self.recruit(scope);
            }
            let (turn, start) = (chunk.turn, Instant::now());
            self.process(&mut tools, chunk, &mut report);
            self.pace.learn(report.puzzles as usize, start.elapsed());
            let spent = report.take_spent_block();
            report = self.sink.exchange(turn, report);
            spare = spent.or(report.take_spent_block());
        }
    }

    /// Starts up to two threads. If the system refuses, those that run do the work.
    fn recruit<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        for _ in 0..2 {
            if self.vacancies.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
                let _ = thread::Builder::new().spawn_scoped(scope, move || drop(self.work(scope)));
            }
        }
    }

    fn process(&self, tools: &mut J::Tools, chunk: Chunk, report: &mut Report) {
        if self.sink.style.grids_end_at.is_some_and(|end| chunk.preceding >= end) {
            report.format = Format::Line;
        }
        report.place.source = chunk.source;
        let puzzles = chunk.body.len() as u64;
        let send = |report: &mut Report| self.sink.send_part(chunk.turn, report);
        match chunk.body {
            Body::Block(block) => self.process_block(tools, block, report, &send),
            Body::Claim(claim, block) => {
                self.process_block(tools, claim.read(block), report, &send)
            }
            Body::Records { records, faults, first_marked } => {
                report.puzzles = puzzles;
                self.process_records(tools, &records, &faults, first_marked, report, &send);
            }
            Body::Variant(item) => {
                (report.puzzles, report.place.line) = (puzzles, item.line);
                self.write_with(&item.columns, report, |report| {
                    self.process_variant(tools, &item, report, &send)
                });
            }
            Body::Failure(failure) => report.failure = Some(failure),
        }
    }

    fn process_variant(
        &self,
        tools: &mut J::Tools,
        item: &VariantItem,
        report: &mut Report,
        send: &dyn Fn(&mut Report),
    ) {
        let cause = match &item.record {
            Ok(record) if self.job.serves_variants() => {
                if item.has_ignored_marks && !self.job.uses_marks() {
                    report.problem(Problem::Candidates, CANDIDATES_IGNORED);
                }
                let at_hand = self.variants_at_hand.fetch_add(1, Relaxed) + 1;
                let share = NonZeroUsize::new(self.threads.get() / at_hand);
                let share = share.unwrap_or(NonZeroUsize::MIN);
                self.job.write_variant(tools, &mut VariantTask::new(record, report, share, send));
                self.variants_at_hand.fetch_sub(1, Relaxed);
                return;
            }
            Ok(record) => variants::refusal(record),
            Err(error) => error.to_string(),
        };
        report.problem(Problem::Unreadable, cause);
        self.job.write_invalid(report);
    }

    fn process_block(
        &self,
        tools: &mut J::Tools,
        block: Block,
        report: &mut Report,
        send: &dyn Fn(&mut Report),
    ) {
        report.puzzles = block.lines().len() as u64;
        let declined = match report.format {
            Format::Line if self.sink.kept.is_none() => self.job.run_block(tools, block, report),
            _ => Some(block),
        };
        let Some(block) = declined else { return };
        let mut rest = block.records();
        while rest.len() > 0 {
            let records: Vec<Record> = rest.by_ref().take(RECORDS_AT_ONCE).collect();
            self.process_records(tools, &records, &[], None, report, send);
        }
        drop(rest);
        report.discard_block(block);
    }

    fn process_records(
        &self,
        tools: &mut J::Tools,
        records: &[Record],
        faults: &[(usize, Error)],
        first_marked: Option<usize>,
        report: &mut Report,
        send: &dyn Fn(&mut Report),
    ) {
        let mut faults = faults.iter().peekable();
        let mut write_faults_before = |record: usize, report: &mut Report| {
            while let Some((_, error)) = faults.next_if(|&&(before, _)| before <= record) {
                report.place.line = error.line().unwrap_or(1);
                let problem = Problem::of(error);
                report.problem(problem, error);
                // The record of a further grid has had its line.
                if problem != Problem::Extra {
                    self.write_with(error.columns(), report, |report| {
                        self.job.write_invalid(report)
                    });
                }
            }
        };
        for (at, answer) in self.job.answer(tools, records).into_iter().enumerate() {
            write_faults_before(at, report);

            report.place.line = records[at].line;
            if first_marked == Some(at) && !self.job.uses_marks() {
                report.problem(Problem::Candidates, CANDIDATES_IGNORED);
            }
            self.write_with(&records[at].columns, report, |report| {
                self.job.write_in_parts(tools, &records[at], answer, report, send);
            });
        }
        write_faults_before(records.len(), report);
    }

    /// Writes an answer, and under `--keep` the columns of its record.
    fn write_with(&self, columns: &[Column], report: &mut Report, write: impl FnOnce(&mut Report)) {
        let start = report.text.len();
        write(report);
        if let Some(kept) = &self.sink.kept {
            report.keep(kept, columns, start);
        }
    }
}
