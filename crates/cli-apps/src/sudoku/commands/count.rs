//! `sudoku count`.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use puzzle_io::Record;
use solver::{Count, Solver, Verdict};

use crate::output::{Field, Format, Table};
use crate::pipeline::{CommonArgs, Job, Report, puzzles_of};
use crate::search::SearchArgs;
use crate::status::Status;

const EXAMPLES: &str = "Examples:
  sudoku count puzzles.txt
  sudoku count --limit 0 .....6....59.....82....8....45........3........6..3.54...325..6..................";

/// Count the solutions of puzzles
///
/// A line of output is the number of solutions, or `N+` once it reaches the limit.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop counting at this many; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,

    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(Args { limit, common }: Args) -> anyhow::Result<Status> {
    let (search, limit) = (&common.search, NonZeroU64::new(limit));
    common.run(&Counting { search, limit, threads: search.threads(), busy: 0.into() })
}

struct Counting<'a> {
    search: &'a SearchArgs,
    limit: Option<NonZeroU64>,
    threads: NonZeroUsize,
    /// The number of chunks being counted. A lone puzzle takes its share of the threads.
    busy: AtomicUsize,
}

impl Job for Counting<'_> {
    type Tools = Solver;
    type Answer = Count;

    const VERB: &'static str = "Counted";
    const TABLE: Table = Table(&["puzzle", "count", "status"]);

    fn chunk(&self) -> RangeInclusive<usize> {
        1..=2048
    }

    fn tools(&self) -> Solver {
        self.search.solver()
    }

    fn answer(&self, solver: &mut Solver, records: &[Record]) -> Vec<Count> {
        let busy = self.busy.fetch_add(1, Relaxed) + 1;
        let counts = match (records, NonZeroUsize::new(self.threads.get() / busy)) {
            ([one], Some(share)) => vec![solver.count_parallel(&one.puzzle, self.limit, share)],
            _ => solver.count_batch(&puzzles_of(records), self.limit),
        };
        self.busy.fetch_sub(1, Relaxed);
        counts
    }

    fn write(&self, _: &mut Solver, record: &Record, count: Count, report: &mut Report) {
        let puzzle = &record.puzzle;
        let (number, plus, status) = match count {
            Count::Exactly(number) => (number, "", "exact"),
            Count::AtLeast(number) => (number, "+", "at-least"),
            _ => return report.unsolved(puzzle, Verdict::TimedOut),
        };
        if number == 0 {
            report.no_solution(puzzle);
        }
        match report.format {
            Format::Line => report.line(format_args!("{number}{plus}")),
            Format::Grid => {
                let noun = if count == Count::Exactly(1) { "solution" } else { "solutions" };
                report.puzzle(puzzle);
                report.caption(format_args!("{number}{plus} {noun}"));
            }
            Format::Csv | Format::Json => {
                let number = number.to_string();
                report.row(&[Field::Puzzle(puzzle), Field::Literal(&number), Field::Text(status)]);
            }
        }
    }
}
