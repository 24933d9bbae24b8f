//! A puzzle that is being set, and the text in which it is stored.

use std::fmt;
use std::str::FromStr;

use rules::{Constraint, Grid, Size, Variant};
use scene::Diagram;
use scene::phrases::Own;
use serde_json::{Value, json};
use variant_io::{Format, VariantRecord, saved};

use crate::clue;
use crate::refusal::{Refusal, Result, require};

/// The version of the stored text.
const VERSION: u64 = 1;

/// A puzzle that is being set. It may be unfinished, and have any number of solutions.
///
/// It prints and parses as JSON with a format `version`, its three texts, and the `variant` as a
/// saved game holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The givens, the regions and the clues.
    pub variant: Variant,
    /// Its title.
    pub title: String,
    /// Its setter.
    pub author: String,
    /// The rules in the setter's words.
    pub rules: String,
}

/// One of the texts of a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Text {
    /// [`Draft::title`].
    Title,
    /// [`Draft::author`].
    Author,
    /// [`Draft::rules`].
    Rules,
}

impl Draft {
    /// An empty grid with the usual boxes.
    pub fn new(size: Size) -> Self {
        VariantRecord::from(Variant::new(size)).into()
    }

    /// What a record has that its draft lacks, as sentences.
    pub fn losses(record: &VariantRecord) -> Vec<String> {
        let is_begun =
            record.entries.is_some() || record.marks.is_some() || record.corner_marks.is_some();
        let begun = is_begun.then(|| "a player's digits and notes are left out".to_owned());
        let clauses = record.warnings.iter().map(ToString::to_string).chain(begun);
        clauses.map(|clause| Refusal::new(clause).to_string()).collect()
    }

    /// The rules in words, a line for each kind. They do not say how a clue looks, as other sites
    /// draw it their own way.
    pub fn standard_rules(&self) -> String {
        let without_looks = [
            ("after-name-with-look", ": {rule}"),
            ("no-region-rule", "Some cells are in no region."),
            ("scattered-regions-rule", "A region may be in separate pieces."),
        ];
        let mut own = Own::from(without_looks.map(|(key, phrase)| (key, phrase.to_owned())));
        let has_total = |clue: &Constraint| matches!(clue, Constraint::Cage { total: Some(_), .. });
        if !self.variant.constraints().iter().any(has_total) {
            own.insert("killer-rule", "Its digits do not repeat.".to_owned());
        }
        let diagram = Diagram::from(&self.variant).with_phrases(&own);
        Vec::from_iter(diagram.statements().iter().map(ToString::to_string)).join("\n")
    }

    /// The setter's rules without the lines of the [standard ones](Self::standard_rules), which would
    /// show twice wherever the rules are also listed from the clues.
    pub fn own_rules(&self) -> String {
        let standard = self.standard_rules();
        let is_own = |line: &&str| !standard.lines().any(|it| it == line.trim());
        Vec::from_iter(self.rules.lines().filter(is_own)).join("\n").trim().to_owned()
    }

    /// What is unfinished about the regions. A grid with none is a Latin square, and finished.
    pub fn region_fault(&self) -> Option<String> {
        let (size, regions) = (self.variant.size().get(), self.variant.regions());
        let odd = regions.iter().filter(|region| region.len() != size).max_by_key(|it| it.len())?;
        let cells = if odd.len() == 1 { "cell" } else { "cells" };
        Some(format!("The region at {} has {} {cells}, not {size}.", odd[0], odd.len()))
    }

    /// The puzzle and its texts, for the writers of files.
    pub fn record(&self) -> VariantRecord {
        let Self { variant, title, author, rules } = self.clone();
        let mut record = VariantRecord::from(variant);
        (record.title, record.author, record.rules) = (title, author, rules);
        record
    }

    /// The puzzle for another program, with its solution if the format has room for one. A variant
    /// with no rules in words gets the [standard ones](Self::standard_rules), since a solver cannot
    /// see a rule such as anti-knight.
    pub fn export(&self, format: Format, solution: Option<&Grid>) -> Result<String> {
        let mut record = self.record();
        record.solution = solution.cloned();
        if record.rules.trim().is_empty() && self.variant.as_classic().is_none() {
            // The format may say a clue with others, as a sign with a thermometer.
            record.rules = Self::from(variant_io::parse(&format.write(&record)?)?).standard_rules();
        }
        Ok(format.write(&record)?)
    }

    pub(crate) fn text_mut(&mut self, text: Text) -> &mut String {
        match text {
            Text::Title => &mut self.title,
            Text::Author => &mut self.author,
            Text::Rules => &mut self.rules,
        }
    }

    /// The givens and clues that fit another size, in its usual boxes, and how many do not.
    pub(crate) fn resized(&self, size: Size) -> (Variant, usize) {
        let (mut variant, mut lost) = (Variant::new(size), 0);
        for (cell, digit) in self.variant.givens().filled() {
            lost += usize::from(variant.set_given(cell, Some(digit)).is_err());
        }
        for own in self.variant.constraints() {
            let is_stranded = clue::home(own, size).is_some_and(|home| home.cell(size).is_some());
            lost += usize::from(is_stranded || variant.add(own.clone()).is_err());
        }
        (variant, lost)
    }
}

/// A stated solution, and a player's digits and notes, are no part of a draft.
impl From<VariantRecord> for Draft {
    fn from(record: VariantRecord) -> Self {
        let VariantRecord { variant, title, author, rules, .. } = record;
        Self { variant, title, author, rules }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let save = json!({
            "version": VERSION,
            "title": self.title,
            "author": self.author,
            "rules": self.rules,
            "variant": saved::write(&self.record()),
        });
        write!(f, "{save}")
    }
}

impl FromStr for Draft {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let damaged = |error| Refusal::new(format!("this draft is damaged: {error}"));
        let save: Value = serde_json::from_str(text).map_err(damaged)?;
        let version = &save["version"];
        require(version.is_u64(), "this draft is damaged: it names no format")?;
        let why = format!("this draft has format {version}, which this release cannot read");
        require(*version == VERSION, &why)?;
        let [title, author, rules] = ["title", "author", "rules"]
            .map(|key| save[key].as_str().unwrap_or_default().to_owned());
        Ok(Self { variant: saved::read(&save["variant"])?.variant, title, author, rules })
    }
}
