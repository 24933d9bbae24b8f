//! A variant as a file holds it.

use std::fmt;

use rules::{Cell, Constraint, Digit, DigitSet, Grid, RuleError, Size, Variant};

use crate::error::{Error, Result};

/// More would bury the verdict.
const MOST_WARNINGS: usize = 8;

/// A puzzle with all that its file says about it. A text that the file lacks is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantRecord {
    /// The givens, and the rules that the file states as data.
    pub variant: Variant,
    /// Its title.
    pub title: String,
    /// Its setter.
    pub author: String,
    /// The rules in the setter's words, which may say more than the data does.
    pub rules: String,
    /// The solution that the file states, if it states every cell. It may be wrong.
    pub solution: Option<Grid>,
    /// The digits that a player entered, if any. They are no clues.
    pub entries: Option<Grid>,
    /// The candidates that a player noted in each cell, row by row, if any. They are no clues.
    pub marks: Option<Box<[DigitSet]>>,
    /// The same for the notes in the corners, which are reminders and no full list of candidates.
    pub corner_marks: Option<Box<[DigitSet]>>,
    /// Why the variant may not be the puzzle that its setter meant. Show these with any verdict.
    pub warnings: Vec<Warning>,
}

/// A sign that a puzzle has a rule which is not in its data. It prints as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) String);

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Variant> for VariantRecord {
    fn from(variant: Variant) -> Self {
        let [title, author, rules] = Default::default();
        let (solution, entries, marks, corner_marks, warnings) = Default::default();
        Self { variant, title, author, rules, solution, entries, marks, corner_marks, warnings }
    }
}

/// Notes some digits in a cell. The marks stay `None` until there is one.
pub(crate) fn mark(marks: &mut Option<Box<[DigitSet]>>, size: Size, cell: Cell, digits: DigitSet) {
    if !digits.is_empty() {
        let none = || vec![DigitSet::EMPTY; size.cell_count()].into();
        marks.get_or_insert_with(none)[size.index_of(cell)] = digits;
    }
}

impl VariantRecord {
    /// A warning, if the file states another solution than ours.
    pub fn disagreement(&self, ours: &Grid) -> Option<String> {
        let mut pairs = self.solution.as_ref()?.filled().zip(ours.filled());
        let ((cell, stated), (_, ours)) = pairs.find(|(stated, ours)| stated != ours)?;
        Some(format!("the file states another solution: it has {stated} in {cell}, not {ours}"))
    }

    /// Makes givens of the entries, and clues of the marks, as in a Sukaku.
    pub fn take_play_as_clues(&mut self) -> Result<(), RuleError> {
        for (cell, digit) in self.entries.take().iter().flat_map(Grid::filled) {
            self.variant.set_given(cell, Some(digit))?;
        }
        let marks = self.marks.take().unwrap_or_default();
        for (cell, digits) in self.variant.size().cells().zip(marks) {
            if !digits.is_empty() && self.variant.givens().get(cell).is_none() {
                self.variant.add(Constraint::Candidates(cell, digits))?;
            }
        }
        Ok(())
    }

    /// Adds to the [`warnings`](Self::warnings), of which the first eight are kept.
    pub fn warn(&mut self, text: String) {
        self.warnings.extend((self.warnings.len() < MOST_WARNINGS).then_some(Warning(text)));
    }

    /// `first` names one of the drawings.
    pub(crate) fn warn_of_drawings(&mut self, count: usize, first: &str) {
        self.warn(match count {
            1 => format!("a drawing may show a rule that is not applied: {first}"),
            _ => format!("{count} drawings may show rules that are not applied, such as {first}"),
        });
    }

    /// Adds a rule that a file can state in several places.
    pub(crate) fn add_once(&mut self, constraint: Constraint) -> Result<()> {
        let is_new = !self.variant.constraints().contains(&constraint);
        Ok(if is_new { self.variant.add(constraint) } else { Ok(()) }?)
    }

    pub(crate) fn enter(&mut self, cell: Cell, digit: Digit) -> Result<()> {
        let entries = self.entries.get_or_insert_with(|| Grid::empty(self.variant.size()));
        Ok(entries.set(cell, Some(digit))?)
    }

    /// Regions of other sizes than a row are often mere outlines. A larger one can be no rule.
    pub(crate) fn check_regions(&mut self) -> Result<()> {
        let (size, regions) = (self.variant.size(), self.variant.regions());
        if let Some(large) = regions.iter().find(|region| region.len() > size.get()) {
            return Err(Error::region_size(large, size));
        }
        if let Some(small) = regions.iter().find(|region| region.len() < size.get()) {
            self.warn(Error::region_size(small, size).to_string());
        }
        Ok(())
    }
}
