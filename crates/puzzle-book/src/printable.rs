//! The puzzles of loose sheets and single grids, and their labels.

use std::fmt;

use print_sheets::{Entry, Phrases};
use puzzle_io::VariantRecord;
use toolbox::{AnyPosition, DigitSet, Level, Made, NoAnswer, Order, Puzzle, Toolbox};

use crate::given::{Given, Solved};

/// A puzzle for a sheet: the user's own, from a [`Puzzle`] or a [`VariantRecord`], or a
/// [new](Self::new) one. Unlike a puzzle of a book, it is printed however many solutions it has.
///
/// ```
/// use puzzle_book::{Printable, Puzzle, Remark, Toolbox};
///
/// let puzzle = Printable::from("12..............".parse::<Puzzle>()?);
/// let (entry, remarks) = puzzle.entry(&mut Toolbox::new(), true);
/// assert_eq!(remarks, [Remark::Multiple]);
/// print_sheets::Book::new(vec![entry], &Default::default())?.write_pdf(std::io::sink())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Printable {
    puzzle: Given,
    /// What the generator has found out, if the puzzle is new.
    solved: Option<Solved>,
    level: Option<Level>,
}

/// What the user should know about a [`Printable`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// It may not be the variant that its setter meant. The text says why.
    Warning(String),
    /// It is labelled `several solutions`.
    Multiple,
    /// It is labelled `no solution`. The text names two givens that clash.
    Clash(String),
    /// It is labelled `no solution`, though no givens clash.
    NoSolution,
    /// It is labelled `unknown`, as the toolbox's [`Stop`](crate::Stop) ended the search.
    Unknown,
}

impl Printable {
    /// The puzzle that an order has given at this index, counted from 0.
    pub fn new(made: Made, order: &Order, index: usize) -> Self {
        let (puzzle, solved, level) = match made {
            Made::Classic(new) => (
                Given::Classic(new.puzzle.clone()),
                Solved::Classic(new.puzzle, new.solution),
                level(order, index),
            ),
            Made::Variant(new) => (
                Given::Record(Box::new(new.puzzle.clone().into())),
                Solved::Variant(new.puzzle, new.solution),
                Some(new.level),
            ),
        };
        Self { puzzle, solved: Some(solved), level }
    }

    /// The puzzle labelled with its level, or with why it has none. A new puzzle is not solved
    /// again, and is graded only if its order leaves the level open.
    pub fn entry(&self, toolbox: &mut Toolbox, with_solution: bool) -> (Entry, Vec<Remark>) {
        let (entry, grade) = (self.puzzle.entry(&Phrases::default()), self.grade(toolbox));
        let (classic, mut remarks) = (self.puzzle.as_classic(), Vec::new());
        if let Given::Record(record) = &self.puzzle {
            let ours = grade.as_ref().ok().filter(|_| classic.is_none());
            let stated = ours.and_then(|(_, solved)| record.disagreement(&solved.grid()?));
            let warnings = record.warnings.iter().map(ToString::to_string).chain(stated);
            remarks.extend(warnings.map(Remark::Warning));
        }
        let (label, remark) = match grade {
            Ok((level, solved)) => {
                let entry = entry.with_label(level.name());
                return (if with_solution { solved.add_to(entry) } else { entry }, remarks);
            }
            // An empty classic grid is a blank form.
            Err(_) if classic.as_ref().is_some_and(|it| it.clue_count() == 0) => {
                return (entry, remarks);
            }
            Err(NoAnswer::Multiple) => ("several solutions", Remark::Multiple),
            Err(NoAnswer::NoSolution) => {
                let clash = classic.and_then(|puzzle| Some(puzzle.clashes().next()?.to_string()));
                ("no solution", clash.map_or(Remark::NoSolution, Remark::Clash))
            }
            Err(_) => ("unknown", Remark::Unknown),
        };
        remarks.push(remark);
        (entry.with_label(label), remarks)
    }

    /// The digits that the givens leave for each empty cell, row by row.
    pub fn candidates(&self) -> Vec<DigitSet> {
        match &self.puzzle {
            Given::Classic(puzzle) => {
                let of =
                    |cell| puzzle.get(cell).map_or(puzzle.candidates(cell), |_| DigitSet::EMPTY);
                puzzle.shape().cells().map(of).collect()
            }
            Given::Record(record) => {
                let start = AnyPosition::from(&record.variant);
                start.cells().map(|cell| start.candidates(cell)).collect()
            }
        }
    }

    fn grade(&self, toolbox: &mut Toolbox) -> Result<(Level, Solved), NoAnswer> {
        match (self.level, &self.solved) {
            (Some(level), Some(solved)) => Ok((level, solved.clone())),
            (None, Some(solved @ Solved::Classic(puzzle, _))) => {
                Ok((toolbox.level_of_solved(puzzle)?, solved.clone()))
            }
            _ => self.puzzle.grade(toolbox),
        }
    }
}

/// The level of the classic puzzle at an index, if the order settles it.
fn level(order: &Order, index: usize) -> Option<Level> {
    let of_ratings = || {
        let (lowest, highest) = order.ratings.clone()?.into_inner();
        Some(lowest.level()).filter(|&level| level == highest.level())
    };
    let turn = index.checked_rem(order.levels.len());
    turn.map(|turn| order.levels[turn]).or_else(of_ratings)
}

impl From<Puzzle> for Printable {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle: Given::Classic(puzzle), solved: None, level: None }
    }
}

impl From<VariantRecord> for Printable {
    fn from(record: VariantRecord) -> Self {
        Self { puzzle: Given::Record(record.into()), solved: None, level: None }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Warning(warning) => write!(f, "warning: {warning}"),
            Self::Multiple => f.write_str("more than one solution"),
            Self::Clash(clash) => write!(f, "no solution: {clash}"),
            Self::NoSolution => f.write_str("no solution"),
            Self::Unknown => f.write_str("the time ran out, so it has no level"),
        }
    }
}
