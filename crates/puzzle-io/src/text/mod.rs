//! Reads text line by line, and gives each line to the reader that knows it.

mod clean;
mod dataset;
mod header;
pub(crate) mod one_line;
mod play;
mod solo;

use grid::Shape;

pub(crate) use self::clean::clean;
pub(crate) use self::dataset::Column;
use self::dataset::Dataset;
use self::play::Play;
use crate::classroom::{Candidate, Verdict};
use crate::found::{Found, Outcome};
use crate::grids::{Kind, Line, Run};
use crate::{Error, Exercise, Format, Options};

#[derive(Debug)]
pub(crate) struct Text {
    options: Options,
    exercise: Option<Exercise>,
    /// Whether anything but blank lines and comments has come.
    started: bool,
    dataset: Dataset,
    classroom: Option<Candidate>,
    run: Run,
    play: Play,
}

impl Text {
    pub fn new(options: Options, exercise: Option<Exercise>) -> Self {
        let exercise = exercise.or(match options.format {
            Some(Format::Game) => Some(Exercise::Game),
            Some(Format::Solver) => Some(Exercise::Solver),
            _ => None,
        });
        Self {
            options,
            exercise,
            started: false,
            dataset: Dataset::default(),
            classroom: None,
            run: Run::new(options),
            play: Play::default(),
        }
    }

    /// Whether nothing that came before has a bearing on a line that holds a whole puzzle.
    pub fn is_between_puzzles(&self) -> bool {
        self.classroom.is_none()
            && !self.run.has_rows()
            && self.play.is_idle()
            && self.dataset.is_settled()
    }

    /// Whether the last line ended inside a quoted field.
    pub fn is_inside_record(&self) -> bool {
        self.dataset.is_inside_record()
    }

    /// The column that holds the puzzles, if the lines are the records of a dataset.
    pub fn column(&self) -> Option<Column> {
        self.dataset.column()
    }

    /// Reads one line. An error is fatal.
    pub fn read(&mut self, number: u64, raw: &str, found: &mut Found) -> Result<(), Error> {
        let mut outcomes = Vec::new();
        let taken = self.dataset.read(number, raw, &mut outcomes)?;
        self.emit(outcomes, found);
        if taken {
            return Ok(());
        }
        let line = clean(raw);
        let is_comment = line.trim_start().starts_with('#');
        let line = clean::without_comment(&line);
        if let Some(candidate) = &mut self.classroom {
            if (is_comment && !candidate.is_bare()) || candidate.take(number, line) {
                return Ok(());
            }
            if let Some(title) = self.classroom.take_if(|candidate| candidate.is_bare()) {
                self.replay(title.into_lines(), found);
            }
            self.end_classroom(found);
        }
        if is_comment {
            self.play.end_section();
            self.add_line(Line::new(number, Kind::Comment, ""), found);
            return Ok(());
        }
        let opens_file = !self.started;
        self.started |= !line.trim().is_empty();
        if matches!(self.options.format, None | Some(Format::Game | Format::Solver))
            && !self.run.ends_in_row()
            && !self.play.is_skipping()
        {
            self.classroom = Candidate::at(number, line, opens_file, self.exercise);
        }
        if self.classroom.is_none() {
            self.read_plain(number, line, raw, found);
        }
        Ok(())
    }

    fn read_plain(&mut self, number: u64, line: &str, raw: &str, found: &mut Found) {
        if Play::is_command(line) {
            self.end_run(found);
            return self.play.command(line);
        }
        if self.play.skips(line) {
            return;
        }
        let outcomes = one_line::read_long(number, line);
        if !outcomes.is_empty() {
            return self.emit(outcomes, found);
        }
        let lines_only = self.options.format == Some(Format::Line);
        let small = lines_only || self.options.shape == Shape::from_size(4);
        let row = Line::classify(number, line);
        let row = row.map(|row| self.run.adopt(row));
        let sure = row.as_ref().filter(|row| !row.is_in_doubt());
        let outcomes = one_line::read_rest(number, line, sure, small);
        if !outcomes.is_empty() {
            return self.emit(outcomes, found);
        }
        if sure.is_none() || lines_only {
            self.dataset.read_header(raw);
        }
        match row {
            Some(row) if !lines_only => self.add_line(row, found),
            _ => self.end_run(found),
        }
    }

    fn add_line(&mut self, line: Line, found: &mut Found) {
        self.play.extend(self.run.push(line), found);
    }

    /// Hands on puzzles, after those whose rows came before them.
    fn emit(&mut self, outcomes: Vec<Outcome>, found: &mut Found) {
        if !outcomes.is_empty() {
            self.end_run(found);
            self.play.extend(outcomes, found);
            self.play.release(found);
        }
    }

    fn end_run(&mut self, found: &mut Found) {
        self.play.extend(self.run.finish(), found);
    }

    fn end_classroom(&mut self, found: &mut Found) {
        match self.classroom.take().map(Candidate::finish) {
            Some(Verdict::Classroom(outcome)) => self.emit(vec![outcome], found),
            Some(Verdict::Other(lines)) => self.replay(lines, found),
            None => {}
        }
    }

    fn replay(&mut self, lines: Vec<(u64, String)>, found: &mut Found) {
        lines.iter().for_each(|(number, line)| self.read_plain(*number, line, line, found));
    }

    /// Hands on all that is held back, since the text ends or gives way to another reader.
    pub fn flush(&mut self, found: &mut Found) {
        self.started = true;
        let unclosed = self.dataset.end_record();
        self.emit(unclosed.into_iter().map(Err).collect(), found);
        self.end_classroom(found);
        self.end_run(found);
        self.play.release(found);
    }

    /// Hands on what is whole, since the writer may be waiting for an answer.
    pub fn pause(&mut self, found: &mut Found) {
        match &self.classroom {
            Some(candidate) if candidate.is_settled() => self.end_classroom(found),
            Some(_) => {}
            None => self.play.extend(self.run.take_settled(), found),
        }
        self.play.release(found);
    }
}
