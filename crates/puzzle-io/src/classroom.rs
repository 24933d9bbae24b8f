//! The files of the classroom programs: a header, then numbers between any white space.

use std::io::Read;

use grid::{Shape, is_square};

use crate::cells::{self, LONGEST_ROW, SIZE_LIMIT, Symbol, counted, indent, quoted};
use crate::found::Outcome;
use crate::{Error, ErrorKind, Format, Options, Reader, Record};

/// The classroom program that a file is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Exercise {
    /// The game, whose files start with the number of cells.
    Game,
    /// The solver, whose files start with the numbers of rows and columns.
    Solver,
}

/// Reads the first puzzle for a classroom program.
///
/// A file that starts like either classroom file gets the classroom checks: its first numbers are a
/// header, where a [`Reader`] might take them for a title. Any other format is read as usual.
///
/// ```
/// use puzzle_io::{Exercise, read_classroom};
///
/// let error = read_classroom("9\n1 0 3\n0 3 1\n3 1 0\n".as_bytes(), Exercise::Game).unwrap_err();
/// assert_eq!(error.line(), Some(1));
/// assert!(error.to_string().contains("9 cells make a 3×3 grid"));
/// ```
pub fn read_classroom(source: impl Read, exercise: Exercise) -> Result<Record, Error> {
    Reader::for_exercise(source, exercise).next().expect("a reader gives a puzzle or an error")
}

/// More words or lines than this are not kept: no classroom file has so many.
const MOST_WORDS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Header {
    Cells(i128),
    Sides(i128, i128),
}

/// Lines that started like a classroom file, and may yet prove to be a title and a grid.
#[derive(Debug)]
pub(crate) struct Candidate {
    header: Header,
    lines: Vec<(u64, String)>,
    /// The number of words, with those of the header.
    words: usize,
    /// Set when the classroom checks were asked for.
    exercise: Option<Exercise>,
    opens_file: bool,
}

/// What a [`Candidate`] proved to be.
pub(crate) enum Verdict {
    Classroom(Outcome),
    /// Lines for the other readers.
    Other(Vec<(u64, String)>),
}

impl Candidate {
    /// The candidate that this line starts.
    pub fn at(
        number: u64,
        line: &str,
        opens_file: bool,
        exercise: Option<Exercise>,
    ) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let first = words
            .next()
            .filter(|word| word.len() != 16 && (*word == "0" || !word.starts_with('0')));
        let first = integer(first?)?;
        let rest: Vec<&str> = words.collect();
        let exercise = exercise.filter(|_| opens_file);
        let is_side = shape_of_side(first).is_some();
        let header = match rest[..] {
            // A row of a spreadsheet may have just one or two values.
            [] | [_] if line.matches('\t').count() > 2 => return None,
            [] => Header::Cells(first),
            [second] if is_side || opens_file => Header::Sides(first, integer(second)?),
            _ if !is_numbers(line) || rest.len() < 2 => return None,
            [second, ..] if is_side && integer(second) == Some(first) => {
                let (side, count) = (first as usize, rest.len() + 1);
                let is_cells = count.abs_diff(side) <= 1 || count == side * side;
                (!is_cells).then_some(Header::Sides(first, first))?
            }
            _ if first > LONGEST_ROW as i128 && rest.len() > 3 => Header::Cells(first),
            _ if first == 16 && ![15, 255].contains(&rest.len()) && cells::largest(&rest) <= 4 => {
                Header::Cells(first)
            }
            _ => return None,
        };
        let lines = vec![(number, line.to_owned())];
        let candidate = Self { header, lines, words: rest.len() + 1, exercise, opens_file };
        let may_be_header = match header {
            Header::Cells(count) => is_side || is_large_grid(count),
            Header::Sides(..) => true,
        };
        let is_sound = candidate.shape().is_ok();
        (is_sound || exercise.is_some() || (opens_file && may_be_header)).then_some(candidate)
    }

    fn cell_count(&self) -> usize {
        self.words - self.header_length()
    }

    fn header_length(&self) -> usize {
        if matches!(self.header, Header::Cells(_)) { 1 } else { 2 }
    }

    /// Takes the line if it goes on with the cells.
    pub fn take(&mut self, number: u64, line: &str) -> bool {
        let words = line.split_whitespace().count();
        let promised = self.shape().ok().map(Shape::cell_count);
        let is_complete = promised.is_some_and(|promised| self.cell_count() >= promised);
        let alone = integer(line.trim());
        let belongs = if self.words.max(self.lines.len()) > MOST_WORDS
            || line.len() > 16 * MOST_WORDS
        {
            false
        } else if words == 0 {
            !is_complete || self.exercise.is_some()
        } else if let (Header::Cells(side), 1) = (self.header, self.words)
            && alone == Some(side)
            && shape_of_side(side).is_some()
            // Set in, it may be a row that has spaces for its blanks.
            && (self.exercise.is_some() || indent(line) == indent(&self.lines[0].1))
        {
            self.header = Header::Sides(side, side);
            true
        } else if self.is_next_header(line, is_complete) {
            false
        } else if self.cell_count() == 0 {
            let is_word = words == 1 && line.trim().bytes().all(|byte| byte.is_ascii_alphabetic());
            is_numbers(line) || (is_word && self.exercise.is_some() && promised.is_some())
        } else if is_complete {
            is_numbers(line)
        } else {
            is_numbers(line) || (words == 1 && line.trim().len() < 16) || self.exercise.is_some()
        };
        if belongs {
            self.lines.push((number, line.to_owned()));
            self.words += words;
        }
        belongs
    }

    fn is_next_header(&self, line: &str, is_complete: bool) -> bool {
        let next = Self::at(0, line, false, None).filter(|next| next.cell_count() == 0);
        // In a file with one or two numbers a line, a line that looks like a header may be cells.
        let in_rows = self.words > 2 * self.lines.len();
        next.is_some_and(|next| {
            is_complete || in_rows || (self.exercise.is_none() && next.header == Header::Cells(81))
        })
    }

    /// Whether the puzzle is whole, so that nothing need be waited for.
    pub fn is_settled(&self) -> bool {
        self.exercise.is_none() && self.puzzle().is_ok()
    }

    pub fn finish(self) -> Verdict {
        let error = match self.puzzle() {
            Ok(record) => return Verdict::Classroom(Ok(record)),
            Err(_) if !self.opens_file => return Verdict::Other(self.lines),
            Err(error) => error,
        };
        let is_grid = self.reads_as_grid();
        if !self.is_damaged_classroom_file(is_grid) {
            return Verdict::Other(self.lines);
        }
        Verdict::Classroom(Err(match self.exercise {
            None if is_grid => error.settled_by("--from grid", "the first line is a title"),
            _ => error,
        }))
    }

    /// Whether the lines are a sound puzzle when none of them is taken for a header.
    fn reads_as_grid(&self) -> bool {
        let text: Vec<&str> = self.lines.iter().map(|(_, line)| line.as_str()).collect();
        let options = Options::default().format(Format::Grid);
        matches!(Reader::with_options(text.join("\n").as_bytes(), options).next(), Some(Ok(_)))
    }

    /// Whether a fault is the classroom file's, and not a sign that the header is something else.
    fn is_damaged_classroom_file(&self, is_grid: bool) -> bool {
        let has_zero = self.cells().any(|(_, word)| word == "0");
        let one_a_line = self.words <= self.lines.len();
        match (self.header, self.exercise) {
            (_, Some(_)) => !is_grid || (has_zero && !one_a_line) || self.shape().is_ok(),
            (Header::Cells(16), None) => !is_grid && self.cell_count() <= 32,
            (Header::Cells(count), None) if shape_of_side(count).is_some() => false,
            _ => has_zero || (!is_grid && self.shape().is_ok()),
        }
    }

    /// Whether no cell has followed the header, which is then a title if anything else follows.
    pub fn is_bare(&self) -> bool {
        self.cell_count() == 0
    }

    pub fn into_lines(self) -> Vec<(u64, String)> {
        self.lines
    }

    fn cells(&self) -> impl Iterator<Item = (u64, &str)> {
        let lines = self.lines.iter();
        let words = lines.flat_map(|(at, line)| line.split_whitespace().map(|word| (*at, word)));
        words.skip(self.header_length())
    }

    fn shape(&self) -> Result<Shape, Error> {
        let sound = match self.exercise {
            Some(Exercise::Solver) => "a 9×9 file starts with 9 9, or with 81",
            _ => "a 9×9 file starts with 81",
        };
        let cause = match self.header {
            Header::Sides(rows, columns) if rows != columns => {
                format!("the header gives {rows} rows and {columns} columns, but a grid is square")
            }
            Header::Sides(side, _) => match shape_of_side(side) {
                Some(shape) => return Ok(shape),
                None => format!(
                    "the header gives {side} rows and columns, but a grid has 4, 6, 8, 9, 12, 16 or 25"
                ),
            },
            Header::Cells(count) => match count.checked_isqrt().filter(|side| side * side == count)
            {
                None => format!("the number of cells, {count}, is not a square; {sound}"),
                Some(side) => match shape_of_side(side) {
                    Some(shape) if is_square(shape.size()) => return Ok(shape),
                    _ if side.isqrt().pow(2) == side => {
                        format!(
                            "{count} cells make a {side}×{side} grid, which is not offered; {sound}"
                        )
                    }
                    _ => format!(
                        "{count} cells make a {side}×{side} grid, and the dimension {side} is not a square; {sound}"
                    ),
                },
            },
        };
        let too_large = match self.header {
            Header::Cells(count) => count > (LONGEST_ROW * LONGEST_ROW) as i128,
            Header::Sides(rows, columns) => rows.max(columns) > LONGEST_ROW as i128,
        };
        let line = self.lines[0].0;
        Err(if too_large {
            Error::new(ErrorKind::Unsupported, line, format!("{cause}, and {SIZE_LIMIT}"))
        } else {
            Error::damaged(line, cause)
        })
    }

    fn puzzle(&self) -> Outcome {
        let shape = self.shape()?;
        let (size, promised, count) = (shape.size(), shape.cell_count(), self.cell_count());
        // A teacher's file has numbers alone, so there a stray `x` among the zeros is a mistake.
        let numbers_only = self.exercise.is_some() && self.cells().any(|(_, word)| word == "0");
        let has_letters = size > 9 && !self.cells().any(|(_, word)| integer(word) > Some(9));
        let (mut lines, mut words) = (Vec::new(), Vec::new());
        for (cell, (line, word)) in shape.cells().zip(self.cells()) {
            let is_cell = match (integer(word), Symbol::of(word)) {
                (Some(value), _) if !(0..=size as i128).contains(&value) => {
                    let range = format!("a {shape} grid takes 1 to {size}, or 0 for empty");
                    return Err(Error::damaged(line, format!("{cell} holds {value}, but {range}")));
                }
                (Some(_), symbol) => symbol != Symbol::Move(symbol.value() as u8),
                (None, symbol) if symbol.is_blank() => !numbers_only,
                (None, symbol) => {
                    has_letters && !numbers_only && word.len() == 1 && symbol.is_cell()
                }
            };
            if !is_cell {
                let cause = format!("{cell} holds {}, where a number belongs", quoted(word));
                return Err(Error::damaged(line, cause));
            }
            lines.push(line);
            words.push(word);
        }
        if count != promised {
            let last = self.cells().take(promised + 1).last().map(|(line, _)| line);
            let follow = match count {
                _ if self.words > MOST_WORDS => "thousands follow".into(),
                1 => "1 follows".into(),
                _ => format!("{count} follow"),
            };
            let cause = format!("the header promises {}, but {follow}", counted(promised, "cell"));
            return Err(Error::damaged(last.unwrap_or(self.lines[0].0), cause));
        }
        // With numbers alone, 0 is the blank even in a grid that happens to have no value above 9.
        if words.iter().all(|word| integer(word).is_some()) {
            words.iter_mut().filter(|word| integer(word) == Some(0)).for_each(|word| *word = "");
        }
        let record = cells::decode(&words, shape, |at| lines[at])?;
        Ok(Record { line: self.lines[0].0, ..record })
    }
}

/// The whole number that a word is. A word long enough to be a puzzle is none.
fn integer(word: &str) -> Option<i128> {
    (word.len() <= LONGEST_ROW + 1).then(|| word.parse().ok())?
}

fn shape_of_side(side: i128) -> Option<Shape> {
    Shape::from_size(side.try_into().ok()?)
}

/// Whether a number that opens a file is too large for a grid, and yet unlike a title.
fn is_large_grid(count: i128) -> bool {
    let is_grid = count.checked_isqrt().is_some_and(|side| side.isqrt().pow(4) == count);
    count > (LONGEST_ROW * LONGEST_ROW) as i128 && (is_grid || count >= 1_000_000_000)
}

/// Whether a line is mostly single cells between white space.
fn is_numbers(line: &str) -> bool {
    let is_cell = |word: &&str| {
        (word.len() <= 3 && integer(word).is_some())
            || (word.len() == 1 && Symbol::of(word).is_cell())
    };
    let words = line.split_whitespace();
    !line.contains('|') && 2 * words.clone().filter(is_cell).count() > words.count()
}
