//! One variant in the hands of a job, and the ways to write an answer about it.

use std::cell::OnceCell;
use std::fmt::Display;
use std::num::NonZeroUsize;

use puzzle_io::VariantRecord;
use toolbox::{Grid, NoAnswer, Toolbox, Variant};

use super::Report;
use crate::messages::Problem;
use crate::output::{Field, Format, picture};
use crate::{escape, variants};

/// A variant to answer, and the report that takes the answer. Its warnings go with any answer.
pub struct VariantTask<'a> {
    pub record: &'a VariantRecord,
    pub report: &'a mut Report,
    /// Its share of the threads.
    threads: NonZeroUsize,
    pub send: &'a dyn Fn(&mut Report),
    warnings: Vec<String>,
    line: OnceCell<Option<String>>,
}

impl<'a> VariantTask<'a> {
    pub(super) fn new(
        record: &'a VariantRecord,
        report: &'a mut Report,
        threads: NonZeroUsize,
        send: &'a dyn Fn(&mut Report),
    ) -> Self {
        let (warnings, line) = Default::default();
        let mut task = Self { record, report, threads, send, warnings, line };
        record.warnings.iter().for_each(|warning| task.warn(warning));
        task
    }

    pub fn variant(&self) -> &'a Variant {
        &self.record.variant
    }

    /// The toolbox, with the threads that this puzzle may use.
    pub fn equip<'t>(&self, toolbox: &'t mut Toolbox) -> &'t mut Toolbox {
        toolbox.set_threads(self.threads);
        toolbox
    }

    /// Passes on the text so far, as in [`Job::write_in_parts`](super::Job::write_in_parts).
    pub fn send(&mut self) {
        (self.send)(self.report);
    }

    /// Warns if the file states another solution.
    pub fn compare_with_stated(&mut self, ours: &Grid) {
        self.record.disagreement(ours).into_iter().for_each(|text| self.warn(text));
    }

    fn warn(&mut self, warning: impl Display) {
        self.report.problem(Problem::Warning, format_args!("warning: {warning}"));
        self.warnings.push(escape::controls(&warning.to_string()).into());
    }

    /// A row that starts with the puzzle.
    pub fn row(&mut self, fields: &[Field<'_>]) {
        let line = self.line.get_or_init(|| variants::one_line(self.record).ok());
        let puzzle = line.as_deref().map_or(Field::Missing, Field::Text);
        self.report.row(&[&[puzzle], fields].concat());
        if !self.warnings.is_empty() {
            self.report.add_key("warnings", &self.warnings);
        }
    }

    /// Draws some digits in the puzzle's regions.
    pub fn draw(&mut self, digits: &Grid) {
        let symbol = |cell| digits.get(cell).map_or('.', |digit| digit.symbol()).to_string();
        self.report.line(picture::in_regions(self.variant(), symbol, &[]));
    }

    /// The one-line form of this puzzle or of a revision, or else a message that there is none.
    pub fn spell(&mut self, record: &VariantRecord) -> Option<String> {
        let line = variants::one_line(record);
        line.map_err(|error| self.report.problem(Problem::Unwritable, error)).ok()
    }

    /// The puzzle and nothing else. No drawing holds its rules, so that format gets its line too.
    pub fn puzzle(&mut self) {
        match (self.spell(self.record), self.report.format) {
            (None, _) => {}
            (Some(line), Format::Line) => self.report.line(line),
            (Some(line), Format::Grid) => self.report.line(format_args!("{line}\n")),
            (line, Format::Csv | Format::Json) => {
                self.line = line.into();
                self.row(&[]);
            }
        }
    }

    pub fn no_solution(&mut self) {
        self.report.problem(Problem::NoSolution, "no solution; check says what is in conflict");
    }

    /// Stands in for an answer that the toolbox could not give.
    pub fn no_answer(&mut self, reason: NoAnswer) {
        if reason == NoAnswer::NoSolution {
            self.no_solution();
        } else if reason == NoAnswer::Multiple && !self.record.warnings.is_empty() {
            let text =
                "more than one solution without the rules that are only in words or drawings";
            self.report.problem(Problem::Multiple, text);
            return self.instead("multiple");
        }
        let word = self.report.note_reason(reason);
        self.instead(word);
    }

    /// A word such as `none` in the place of a result, in any format.
    pub fn instead(&mut self, word: &str) {
        if !self.report.format.has_rows() {
            return self.report.instead(None, word);
        }
        let mut fields = vec![Field::Missing; self.report.column_count() - 2];
        fields.push(Field::Text(word));
        self.row(&fields);
    }
}
