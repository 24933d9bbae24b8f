//! `sudoku explain`.

use std::ops::RangeInclusive;

use puzzle_io::Record;
use techniques::{Depth, Position, Step, Technique};

use crate::output::{Format, Table};
use crate::pipeline::{CommonArgs, Job, Report};
use crate::status::Status;
use crate::steps;
use crate::study::{self, Outcome, Study};

const EXAMPLES: &str = "Examples:
  sudoku explain puzzle.txt
  sudoku explain puzzle.txt --format grid | less
  sudoku explain puzzle.txt --format json";

/// Explain every step from the givens to the solution
///
/// `grid` also draws the candidates for each step that is more than a hidden single. `csv` and
/// `json` have one row for each step.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    args.common.run(&args)
}

impl Job for Args {
    type Tools = Study;
    type Answer = Outcome<Vec<Step>>;

    const VERB: &'static str = "Explained";
    const TABLE: Table = steps::TABLE;

    fn chunk(&self) -> RangeInclusive<usize> {
        study::CHUNK
    }

    fn tools(&self) -> Study {
        Study::new(&self.common.search)
    }

    fn answer(&self, study: &mut Study, records: &[Record]) -> Vec<Self::Answer> {
        study.each(records, |analyst, record, solution| {
            analyst.steps(Position::new(&record.puzzle).with_solution(solution)).collect()
        })
    }

    fn write(&self, _: &mut Study, record: &Record, answer: Self::Answer, report: &mut Report) {
        let puzzle = &record.puzzle;
        let path = match answer {
            Ok(path) => (1..).zip(path),
            Err(verdict) => return report.unsolved(puzzle, verdict),
        };
        if matches!(report.format, Format::Csv | Format::Json) {
            return path.for_each(|(at, step)| steps::row(report, puzzle, at, &step, Depth::Whole));
        }

        let draws = report.format == Format::Grid;
        let mut position = Position::new(puzzle);
        if draws {
            report.puzzle(puzzle);
        }
        for (number, step) in path {
            steps::prose(report, format_args!("{number}. "), &step.describe(Depth::Whole));
            if draws && step.technique() > Technique::HiddenSingle {
                steps::picture(report, &position, &step);
            }
            position.apply(&step);
        }
        if draws {
            report.line("");
            report.puzzle(position.digits());
        } else {
            report.line(format_args!("Solution: {}\n", position.digits()));
        }
    }
}
