//! The puzzles of the input that are variants, by their notation or by `--variant`.

use std::sync::Arc;

use puzzle_io::{Column, Error, Record, VariantRecord};
use toolbox::{Grid, Variant};
use variant_io::GridRules;

/// A variant, and what its [`Record`] would hold besides.
pub struct VariantItem {
    pub line: u64,
    pub columns: Arc<[Column]>,
    /// Whether it came with candidates that are not taken as clues.
    pub has_ignored_marks: bool,
    /// The puzzle, or why the rules of `--variant` do not fit it.
    pub record: anyhow::Result<VariantRecord>,
}

/// Makes variants of what the reader gives.
#[derive(Clone, Copy)]
pub struct Variants<'a> {
    /// The value of `--variant`.
    pub rules: Option<&'a GridRules>,
    pub marks_are_clues: bool,
}

impl Variants<'_> {
    /// The variant that the reader has refused, if that is what the error is.
    pub fn of_error(self, error: &Error) -> Option<VariantItem> {
        Some(VariantItem {
            record: self.complete(error.as_variant()?.clone()),
            line: error.line().unwrap_or(1),
            columns: error.columns().into(),
            has_ignored_marks: false,
        })
    }

    /// A classic puzzle, with the rules of `--variant` and whatever its file says about it.
    pub fn of_record(self, record: Record) -> VariantItem {
        let stated = record.as_variant().cloned().map(Ok);
        let stated = stated.unwrap_or_else(|| plain(&record));
        VariantItem {
            record: stated.and_then(|stated| self.complete(stated)),
            line: record.line,
            has_ignored_marks: record.marks.is_some() && !self.marks_are_clues,
            columns: record.columns,
        }
    }

    fn complete(self, mut record: VariantRecord) -> anyhow::Result<VariantRecord> {
        if let Some(rules) = self.rules {
            rules.add_to(&mut record.variant)?;
        }
        if self.marks_are_clues {
            record.take_play_as_clues()?;
        }
        Ok(record)
    }
}

/// A classic puzzle and its state of play, to which rules can be added.
fn plain(record: &Record) -> anyhow::Result<VariantRecord> {
    let mut plain = VariantRecord::from(Variant::from(Grid::try_from(&record.puzzle)?));
    plain.entries = record.entries.as_ref().map(Grid::try_from).transpose()?;
    plain.marks = record.marks.clone();
    Ok(plain)
}

/// The help of `--variant`.
pub fn variant_help() -> String {
    let names: Vec<_> = GridRules::names().collect();
    format!(
        "Add rules for the whole grid to each puzzle, with commas between: {}",
        names.join(", ")
    )
}
