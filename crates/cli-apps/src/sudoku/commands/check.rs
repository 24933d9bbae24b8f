//! `sudoku check`.

use std::ops::RangeInclusive;

use grid::{Cell, Puzzle};
use puzzle_io::Record;
use solver::diagnosis::{self, Finding, Suspect, TimedOut};
use solver::{Solver, Verdict};

use crate::output::{Field, Format, Table, picture};
use crate::pipeline::{CommonArgs, Job, Report, puzzles_of};
use crate::status::Status;

const EXAMPLES: &str = "Examples:
  sudoku check typed-in.txt --format grid
  sudoku check collection.sdm | sort | uniq -c";

/// Check that puzzles have exactly one solution, and show where to look if not
///
/// A line of output is `unique`, `unique minimal` (no given can be spared), `multiple` or `none`.
/// The other formats also name the cells to look at.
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
    type Tools = Solver;
    type Answer = Finding;

    const VERB: &'static str = "Checked";
    const TABLE: Table = Table(&["puzzle", "cells", "status"]);

    fn chunk(&self) -> RangeInclusive<usize> {
        8..=2048
    }

    fn tools(&self) -> Solver {
        self.common.search.solver()
    }

    fn answer(&self, solver: &mut Solver, records: &[Record]) -> Vec<Finding> {
        diagnosis::check(solver, &puzzles_of(records))
    }

    fn write(&self, solver: &mut Solver, record: &Record, finding: Finding, report: &mut Report) {
        let puzzle = &record.puzzle;
        let word = match finding {
            Finding::Minimal => "unique minimal",
            Finding::Unique => "unique",
            Finding::Multiple => {
                report.several_solutions();
                "multiple"
            }
            Finding::NoSolution => {
                report.no_solution(puzzle);
                "none"
            }
            _ => return report.unsolved(puzzle, Verdict::TimedOut),
        };
        if report.format == Format::Line {
            return report.line(word);
        }
        let Why { cells, text } = why(solver, puzzle, finding).unwrap_or_else(|_| {
            report.timed_out();
            Why { cells: Vec::new(), text: "the time ran out before the cause was found".into() }
        });
        if report.format == Format::Grid {
            let picture = picture::with_marks(puzzle, &cells, report.colour);
            report.line(format_args!("{picture}{word}: {text}\n"));
        } else {
            let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
            report.row(&[Field::Puzzle(puzzle), Field::Words(&cells), Field::Text(word)]);
        }
    }
}

/// The cells to look at, and what to say about them.
struct Why {
    cells: Vec<Cell>,
    text: String,
}

fn why(solver: &mut Solver, puzzle: &Puzzle, finding: Finding) -> Result<Why, TimedOut> {
    let plainly = |text: &str| Ok(Why { cells: Vec::new(), text: text.into() });
    match finding {
        Finding::Minimal => plainly("one solution, and every given is needed for that"),
        Finding::Unique => plainly("one solution, with at least one given to spare"),
        Finding::Multiple => why_multiple(solver, puzzle),
        _ => why_none(solver, puzzle),
    }
}

fn why_multiple(solver: &mut Solver, puzzle: &Puzzle) -> Result<Why, TimedOut> {
    let two = diagnosis::ambiguity(solver, puzzle)?.expect("the puzzle has several solutions");
    let cells: Vec<Cell> = two.cells().collect();
    let mut text = "a given may be missing. Two of the solutions differ in these cells:".to_owned();
    for &cell in &cells {
        if let (Some(first), Some(second)) = (two.first.get(cell), two.second.get(cell)) {
            text += &format!("\n  {cell} is {first} or {second}");
        }
    }
    Ok(Why { cells, text })
}

fn why_none(solver: &mut Solver, puzzle: &Puzzle) -> Result<Why, TimedOut> {
    let mut cells: Vec<Cell> = puzzle.clashes().flat_map(|c| [c.first, c.second]).collect();
    cells.sort();
    cells.dedup();
    let clashes: String = puzzle.clashes().map(|clash| format!("\n  {clash}")).collect();
    let mut text = match cells.is_empty() {
        true => "no givens clash, but nothing fits them all.".to_owned(),
        false => format!("givens clash.{clashes}"),
    };

    let suspects = diagnosis::suspects(solver, puzzle)?;
    text += match suspects.is_empty() {
        true => "\nTaking out any one given is not enough, so more than one is wrong.",
        false => "\nTaking out one of these givens is enough:",
    };
    for &Suspect { cell, correction, .. } in &suspects {
        text += &match correction {
            Some(digit) => format!("\n  {cell} leaves one solution, with {digit} there"),
            None => format!("\n  {cell} leaves several solutions"),
        };
    }
    if cells.is_empty() {
        cells.extend(suspects.iter().map(|suspect| suspect.cell));
    }
    Ok(Why { cells, text })
}
