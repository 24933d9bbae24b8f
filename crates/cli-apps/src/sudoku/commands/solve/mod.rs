//! `sudoku solve`.

mod all;

use std::ops::RangeInclusive;

use grid::Puzzle;
use puzzle_io::{Block, Record, VariantRecord};
use toolbox::{Clues, Goal, Grid, NoAnswer, Solved, Toolbox, Verdict};

use crate::clues::{self, CluesArgs};
use crate::messages::Problem;
use crate::output::{self, Field, Format, Table, picture};
use crate::pipeline::{DatasetArgs, Job, Report, VariantTask};
use crate::status::Status;

const EXAMPLES: &str = "Examples:
  sudoku solve puzzle.txt
  sudoku solve .37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.
  sudoku solve million.csv -o solutions.txt
  sudoku solve dataset.csv --keep -o solved.csv
  sudoku solve draft.txt --all --limit 100
  sudoku solve sukaku.txt --within-candidates
  sudoku solve killer.json
  sudoku solve puzzles.txt --variant diagonal,anti-knight";

const NOT_THE_ONLY_ONE: &str = "multiple: this solution is not the only one";

/// Solve puzzles, and prove each solution the only one
///
/// A line of output is the solution; `none`; or a solution, a tab and `multiple`.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop at the first solution, without asking whether there are more
    #[arg(long)]
    any: bool,

    /// Print every solution as it is found, one a line
    #[arg(long, conflicts_with_all = ["any", "keep"])]
    all: bool,

    /// With --all, stop at this many solutions of each puzzle; 0 for no limit
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,

    #[command(flatten)]
    clues: CluesArgs,

    #[command(flatten)]
    dataset: DatasetArgs,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    if !args.all {
        return args.dataset.run(&args);
    }
    // One puzzle may have millions of solutions, so not even a terminal gets grids unasked.
    args.dataset.common.output.format.get_or_insert(Format::Line);
    args.dataset.run(&all::Listing(&args))
}

impl Args {
    fn goal(&self) -> Goal {
        if self.any { Goal::Any } else { Goal::Unique }
    }
}

impl Job for Args {
    type Tools = Toolbox;
    type Answer = Result<Solved, NoAnswer>;

    const VERB: &'static str = "Solved";
    const TABLE: Table = Table(&["puzzle", "solution", "status"]);
    const LINE_FIELDS: usize = 2;

    fn marks_are_clues(&self) -> bool {
        self.clues.within_candidates
    }

    fn chunk(&self) -> RangeInclusive<usize> {
        256..=4096
    }

    fn tools(&self) -> Toolbox {
        self.dataset.common.search.toolbox()
    }

    fn answer(&self, toolbox: &mut Toolbox, records: &[Record]) -> Vec<Self::Answer> {
        toolbox.solve_batch(self.clues.of_all(records), self.goal())
    }

    fn write(&self, _: &mut Toolbox, record: &Record, answer: Self::Answer, report: &mut Report) {
        let clues = self.clues.of(record);
        let Solved { solution, is_unique, .. } = match answer {
            Ok(solved) => solved,
            Err(reason) => return clues::no_answer(&clues, reason, report),
        };
        match (is_unique, report.format) {
            (None, _) => write_solution(&clues, &solution, "solved", report),
            (Some(true), _) => write_solution(&clues, &solution, "unique", report),
            (Some(false), Format::Line) => report.line(format_args!("{solution}\tmultiple")),
            (Some(false), format) => {
                write_solution(&clues, &solution, "multiple", report);
                if format == Format::Grid {
                    report.caption(NOT_THE_ONLY_ONE);
                }
            }
        }
        compare_with_stated(record, &solution, report);
    }

    fn serves_variants(&self) -> bool {
        true
    }

    fn write_variant(&self, toolbox: &mut Toolbox, task: &mut VariantTask) {
        let solved = match task.equip(toolbox).solve_variant(task.variant(), self.goal()) {
            Ok(solved) => solved,
            Err(reason) => return task.no_answer(reason),
        };
        task.compare_with_stated(&solved.solution);
        match (solved.is_unique, task.report.format) {
            (Some(false), Format::Line) => {
                task.report.line(format_args!("{}\tmultiple", solved.solution));
            }
            (Some(false), Format::Grid) => {
                write_variant_solution(&solved, task);
                task.report.caption(NOT_THE_ONLY_ONE);
            }
            _ => write_variant_solution(&solved, task),
        }
    }

    fn run_block(
        &self,
        toolbox: &mut Toolbox,
        mut block: Block,
        report: &mut Report,
    ) -> Option<Block> {
        let verdicts = toolbox.solve_lines(block.lines_mut(), self.goal());
        let plain = if self.any { Verdict::Solvable } else { Verdict::Unique };
        // A fold has no early exit, so it compiles to vector code.
        if verdicts.iter().fold(true, |all, &verdict| all & (verdict == plain)) {
            report.print_block(block);
            return None;
        }
        for (at, (line, verdict)) in block.lines().iter().zip(verdicts).enumerate() {
            if verdict == plain {
                report.text.extend(line);
            } else if verdict == Verdict::Multiple {
                report.text.extend(&line[..81]);
                report.text.extend(b"\tmultiple\n");
            } else {
                let givens = String::from_utf8_lossy(&line[..81]).parse();
                report.place.line = block.line_number(at);
                let reason = match verdict {
                    Verdict::NoSolution => NoAnswer::NoSolution,
                    _ => NoAnswer::TimedOut,
                };
                report
                    .no_answer(&givens.expect("a line with no solution is left as it was"), reason);
            }
        }
        report.discard_block(block);
        None
    }
}

/// Warns, after the answer to a classic puzzle, if its file states another solution.
fn compare_with_stated(record: &Record, ours: &Puzzle, report: &mut Report) {
    let compare = |stated: &VariantRecord| stated.disagreement(&Grid::try_from(ours).ok()?);
    let Some(warning) = record.as_variant().and_then(compare) else { return };
    report.problem(Problem::Warning, format_args!("warning: {warning}"));
    report.add_key("warnings", &[warning]);
}

/// Only a row has a place for the status.
fn write_solution(clues: &Clues, solution: &Puzzle, status: &str, report: &mut Report) {
    match report.format {
        Format::Line => report.puzzle(solution),
        Format::Grid => {
            let start = report.text.len();
            output::draw_grid(solution, &mut report.text);
            if report.colour {
                picture::embolden_givens(clues.givens().values(), start, &mut report.text);
            }
        }
        Format::Csv | Format::Json => {
            report.row(&[clues::field(clues), Field::Puzzle(solution), Field::Text(status)]);
        }
    }
}

fn write_variant_solution(solved: &Solved<Grid>, task: &mut VariantTask) {
    match task.report.format {
        Format::Line => task.report.line(&solved.solution),
        Format::Grid => {
            let (start, givens) = (task.report.text.len(), task.variant().givens());
            task.draw(&solved.solution);
            if task.report.colour {
                picture::embolden_givens(&givens.values(), start, &mut task.report.text);
            }
        }
        Format::Csv | Format::Json => {
            let status = match solved.is_unique {
                Some(true) => "unique",
                Some(false) => "multiple",
                None => "solved",
            };
            task.row(&[Field::Text(&solved.solution.to_string()), Field::Text(status)]);
        }
    }
}
