//! A step of a human solve, in each format.

use std::fmt::Display;

use grid::Puzzle;
use techniques::{Candidate, Depth, Picture, Position, Step};
use textwrap::{Options, WordSplitter};

use crate::output::{Field, Format, Table};
use crate::pipeline::Report;

/// The columns of `explain` and `hint`.
pub const TABLE: Table = Table(&[
    "puzzle",
    "step",
    "technique",
    "rating",
    "placements",
    "eliminations",
    "text",
    "status",
]);

const COLUMNS: usize = 80;

/// The row of a step. What it does is left out until the depth is the whole.
pub fn row(report: &mut Report, puzzle: &Puzzle, number: usize, step: &Step, depth: Depth) {
    let rating = step.rating().map(|rating| rating.to_string());
    let lists = [step.placements(), step.eliminations()].map(|list| spell(list, report.format));
    let [placements, eliminations] = lists
        .each_ref()
        .map(|list| if depth == Depth::Whole { Field::Literal(list) } else { Field::Missing });
    report.row(&[
        Field::Puzzle(puzzle),
        Field::Literal(&number.to_string()),
        Field::Text(step.technique().name()),
        rating.as_deref().map_or(Field::Missing, Field::Literal),
        placements,
        eliminations,
        Field::Text(&step.describe(depth)),
        Field::Text("step"),
    ]);
}

/// Something to say that is no step, under a status such as `mistake`.
pub fn remark(report: &mut Report, puzzle: &Puzzle, status: &str, text: &str) {
    match report.format {
        Format::Line | Format::Grid => prose(report, "", text),
        Format::Csv | Format::Json => {
            let mut fields = vec![Field::Puzzle(puzzle)];
            fields.resize(TABLE.0.len() - 2, Field::Missing);
            fields.extend([Field::Text(text), Field::Text(status)]);
            report.row(&fields);
        }
    }
}

/// Text after a label. In the format `grid` it is wrapped, and hangs from the label.
pub fn prose(report: &mut Report, label: impl Display, text: &str) {
    let label = label.to_string();
    if report.format != Format::Grid {
        return report.line(format_args!("{label}{text}"));
    }
    for (at, line) in text.lines().enumerate() {
        let words = line.trim_start();
        let indent = " ".repeat(label.len() + line.len() - words.len());
        let options = Options::new(COLUMNS).word_splitter(WordSplitter::NoHyphenation);
        let options = options.initial_indent(if at == 0 { &label } else { &indent });
        report.line(textwrap::fill(words, options.subsequent_indent(&indent)));
    }
}

/// The candidates before a step, with the step marked, between empty lines.
pub fn picture(report: &mut Report, position: &Position, step: &Step) {
    let picture = Picture::new(position).marking(step).coloured(report.colour);
    report.line(format_args!("\n{picture}"));
}

/// A JSON list of objects, or for CSV `r1c2=3 r4c5=6`.
fn spell(candidates: &[Candidate], format: Format) -> String {
    if format != Format::Json {
        return candidates.iter().map(Candidate::to_string).collect::<Vec<_>>().join(" ");
    }
    let object = |Candidate { cell, digit }: &Candidate| {
        let (row, column, value) = (cell.row() + 1, cell.column() + 1, digit.get());
        format!(r#"{{"row":{row},"col":{column},"value":{value}}}"#)
    };
    format!("[{}]", candidates.iter().map(object).collect::<Vec<_>>().join(","))
}
