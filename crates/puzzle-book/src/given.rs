//! A puzzle that the user gives, with whatever its file says of it.

use print_sheets::{Entry, Phrases};
use puzzle_io::{Record, VariantRecord};
use toolbox::{Graded, Grid, Kinds, Level, NoAnswer, Puzzle, Toolbox, Variant};
use variant_io::GridRules;

#[derive(Clone, Debug)]
pub(crate) enum Given {
    Classic(Puzzle),
    /// It came in a notation for variants, or rules were added to it.
    Record(Box<VariantRecord>),
}

/// A puzzle and its only solution. One that has only the classic rules is classic.
#[derive(Clone, Debug)]
pub(crate) enum Solved {
    Classic(Puzzle, Puzzle),
    Variant(Variant, Grid),
}

impl Given {
    pub fn of(record: Record) -> Self {
        let stated = record.as_variant().map(|stated| Self::Record(stated.clone().into()));
        stated.unwrap_or(Self::Classic(record.puzzle))
    }

    pub fn with_rules(self, rules: &GridRules) -> Result<Self, Box<dyn std::error::Error>> {
        let mut record = match self {
            Self::Classic(puzzle) => Box::new(Variant::from(Grid::try_from(&puzzle)?).into()),
            Self::Record(record) => record,
        };
        rules.add_to(&mut record.variant)?;
        Ok(Self::Record(record))
    }

    pub fn rows(&self) -> usize {
        match self {
            Self::Classic(puzzle) => puzzle.shape().size(),
            Self::Record(record) => record.variant.size().get(),
        }
    }

    /// The givens, if they are known to be all that there is to solve by.
    pub fn as_classic(&self) -> Option<Puzzle> {
        match self {
            Self::Classic(puzzle) => Some(puzzle.clone()),
            Self::Record(record) if record.warnings.is_empty() => record.variant.as_classic(),
            Self::Record(_) => None,
        }
    }

    pub fn grade(&self, toolbox: &mut Toolbox) -> Result<(Level, Solved), NoAnswer> {
        let puzzle = match self {
            Self::Classic(puzzle) => puzzle.clone(),
            Self::Record(record) => match record.variant.as_classic() {
                Some(puzzle) => puzzle,
                None => {
                    let Graded { level, solution, .. } = toolbox.grade_variant(&record.variant)?;
                    return Ok((level, Solved::Variant(record.variant.clone(), solution)));
                }
            },
        };
        let Graded { level, solution, .. } = toolbox.grade(&puzzle)?;
        Ok((level, Solved::Classic(puzzle, solution)))
    }

    /// With no label and no solution.
    pub fn entry(&self, phrases: &Phrases) -> Entry {
        match self {
            Self::Classic(puzzle) => Entry::new(puzzle.clone()),
            Self::Record(record) => entry_of(record, phrases),
        }
    }
}

impl Solved {
    pub fn add_to(self, entry: Entry) -> Entry {
        match self {
            Self::Classic(_, solution) => entry.with_solution(solution),
            Self::Variant(_, solution) => entry.with_variant_solution(solution),
        }
    }

    /// The solution, unless it is too large for a variant.
    pub fn grid(&self) -> Option<Grid> {
        match self {
            Self::Classic(_, solution) => Grid::try_from(solution).ok(),
            Self::Variant(_, solution) => Some(solution.clone()),
        }
    }
}

/// A variant as it is printed: its title and setter above it, and the setter's words beneath.
pub fn entry_of(record: &VariantRecord, phrases: &Phrases) -> Entry {
    let credit = match record.author.trim() {
        "" => String::new(),
        author => phrases.get("by-author").unwrap_or_default().replace("{author}", author),
    };
    let title = format!("{} {credit}", record.title.trim());
    // A link from `generate` words its rules for SudokuPad, and the page has its own key.
    let is_repeat =
        record.warnings.is_empty() && Kinds::is_own_wording(&record.rules, &record.variant);
    let note = if is_repeat { "" } else { &record.rules };
    Entry::from_variant(record.variant.clone()).with_title(title.trim()).with_note(note)
}
