//! Tables with one puzzle a record, in a column that a header names.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::header::{self, CellColumns};
use super::{clean, one_line};
use crate::Error;
use crate::cells::quoted;
use crate::found::Outcome;
use crate::input::{RECORD_LIMIT, too_long};

/// Where the puzzles are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub delimiter: u8,
    pub index: usize,
}

#[derive(Debug, Default)]
pub(super) struct Dataset {
    table: Option<Table>,
    /// The first line and the text of a record that ended inside quotes.
    unclosed: Option<(u64, String)>,
    /// Set under a header that has a column for each cell.
    cells: Option<CellColumns>,
}

#[derive(Debug)]
struct Table {
    column: Column,
    width: usize,
    /// A header may be a title or prose, until a puzzle is found under it.
    confirmed: bool,
    splitter: Box<csv_core::Reader>,
}

impl Dataset {
    pub fn column(&self) -> Option<Column> {
        self.table.as_ref().map(|table| table.column)
    }

    pub fn is_inside_record(&self) -> bool {
        self.unclosed.is_some()
    }

    pub fn is_settled(&self) -> bool {
        self.unclosed.is_none()
            && self.cells.is_none()
            && self.table.as_ref().is_none_or(|table| table.confirmed)
    }

    /// Starts a table if the line is its header.
    pub fn read_header(&mut self, line: &str) {
        if let Some(table) = Table::under(line) {
            self.table = Some(table);
        }
    }

    /// Reads a line, and says whether it was a record. An error is fatal.
    pub fn read(&mut self, number: u64, line: &str, out: &mut Vec<Outcome>) -> Result<bool, Error> {
        if self.read_cells(number, line, out) {
            return Ok(true);
        }
        let Some(table) = &mut self.table else { return Ok(false) };
        if let Some((first, mut record)) = self.unclosed.take() {
            // A line that is a record of its own shows that the quote before it was a mistake.
            if line.matches('"').count().is_multiple_of(2) && table.is_record(line) {
                out.push(Err(unclosed(first)));
            } else {
                record.extend(["\n", line]);
                if record.len() > RECORD_LIMIT {
                    return Err(too_long(first, "record"));
                }
                if line.contains('"') {
                    self.read_record(first, &record, out);
                } else {
                    self.unclosed = Some((first, record));
                }
                return Ok(true);
            }
        }
        let text = line.trim_start();
        Ok(!text.is_empty() && !text.starts_with('#') && self.read_record(number, line, out))
    }

    /// Reads the header or a record of a table that has a column for each cell.
    fn read_cells(&mut self, number: u64, line: &str, out: &mut Vec<Outcome>) -> bool {
        if let Some(cells) = CellColumns::under(line) {
            self.cells = Some(cells);
            return true;
        }
        let Some(cells) = &self.cells else { return false };
        let line = clean(line);
        let outcome = cells.read(number, &line);
        // A record with no value and no 0 is a margin or a line of units.
        let is_empty = matches!(&outcome, Some(Ok(record)) if record.puzzle.clue_count() == 0);
        if is_empty && !line.contains('0') {
            return true;
        }
        if outcome.is_none() && line.contains(char::is_alphanumeric) {
            self.cells = None;
        }
        outcome.map(|outcome| out.push(outcome)).is_some()
    }

    /// The fault of a record that is still open.
    pub fn end_record(&mut self) -> Option<Error> {
        self.unclosed.take().map(|(line, _)| unclosed(line))
    }

    fn read_record(&mut self, number: u64, record: &str, out: &mut Vec<Outcome>) -> bool {
        let Some(table) = &mut self.table else { return false };
        let Some(fields) = table.split(record) else {
            self.unclosed = Some((number, record.into()));
            return true;
        };
        let read = |field: &String| one_line::field(number, field);
        let field = fields.get(table.column.index);
        let outcomes = field.map(read).unwrap_or_default();
        if !outcomes.is_empty() {
            table.confirmed = true;
            // A damaged field in a record of another width: the line is in another format.
            let is_foreign = outcomes[0].is_err() && fields.len() == 1;
            out.extend(outcomes.into_iter().filter(|_| !is_foreign));
            return !is_foreign;
        }
        let others: Vec<Outcome> = fields.iter().flat_map(read).collect();
        let has_puzzle = others.iter().flatten().any(|other| !other.puzzle.is_full());
        // A spreadsheet's sum of a column of solutions has as many digits as a puzzle.
        if fields[0].trim().eq_ignore_ascii_case("total") {
            return true;
        }
        // Files that were joined have their header again.
        let is_remark = fields[0].trim().starts_with(|c: char| c.is_alphabetic() || c == '|')
            || header::puzzle_column(&fields).is_some();
        let is_record = fields.len() == table.width
            && (table.confirmed || field.is_some_and(|field| is_rounded(field)))
            && !is_remark
            && fields.iter().any(|field| !field.trim().is_empty())
            && fields.iter().any(|field| field.trim().len() > 2 || fields.len() < 4);
        if fields.len() > 1 && !has_puzzle && (!others.is_empty() || is_record) {
            out.push(Err(no_puzzle(number, field.map_or("", |field| field.trim()))));
            return true;
        }
        if !table.confirmed && fields.iter().any(|field| !field.trim().is_empty()) {
            self.table = None;
        }
        false
    }
}

impl Table {
    fn under(header: &str) -> Option<Self> {
        let delimiters = [b',', b';', b'\t', b'|'].into_iter();
        delimiters.filter(|&delimiter| header.as_bytes().contains(&delimiter)).find_map(
            |delimiter| {
                let names: Vec<&str> = header.split(char::from(delimiter)).collect();
                let index = header::puzzle_column(&names)?;
                Some(Self {
                    column: Column { delimiter, index },
                    width: names.len(),
                    confirmed: false,
                    splitter: Box::new(ReaderBuilder::new().delimiter(delimiter).build()),
                })
            },
        )
    }

    fn is_record(&mut self, line: &str) -> bool {
        let fields = self.split(line).filter(|fields| fields.len() >= self.width);
        fields.is_some_and(|fields| {
            matches!(one_line::field(0, &fields[self.column.index])[..], [Ok(_), ..])
        })
    }

    /// The fields, unless the record ends inside quotes.
    fn split(&mut self, record: &str) -> Option<Vec<String>> {
        let delimiters = memchr::memchr_iter(self.column.delimiter, record.as_bytes()).count();
        let (mut text, mut ends) = (vec![0; record.len() + 2], vec![0; delimiters + 2]);
        self.splitter.reset();
        let line = [record.as_bytes(), b"\n"].concat();
        let (result, _, _, count) = self.splitter.read_record(&line, &mut text, &mut ends);
        let starts = [0].into_iter().chain(ends.iter().copied());
        let field = |(start, &end)| String::from_utf8_lossy(&text[start..end]).into_owned();
        (result == ReadRecordResult::Record)
            .then(|| starts.zip(&ends[..count]).map(field).collect())
    }
}

fn unclosed(line: u64) -> Error {
    Error::damaged(line, "a quote opens in this record and is never closed")
}

/// Whether a spreadsheet has taken a puzzle for a number, and written it as `3.7E+79`.
fn is_rounded(field: &str) -> bool {
    field.trim().parse::<f64>().is_ok() && field.contains('+')
}

fn no_puzzle(line: u64, field: &str) -> Error {
    let cause = match field {
        "" => "the puzzle column is empty".into(),
        _ if is_rounded(field) => format!(
            "a spreadsheet has rounded this puzzle to {}; import the column as text",
            quoted(field)
        ),
        _ => format!("the puzzle column holds {}, which is not a puzzle", quoted(field)),
    };
    Error::damaged(line, cause)
}
