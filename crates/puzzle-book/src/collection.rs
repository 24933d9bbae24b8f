//! The puzzles that a section takes from a file.

use std::fmt::Display;
use std::io;

use print_sheets::{Entry, Phrases};
use puzzle_io::{Options, Reader, Shape};
use toolbox::Toolbox;
use variant_io::GridRules;

use crate::error::{Error, ErrorKind, Warning};
use crate::given::Given;
use crate::relatives::{Likeness, Marks, Seen};

/// The puzzles of a file, in its order.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    name: String,
    /// The line of the book file that names it.
    line: usize,
    /// Each with its line in the file.
    puzzles: Vec<(u64, Given)>,
    /// The line of the first puzzle with a player's digits or pencil marks.
    first_played: Option<u64>,
}

impl Collection {
    /// Up to `limit` puzzles, with `rules` added to each.
    pub fn read(
        name: String,
        line: usize,
        bytes: impl io::Read,
        shape: Option<Shape>,
        rules: Option<&GridRules>,
        limit: usize,
    ) -> Result<Self, Error> {
        let mut file = Self { name, line, puzzles: Vec::new(), first_played: None };
        for item in Reader::with_options(bytes, Options::default().shape(shape)).take(limit) {
            let (at, mut given) = match item {
                Ok(record) => {
                    if record.marks.is_some() || record.entries.is_some() {
                        file.first_played.get_or_insert(record.line);
                    }
                    (record.line, Given::of(record))
                }
                Err(error) => {
                    let at = error.line().unwrap_or(1);
                    let whole = || Error::mistake(line, format_args!("{}: {error}", file.name));
                    let fault = || error.line().map_or_else(whole, |at| file.mistake(at, &error));
                    let record = error.as_variant().ok_or_else(fault)?;
                    (at, Given::Record(record.clone().into()))
                }
            };
            if let Some(rules) = rules {
                given = given.with_rules(rules).map_err(|error| file.mistake(at, error))?;
            }
            file.puzzles.push((at, given));
        }
        Ok(file)
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// The rows in its first puzzle. The reader refuses a file that has none.
    pub fn rows(&self) -> usize {
        self.puzzles[0].1.rows()
    }

    /// Solves and labels the puzzles. Each must have one solution, and no relative in `seen`.
    pub fn entries(
        &self,
        phrases: &Phrases,
        toolbox: &mut Toolbox,
        seen: &mut Seen,
        warnings: &mut Vec<Warning>,
        mut advance: impl FnMut(),
    ) -> Result<Vec<Entry>, Error> {
        let mut warn = |at: u64, what: &dyn Display| {
            warnings.push(Warning::new(self.line, format_args!("{}: {what}", self.place(at))));
        };
        if let Some(at) = self.first_played {
            warn(at, &"only the givens are printed, not a player's digits or pencil marks");
        }
        let mut entries = Vec::new();
        for (at, given) in &self.puzzles {
            let place = self.place(*at);
            let (level, solved) = given.grade(toolbox).map_err(|reason| {
                Error::new(ErrorKind::of_question(reason), self.line, format!("{place}: {reason}"))
            })?;
            let marks = Marks::of_solved(&solved);
            if let Given::Record(record) = given {
                record.warnings.iter().for_each(|warning| warn(*at, warning));
                if record.solution.as_ref().is_some_and(|it| !record.variant.is_solved_by(it)) {
                    warn(*at, &"the file states a wrong solution; the right one is printed");
                }
            }
            if let Some((likeness, earlier)) = seen.relative(&marks) {
                let earlier = earlier.unwrap_or("a new puzzle");
                let repeat = |verb| {
                    let advice = "sudoku filter --distinct --distinct-solutions takes repeats out";
                    self.mistake(*at, format_args!("this puzzle {verb} {earlier}; {advice}"))
                };
                match likeness {
                    Likeness::SameSolution => return Err(repeat("has the solution of")),
                    Likeness::Equivalent | Likeness::Turned => {
                        return Err(repeat("is equivalent to"));
                    }
                    Likeness::EquivalentSolution => {
                        warn(*at, &format_args!("its solution is equivalent to that of {earlier}"))
                    }
                }
            }
            seen.add(&marks, Some(&place));
            entries.push(solved.add_to(given.entry(phrases).with_label(level.name())));
            advance();
        }
        Ok(entries)
    }

    fn place(&self, at: u64) -> String {
        format!("{}:{at}", self.name)
    }

    fn mistake(&self, at: u64, what: impl Display) -> Error {
        Error::mistake(self.line, format_args!("{}: {what}", self.place(at)))
    }
}
