//! Finds the columns of a dataset that hold its puzzles, by the names in its header.

use grid::Shape;

use crate::Error;
use crate::cells::{counted, decode_line};
use crate::found::Outcome;

/// The names of a column of puzzles, the surest first. A board beside givens is their state of play.
const NAMES: &[&str] = &[
    "quizzes",
    "puzzle",
    "question",
    "quiz",
    "puzzles",
    "questions",
    "unsolved",
    "givens",
    "initial",
    "original",
    "sudoku",
    "mission",
    "problem",
    "board",
    "grid",
    "input",
];

/// Words that may stand beside a name and say nothing more, as in `puzzle_string`.
const FILLERS: &[&str] =
    &["sudoku", "string", "str", "text", "data", "board", "grid", "puzzle", "state"];

/// The place of the column that has one puzzle in each field.
pub(super) fn puzzle_column(names: &[impl AsRef<str>]) -> Option<usize> {
    let letters = |name: &str| name.replace([' ', '"', '_', '-'], "").to_ascii_lowercase();
    let short = names.iter().map(AsRef::as_ref).enumerate().filter(|(_, name)| name.len() < 32);
    let names: Vec<(usize, String)> = short.map(|(at, name)| (at, letters(name))).collect();
    let means = |name: &str, wanted: &str| {
        let rest = name.strip_prefix(wanted).or_else(|| name.strip_suffix(wanted));
        rest.is_some_and(|rest| rest.is_empty() || FILLERS.contains(&rest))
    };
    NAMES.iter().find_map(|wanted| {
        let exact = names.iter().find(|(_, name)| name == wanted);
        Some(exact.or_else(|| names.iter().find(|(_, name)| means(name, wanted)))?.0)
    })
}

/// The columns of a table that has a field for each cell, such as `r1c1` to `r9c9`, among others.
#[derive(Debug)]
pub(super) struct CellColumns {
    delimiter: char,
    /// The column of each cell, row by row.
    cells: Vec<usize>,
    width: usize,
}

impl CellColumns {
    /// The columns that this line names, if it has a run of numbered names as long as a grid.
    pub fn under(header: &str) -> Option<Self> {
        // The shortest such header counts from 0 to 35.
        if header.len() < 97 {
            return None;
        }
        let has_many = |&mark: &u8| memchr::memchr_iter(mark, header.as_bytes()).nth(34).is_some();
        let delimiter = char::from([b',', b';', b'\t'].into_iter().find(|mark| has_many(mark))?);
        let names: Vec<&str> = fields(header, delimiter).collect();
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !byte.is_ascii_digit())
        }
        let is_next = |a: &&str, b: &&str| match (a.parse::<u16>(), b.parse::<u16>()) {
            (Ok(a), Ok(b)) => b.checked_sub(a) == Some(1),
            _ => a != b && a.starts_with(char::is_alphabetic) && letters(a).eq(letters(b)),
        };
        let mut end = 0;
        let cells = names.chunk_by(is_next).find_map(|run| {
            end += run.len();
            let is_solution = run[0].to_ascii_lowercase().starts_with("sol");
            (run.len() > 16 && Shape::from_cell_count(run.len()).is_some() && !is_solution)
                .then(|| end - run.len()..end)
        })?;
        let numbers = |&at: &usize| -> Vec<u32> {
            names[at].split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
        };
        let mut cells: Vec<usize> = cells.collect();
        cells.sort_by_cached_key(numbers);
        Some(Self { delimiter, cells, width: names.len() })
    }

    /// The puzzle in a line, unless that is a list or too short to be meant as a record.
    pub fn read(&self, number: u64, line: &str) -> Option<Outcome> {
        let fields: Vec<&str> = fields(line, self.delimiter).collect();
        if fields.len() * 2 < self.cells.len()
            || line.trim_start().starts_with(['[', '{'])
            || fields.iter().all(|field| field.is_empty())
        {
            return None;
        }
        let cells: Vec<&str> =
            self.cells.iter().filter_map(|&at| fields.get(at).copied()).collect();
        let ends_in_delimiter = fields.get(self.width..) == Some(&[""]) && !cells.contains(&"");
        Some(if fields.len() == self.width || ends_in_delimiter {
            decode_line(&cells, number)
        } else {
            let (found, width) = (counted(fields.len(), "field"), self.width);
            let cause = format!("this record has {found}, but its header has {width}");
            Err(Error::damaged(number, cause))
        })
    }
}

/// The fields of a record without their quotes.
fn fields(record: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |symbol: char| {
        is_quoted ^= symbol == '"';
        symbol == delimiter && !is_quoted
    };
    record.split(ends_field).map(|field| field.trim_matches([' ', '"']))
}
