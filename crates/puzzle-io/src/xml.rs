//! OpenSudoku files, and other XML that has a puzzle as an attribute or as an element's text. Tags
//! are cut out here as their bytes come, so that a file of any length streams.

use grid::{Digit, DigitSet, Puzzle, Shape};
use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;

use crate::cells::{self, LONGEST_ROW, counted, quoted};
use crate::found::{Found, Outcome};
use crate::input::{DEPTH_LIMIT, Input, RECORD_LIMIT, binary, too_deep, too_long};
use crate::parser::{Document, Step, decode};
use crate::text::{clean, one_line};
use crate::{Error, ErrorKind, Record, grids};

/// More text than this in the `row` elements of one parent is read in parts.
const MOST_ROW_TEXT: usize = 64 * 1024;

/// Whether a line that starts with these bytes starts a document.
pub(crate) fn starts(bytes: &[u8]) -> bool {
    let starts_with = |tag: &&str| {
        bytes.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    };
    let known = ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku"];
    bytes.starts_with(b"<") && (known.iter().any(starts_with) || only_opens(bytes))
}

/// Whether tags open past the limit before anything else comes. Other unknown tags may be those of
/// a web page, which is read as text.
fn only_opens(bytes: &[u8]) -> bool {
    let opens = |tag: &&[u8]| match tag.trim_ascii_start() {
        b"<br" | [.., b'/'] => false,
        [b'<', first, ..] => first.is_ascii_alphabetic(),
        _ => false,
    };
    let start = &bytes[..bytes.len().min(4096)];
    start.split(|&byte| byte == b'>').take_while(opens).count() > DEPTH_LIMIT
}

#[derive(Debug, Default)]
pub(crate) struct Xml {
    /// The names of the open elements, in lower case, with their lines.
    open: Vec<(String, u64)>,
    /// The bytes since the last puzzle or line end.
    line_length: usize,
    /// The first line and the text of the `row` elements so far, one a line.
    rows: Option<(u64, String)>,
}

impl Document for Xml {
    fn step(&mut self, input: &mut Input, found: &mut Found) -> Result<Step, Error> {
        let (bytes, line) = (input.bytes(), input.line());
        let length = piece_length(bytes);
        let piece = &bytes[..length.unwrap_or(bytes.len())];
        if piece.len() > RECORD_LIMIT {
            return Err(too_long(line, "record"));
        }
        if piece.contains(&0) {
            return Err(binary(line));
        }
        let Some(length) = length else {
            if !input.ended() {
                return Ok(Step::NeedsInput);
            }
            if let Some((name, opened)) = self.open.first() {
                let cause = format!("the element {} that opens here is never closed", quoted(name));
                found.push(Err(Error::damaged(*opened, cause)));
            }
            input.consume(input.bytes().len());
            return Ok(Step::Ended);
        };
        let text = decode(piece);
        let was_open = !self.open.is_empty();
        let outcomes = self.read(&text, line);
        let is_progress = !outcomes.is_empty() || text.contains(['\n', '\r']);
        self.line_length = if is_progress { 0 } else { self.line_length + length };
        outcomes.into_iter().for_each(|outcome| found.push(outcome));
        input.consume(length);
        match self.open.len() {
            _ if self.line_length > RECORD_LIMIT => Err(too_long(line, "line")),
            0 if was_open => Ok(Step::Ended),
            depth if depth > DEPTH_LIMIT => Err(too_deep(line, "XML")),
            _ => Ok(Step::Moved),
        }
    }
}

/// The length of the tag, comment or text that starts the bytes, if all of it has come. A tag that
/// is not closed ends where the next one starts.
fn piece_length(bytes: &[u8]) -> Option<usize> {
    for (start, end) in [("<!--", "-->"), ("<![CDATA[", "]]>")] {
        if bytes.starts_with(start.as_bytes()) {
            return memchr::memmem::find(bytes, end.as_bytes()).map(|at| at + end.len());
        }
    }
    if bytes.first() != Some(&b'<') {
        return memchr::memchr(b'<', bytes);
    }
    let mut quote = None;
    for (at, &byte) in bytes.iter().enumerate().skip(1) {
        match (byte, quote) {
            (b'<', _) => return Some(at),
            (b'>', None) => return Some(at + 1),
            (b'"' | b'\'', None) => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    None
}

impl Xml {
    fn end_rows(&mut self) -> Vec<Outcome> {
        self.rows.take().map(|(line, rows)| grids::read_field(line, &rows)).unwrap_or_default()
    }

    fn read(&mut self, piece: &str, line: u64) -> Vec<Outcome> {
        let is_opensudoku = self.open.first().is_some_and(|(root, _)| root == "opensudoku");
        let is_solution = |name: &str| name.contains("solution") || name.contains("answer");
        let holds_puzzles = !is_opensudoku && !self.open.iter().any(|(name, _)| is_solution(name));
        let cdata = piece.strip_prefix("<![CDATA[");
        let Some(tag) = piece.strip_prefix('<').filter(|_| cdata.is_none()) else {
            let text = cdata.unwrap_or(piece);
            let lead = &text[..text.len() - text.trim_start().len()];
            let line = line + lead.matches('\n').count() as u64;
            let in_row = holds_puzzles && self.open.last().is_some_and(|(name, _)| name == "row");
            let row = clean(text.trim());
            if in_row
                && !row.is_empty()
                && cells::words(&row).all(|word| word.len() <= LONGEST_ROW + 1)
                && row.len() < 81
            {
                let (_, rows) = self.rows.get_or_insert((line, String::new()));
                rows.extend([&row, "\n"]);
                return if rows.len() > MOST_ROW_TEXT { self.end_rows() } else { Vec::new() };
            }
            return if holds_puzzles { one_line::field(line, text.trim()) } else { Vec::new() };
        };
        if tag.starts_with(['!', '?']) {
            return Vec::new();
        }
        let body = tag.trim_start_matches('/').trim_end_matches(['>', '/']);
        let name_length = body.find(char::is_whitespace).unwrap_or(body.len());
        let name: String =
            body[..name_length].chars().take(64).map(|c| c.to_ascii_lowercase()).collect();
        if tag.starts_with('/') {
            if let Some(at) = self.open.iter().rposition(|(open, _)| *open == name) {
                self.open.truncate(at);
            }
            return if name == "row" { Vec::new() } else { self.end_rows() };
        }
        let attributes = || Attributes::new(body, name_length).map_while(Result::ok);
        let data =
            attributes().find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case("data"));
        // In an OpenSudoku file either sign of a game is enough, so that a damaged one is not missed.
        let is_game = if is_opensudoku {
            name == "game" || data.is_some()
        } else {
            name == "game" && data.is_some()
        };
        if is_game {
            return vec![match data {
                Some(data) => game(&unescape(&data.value).unwrap_or_default(), line),
                None => Err(Error::damaged(
                    line,
                    "this game has no data attribute, or its tag is broken",
                )),
            }];
        }
        let wanted = attributes().filter(|attribute| {
            holds_puzzles
                && !is_solution(&name)
                && !is_solution(&attribute.key.as_ref().to_lowercase())
        });
        let outcomes = wanted
            .map(|attribute| one_line::field(line, &attribute.value))
            .find(|outcomes| !outcomes.is_empty())
            .unwrap_or_default();

        if tag.ends_with('>') && !tag.ends_with("/>") {
            self.open.push((name, line));
        }
        outcomes
    }
}

/// The `data` of a game: its cells, or a value, a note and whether it is editable for each.
fn game(data: &str, line: u64) -> Outcome {
    let data = clean(data.trim());
    let (version, triples) = match data.strip_prefix("version:") {
        Some(rest) => rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, "")),
        None if data.matches('|').count() > 100 => ("1", &*data),
        None => return cells::decode_line(&cells::characters(&data), line),
    };
    if !["1", "2", "3"].contains(&version) {
        let cause = format!("this game has version {}; versions 1 to 3 are known", quoted(version));
        return Err(Error::new(ErrorKind::Unsupported, line, cause));
    }
    let triples = triples.trim();
    let fields: Vec<&str> =
        triples.strip_suffix('|').unwrap_or(triples).split('|').map(str::trim).collect();
    if fields.len() != 3 * 81 {
        let cause = match fields.len() % 3 {
            0 => format!("this game has {}, not 81", counted(fields.len() / 3, "cell")),
            _ => format!(
                "this game has {}, not 3 for each of 81 cells",
                counted(fields.len(), "field")
            ),
        };
        return Err(Error::damaged(line, cause));
    }
    let mut record = Record::new(line, Puzzle::empty(Shape::CLASSIC));
    let (mut state, mut marks) = (record.puzzle.clone(), Vec::new());
    for (cell, &[value, note, editable]) in Shape::CLASSIC.cells().zip(fields.as_chunks().0) {
        let bad = |what: &str, text: &str| {
            Error::damaged(line, format!("{cell} has {} as its {what}", quoted(text)))
        };
        let digit = value.parse().ok().filter(|&value| value <= 9).map(Digit::new);
        let digit = digit.ok_or_else(|| bad("value", value))?;
        match editable {
            "0" => record.puzzle.set(cell, digit),
            "1" => {}
            _ => return Err(bad("editable flag", editable)),
        }
        state.set(cell, digit);
        let note = note_of(note, version).ok_or_else(|| bad("note", note))?;
        marks.push(if digit.is_some() { DigitSet::EMPTY } else { note });
    }
    record.set_state(&state);
    record.marks = marks.iter().any(|set| !set.is_empty()).then(|| marks.into());
    Ok(record)
}

/// A note is `-` or a list such as `4,5,`, and from version 2 a number with a bit for each digit.
fn note_of(note: &str, version: &str) -> Option<DigitSet> {
    match note.parse() {
        Ok(bits @ ..512) if version != "1" => Some(DigitSet::from_bits(bits)),
        _ => cells::candidates(&note.replace([',', '-'], "")),
    }
}
