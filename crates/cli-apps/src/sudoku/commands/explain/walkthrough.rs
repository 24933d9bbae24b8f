//! `sudoku explain -o FILE.pdf`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use anyhow::ensure;
use print_sheets::{Entry, Lesson, Options, Passage, Walkthrough};
use puzzle_io::Record;
use toolbox::{Advice, AnyStep, Explanation, Toolbox};

use super::{Answer, Args};
use crate::messages::Problem;
use crate::output::{Destination, Format, OutputArgs, Table};
use crate::pipeline::{self, Job, Report, Subject, VariantTask};
use crate::status::Status;
use crate::{messages, study, variants};

/// Each puzzle takes ten pages or more, and the file is made in memory.
const MOST_PUZZLES: usize = 200;

pub fn run(args: &Args, path: &Path, options: &Options) -> anyhow::Result<Status> {
    let mut out = Destination::open(Some(path))?;
    let (job, input) = (Lessons { args, made: Mutex::default() }, &args.common.input);
    // The job writes no text. On one thread, its lessons come in the order of the input.
    let silent = OutputArgs { format: Some(Format::Line), output: None };
    let status = pipeline::run(&job, input, &silent, false, NonZeroUsize::MIN)?;
    let lessons = std::mem::take(&mut *job.made());
    ensure!(lessons.len() <= MOST_PUZZLES, "a walk-through holds at most {MOST_PUZZLES} puzzles");
    if lessons.is_empty() {
        messages::say(format_args!("sudoku: {} was not written", path.display()));
        return Ok(status);
    }
    let walkthrough = Walkthrough::new(lessons, options)?;
    walkthrough.write_pdf(&mut out)?;
    out.finish_unless_input("its puzzles", input.names())?;
    messages::missing_characters(walkthrough.missing_characters());
    Ok(status)
}

/// Makes a lesson of each puzzle. One that has no steps gets only a message.
struct Lessons<'a> {
    args: &'a Args,
    made: Mutex<Vec<Lesson>>,
}

impl Lessons<'_> {
    fn made(&self) -> MutexGuard<'_, Vec<Lesson>> {
        self.made.lock().expect("a panic ends the process")
    }

    /// Past the limit the run has failed, so no more puzzles are searched.
    fn has_room(&self) -> bool {
        self.made().len() <= MOST_PUZZLES
    }
}

impl Job for Lessons<'_> {
    type Tools = Toolbox;
    type Answer = ();

    const VERB: &'static str = Args::VERB;
    const TABLE: Table = Args::TABLE;

    fn uses_marks(&self) -> bool {
        self.args.uses_marks()
    }

    fn chunk(&self) -> RangeInclusive<usize> {
        self.args.chunk()
    }

    fn tools(&self) -> Toolbox {
        self.args.tools()
    }

    fn answer(&self, _: &mut Toolbox, records: &[Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, toolbox: &mut Toolbox, record: &Record, (): (), report: &mut Report) {
        if self.has_room()
            && let answer = self.args.explain(toolbox, &self.args.start(record))
            && let Some(way) = proceed(&mut Subject::Classic(&record.puzzle, report), answer)
            && let Some(solution) = way.end().classic_digits()
        {
            let entry =
                record.as_variant().map_or(Entry::new(record.puzzle.clone()), variants::entry);
            self.made().push(lesson(entry.with_solution(solution.clone()), &way));
        }
    }

    fn serves_variants(&self) -> bool {
        true
    }

    fn write_variant(&self, toolbox: &mut Toolbox, task: &mut VariantTask) {
        if self.has_room()
            && let answer = self.args.explain(toolbox, &self.args.variant_start(task.record))
            && let Some(way) = proceed(&mut Subject::Variant(task), answer)
        {
            let solution = study::grid_of(way.end());
            task.compare_with_stated(&solution);
            let entry = variants::entry(task.record).with_variant_solution(solution);
            self.made().push(lesson(entry, &way));
        }
    }

    fn write_invalid(&self, _: &mut Report) {}
}

/// The explanation, or else nothing once a message says why there is none.
fn proceed(subject: &mut Subject, answer: Answer) -> Option<Explanation> {
    match answer {
        Ok(Advice::Proceed(explanation)) => return Some(explanation),
        Ok(Advice::Mistake(mistake)) => subject.report().problem(Problem::Unwritable, mistake),
        Ok(Advice::Solved) => {
            subject.report().problem(Problem::Unwritable, "the grid is full, so it has no steps")
        }
        Err(reason) => subject.no_answer(reason),
    }
    // That is the word, such as `none`, which would stand for the puzzle in a list.
    subject.report().text.clear();
    None
}

fn lesson(entry: Entry, explanation: &Explanation) -> Lesson {
    let count = |steps| if steps == 1 { "1 step".into() } else { format!("{steps} steps") };
    let mut lesson = Lesson::new(entry.with_label(count(explanation.steps().len())));
    lesson.techniques.extend(explanation.summary().iter().map(|used| Passage {
        heading: used.technique.title().into(),
        text: format!("({}): {}", count(used.count), used.text),
    }));
    lesson.figures.extend(explanation.figures().map(|figure| {
        let steps = figure.steps.map(|at| passage(at + 1, &explanation.steps()[at]));
        (figure.markup, steps.collect())
    }));
    lesson
}

fn passage(number: usize, step: &AnyStep) -> Passage {
    let heading = format!("{number}. {}.", step.technique().title());
    Passage { heading, text: step.reason() + &step.conclusion() }
}
