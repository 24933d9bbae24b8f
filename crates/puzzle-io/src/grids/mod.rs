//! Grids that take a line for each row.
//!
//! Whether a line is a row, a rule or a title often shows only beside its neighbours. So lines that
//! may belong to a grid gather in a [`Run`] until prose or the end of the input closes it. The rows
//! then agree on how they split into cells, and are grouped into grids by the gaps between them.

mod assemble;
mod check;
mod extent;
mod frame;
mod labels;
mod layout;
mod line;
mod margin;
mod neighbours;
mod notation;
mod notes;
mod position;
mod reread;
mod row;
mod sheet;
mod side_by_side;
mod small;
mod title;

use std::borrow::Cow;

use grid::Shape;

pub(crate) use self::assemble::assemble_list;
pub(crate) use self::line::{Kind, Line};
use self::row::Gap;
pub(crate) use self::row::Row;
pub(crate) use self::side_by_side::has_several_rows;
use crate::found::Outcome;
use crate::{Options, Record};

/// A run is read once it has this many lines: enough for a 25×25 grid of one cell a line.
const MOST_LINES: usize = 1400;

/// So many lines at the end of a full run may belong to a grid that is not whole yet.
const OPEN_LINES: u64 = 110;

/// A grid or a fault, with what is needed to tell whether more lines could change it.
pub(crate) struct Grid {
    pub outcome: Outcome,
    last_line: u64,
    /// Whether it has all its rows, and cannot be the start of something larger.
    is_whole: bool,
}

impl Grid {
    /// Whether it is a sound 4×4 puzzle on one line.
    fn is_one_line(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|record| record.line == self.last_line)
    }
}

/// What every step of reading a run needs.
pub(crate) struct Reading {
    options: Options,
    /// Whether the run goes on after its last line.
    is_open: bool,
    grids: Vec<Grid>,
}

impl Reading {
    fn new(options: Options, is_open: bool) -> Self {
        Self { options, is_open, grids: Vec::new() }
    }

    fn add(&mut self, outcome: Outcome, last_line: u64, is_whole: bool) {
        self.grids.push(Grid { outcome, last_line, is_whole });
    }

    /// Reads all the lines, once their frames, labels and notes are out of the way.
    fn read_prepared(&mut self, mut lines: Vec<Line>) {
        sheet::demote_stray_tabs(&mut lines);
        notes::strip(&mut lines);
        frame::redraw(&mut lines);
        let mut rest = &mut lines[..];
        while !rest.is_empty() {
            let part;
            (part, rest) = rest.split_at_mut(frame::next_start(rest));
            labels::strip(part);
            self.read(part);
        }
    }

    /// Reads all the lines.
    fn read(&mut self, lines: &[Line]) {
        let mut at = 0;
        while lines[at..].iter().any(Line::may_be_row) {
            let first = lines[at..].iter().find(|line| line.may_be_row());
            at += match first.map(|line| line.kind) {
                Some(Kind::Record) => sheet::read(self, &lines[at..]),
                _ => layout::read(self, &lines[at..]),
            };
        }
    }
}

/// Lines that may belong to grids, and have not been read yet.
#[derive(Debug)]
pub(crate) struct Run {
    lines: Vec<Line>,
    /// The number of the last line that may be a row.
    last_row: u64,
    options: Options,
}

impl Run {
    pub fn new(options: Options) -> Self {
        Self { lines: Vec::new(), last_row: 0, options }
    }

    pub fn has_rows(&self) -> bool {
        self.lines.first().is_some_and(|first| first.number <= self.last_row)
    }

    pub fn ends_in_row(&self) -> bool {
        self.lines.last().is_some_and(|last| last.may_be_row() && !last.is_in_doubt())
    }

    /// The line as a sure row, if it is one of a 16×16 grid that would pass for a 4×4 puzzle.
    pub fn adopt(&self, line: Line) -> Line {
        let is_row = line.is_in_doubt() && neighbours::is_large_row(&line, self.lines.last());
        if is_row { Line { margin: None, ..line } } else { line }
    }

    /// Adds a line. When the run is full, the grids at its start are given back.
    pub fn push(&mut self, line: Line) -> Vec<Outcome> {
        let open_from = line.number.saturating_sub(OPEN_LINES);
        if line.may_be_row() || line.kind == Kind::Dashes {
            self.last_row = line.number;
        }
        self.lines.push(line);
        if self.lines.len() < MOST_LINES {
            return Vec::new();
        }
        let mut grids = self.read(true);
        let closed = grids.iter().take_while(|grid| grid.last_line < open_from).count();
        // If nothing open was found, the lines that gave nothing go too, or they would be read again.
        let least = if closed == grids.len() { open_from.saturating_sub(OPEN_LINES) } else { 0 };
        grids.truncate(closed.max(1));
        let end = grids.last().map_or(least, |grid| grid.last_line.max(least));
        self.lines.retain(|line| line.number > end);
        outcomes(grids)
    }

    /// Reads the run, which is over.
    pub fn finish(&mut self) -> Vec<Outcome> {
        let mut grids = self.read(false);
        if let Some(at) = grids.iter().position(|grid| grid.outcome.is_err())
            && let Some(shape) = self.shape_that_reads()
        {
            let mut grid = grids.remove(at);
            let (option, reading) =
                (format!("--size {}", shape.size()), format!("this is a {shape} grid"));
            grid.outcome = grid.outcome.map_err(|error| error.settled_by(&option, &reading));
            grids.insert(at, grid);
        }
        self.lines.clear();
        outcomes(grids)
    }

    /// The shape that, had it been asked for, would make the run read with no fault.
    fn shape_that_reads(&self) -> Option<Shape> {
        let reads = |&shape: &Shape| {
            let grids = self.read_with(self.options.shape(shape), false);
            let has_shape = |grid: &Grid| {
                grid.outcome.as_ref().is_ok_and(|record| record.puzzle.shape() == shape)
            };
            !grids.is_empty() && grids.iter().all(has_shape)
        };
        let is_worth_trying = self.options.shape.is_none() && self.lines.len() as u64 <= OPEN_LINES;
        Shape::ALL.iter().copied().filter(|_| is_worth_trying).find(reads)
    }

    /// Reads the run if it ends with a whole grid.
    pub fn take_settled(&mut self) -> Vec<Outcome> {
        let Some(last_row) =
            self.settled_lines().iter().rfind(|line| line.may_be_row()).map(|line| line.number)
        else {
            return Vec::new();
        };
        let grids = self.read(false);
        if !grids.last().is_some_and(|grid| grid.is_whole && grid.last_line >= last_row) {
            return Vec::new();
        }
        // A line in doubt may be the first row of the next grid.
        let last = self.lines.pop().filter(|last| last.is_in_doubt() && last.number > last_row);
        self.lines = last.into_iter().collect();
        outcomes(grids)
    }

    fn read(&self, is_open: bool) -> Vec<Grid> {
        self.read_with(self.options, is_open)
    }

    fn read_with(&self, options: Options, is_open: bool) -> Vec<Grid> {
        let mut grids = Vec::new();
        if self.lines.iter().any(Line::may_be_row) {
            for lines in self.settled_lines().split(|line| line.kind == Kind::Prose) {
                let mut reading = Reading::new(options, is_open);
                reading.read_prepared(lines.to_vec());
                small::add_cut_lines(&mut reading, lines);
                grids.extend(reread::faulty_grids(reading, lines));
            }
        }
        grids
    }

    /// The lines, with each that is in doubt as a row or as prose.
    fn settled_lines(&self) -> Cow<'_, [Line]> {
        let mut lines = Cow::from(&self.lines);
        if lines.iter().any(Line::is_in_doubt) {
            neighbours::settle(lines.to_mut());
        }
        lines
    }
}

/// The grids in a field or string that has several lines. They all get the line
/// of the field, since its line ends may be escapes.
pub(crate) fn read_field(number: u64, text: &str) -> Vec<Outcome> {
    let mut run = Run::new(Options::default());
    let mut outcomes = Vec::new();
    for (at, line) in (1..).zip(text.lines()) {
        outcomes.extend(match Line::classify(at, line) {
            Some(line) => run.push(line),
            None => run.finish(),
        });
    }
    outcomes.extend(run.finish());
    let on_line = |outcome: Outcome| match outcome {
        Ok(record) => Ok(Record { line: number, ..record }),
        Err(error) => Err(error.on_line(number)),
    };
    outcomes.into_iter().map(on_line).collect()
}

fn outcomes(grids: Vec<Grid>) -> Vec<Outcome> {
    grids.into_iter().map(|grid| grid.outcome).collect()
}

/// The commonest of the numbers, and of those the largest.
fn commonest(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.chunk_by(usize::eq).max_by_key(|same| same.len()).map(|same| same[0])
}
