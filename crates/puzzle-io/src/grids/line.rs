//! What a line can be in a grid, judged by itself.

use super::margin::{self, Margin};
use super::notation::{
    bracketed_cells, is_boxes, latex_cells, with_plain_bars, without_brackets, without_label,
};
use super::side_by_side;
use crate::cells::{self, Symbol, characters, has_repeat, is_blank_mark, words};

/// A line longer than this is no row or rule, and a record no puzzle.
pub(super) const LONGEST_LINE: usize = 2048;
const LONGEST_RECORD: usize = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Blank,
    Comment,
    /// A border.
    Rule,
    /// One of `-`, `_` and `*` over and over: a border, or an empty row.
    Dashes,
    /// Cells, with or without spaces and bars between them.
    Row,
    /// Cells in delimited fields. Its text has them bare, between commas.
    Record,
    /// Text that had a row in it, but is part of no grid.
    Prose,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: u64,
    pub kind: Kind,
    pub text: String,
    /// Whether it is a record that looks blank, since its fields are empty and split by tabs.
    pub(super) looks_blank: bool,
    /// What stood around the row, if only its neighbours can show that it is one.
    pub(super) margin: Option<Margin>,
}

impl Line {
    pub fn new(number: u64, kind: Kind, text: impl Into<String>) -> Self {
        Self { number, kind, text: text.into(), looks_blank: false, margin: None }
    }

    pub fn may_be_row(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Record)
    }

    pub(super) fn is_rule(&self) -> bool {
        matches!(self.kind, Kind::Rule | Kind::Dashes)
    }

    pub(super) fn bars(&self) -> usize {
        self.text.matches('|').count()
    }

    /// Whether it may be prose after all.
    pub fn is_in_doubt(&self) -> bool {
        self.margin.is_some()
    }

    /// The line as part of a grid, unless it is prose.
    pub fn classify(number: u64, line: &str) -> Option<Self> {
        margin::trim(number, line, Self::whole(number, line))
    }

    /// The line as part of a grid, if all of it is one.
    pub(super) fn whole(number: u64, line: &str) -> Option<Self> {
        let looks_blank = line.trim().is_empty();
        if line.trim_start().starts_with("[,1] ") || line.trim() == "\\hline" {
            return Some(Self::new(number, Kind::Comment, ""));
        }
        if line.len() <= LONGEST_RECORD {
            let line = without_label(line);
            let line = bracketed_cells(line)
                .or_else(|| latex_cells(line))
                .unwrap_or_else(|| without_brackets(line));
            if let Some(fields) = record(&line) {
                return Some(Self { looks_blank, ..Self::new(number, Kind::Record, fields) });
            }
            if line.len() <= LONGEST_LINE && !looks_blank {
                let line = with_plain_bars(&line);
                let is_wide = || {
                    side_by_side::parts_of(&line).is_some_and(|parts| {
                        parts.iter().all(|part| kind_of(part) == Some(Kind::Row))
                    })
                };
                let kind = kind_of(&line).or_else(|| is_wide().then_some(Kind::Row))?;
                return Some(Self::new(number, kind, line));
            }
        }
        let kept = line.get(..LONGEST_LINE).unwrap_or(if line.is_ascii() { line } else { "" });
        looks_blank.then(|| Self::new(number, Kind::Blank, kept))
    }
}

/// The cells of a row, as far as it shows by itself.
pub(super) fn cells_of(row: &Line) -> Vec<&str> {
    let text = row.text.trim();
    let is_spaced = words(text).count() > 2
        && words(text).all(|word| Symbol::of(word).is_cell() && word.len() <= 2);
    match row.kind {
        Kind::Record => {
            let closed =
                text.strip_suffix(',').filter(|_| !text.contains(",,") && !text.starts_with(','));
            closed.unwrap_or(text).split(',').collect()
        }
        _ if text.matches('|').count() > 6 && text.starts_with('|') && !text.contains("||") => {
            text.trim_matches('|').split('|').map(str::trim).collect()
        }
        _ if is_spaced => words(text).collect(),
        _ => characters(text),
    }
}

/// The fields between commas, if they are cells.
fn record(line: &str) -> Option<String> {
    let count = |delimiter: &char| line.matches(*delimiter).count();
    let delimiter =
        ['\t', ';', ','].into_iter().max_by_key(count).filter(|most| count(most) >= 2)?;
    if is_boxes(line.split(delimiter).map(|part| part.trim().len()))
        && !line.contains(['"', '\'', 'n', 'N'])
    {
        return None;
    }
    let bare = line.split(delimiter).filter(|field| field.trim() != "|");
    let fields: Vec<&str> =
        bare.map(|field| field.trim_matches([' ', '\t', '"', '\'', '|'])).collect();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let is_cell = |field: &&&str| {
        Symbol::of(field).is_cell() || (filled >= 4 && cells::candidates(field).is_some())
    };
    let odd: Vec<&&str> = fields.iter().filter(|field| !is_cell(field)).collect();
    let is_typo = |field: &&&str| field.len() <= 8 && !field.contains(' ');
    // A title stands in the first field, with at most its number beside it.
    let is_slip = matches!(odd[..], [field] if field.len() < 14 || field.contains(' '))
        && fields.len() >= 4
        && (fields.len() >= 6 || filled < fields.len())
        && (filled > 2 || (filled == 2 && is_cell(&&fields[0])));
    let first_odd = fields.iter().position(|field| !is_cell(&field));
    let has_notes = first_odd.is_some_and(|at| {
        at > 4 && fields[at - 1].is_empty() && fields[..at].iter().any(|field| !field.is_empty())
    });
    let is_record = odd.is_empty()
        || is_slip
        || has_notes
        || (odd.len() * 3 <= filled && odd.iter().all(is_typo));
    let is_indented = delimiter == '\t' && fields.len() < 4 && filled < 2;
    let fields: Vec<String> = fields.iter().map(|field| field.replace(',', ";")).collect();
    (is_record && !is_indented).then(|| fields.join(","))
}

fn kind_of(line: &str) -> Option<Kind> {
    let symbols: Vec<char> = line.chars().filter(|&c| c != ' ' && c != '|').collect();
    let only = |mark: char| symbols.iter().all(|&symbol| symbol == mark);
    if only('.') {
        return Some(Kind::Row);
    }
    if ['-', '_', '*'].into_iter().any(only) {
        return Some(Kind::Dashes);
    }
    let has_round_corners = line.contains("--") && line.matches(['o', 'O']).count() >= 2;
    let is_corner = |symbol: &char| has_round_corners && matches!(symbol, 'o' | 'O');
    if symbols.iter().all(|symbol| symbol.is_ascii_punctuation() || is_corner(symbol)) && !only('?')
    {
        return Some(Kind::Rule);
    }
    (is_row(line, &symbols) && !is_title(line.trim())).then_some(Kind::Row)
}

/// Whether the characters are cells, but for a slip or two.
fn is_row(line: &str, symbols: &[char]) -> bool {
    let is_blank = |symbol: char| symbol == '?' || u8::try_from(symbol).is_ok_and(is_blank_mark);
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic() && !is_blank(symbol);
    let count = |test: &dyn Fn(char) -> bool| symbols.iter().filter(|&&c| test(c)).count();
    let total = symbols.len();
    let (digits, blanks, letters) =
        (count(&|c| c.is_ascii_digit()), count(&is_blank), count(&is_letter));
    let strays = total - digits - blanks - letters;
    if letters + strays == 0 {
        return true;
    }
    let lengths: Vec<usize> = words(line).map(|word| word.chars().count()).collect();
    let is_cell = |word: &&str| Symbol::of(word).is_cell() || cells::candidates(word).is_some();
    let odd_words = words(line).filter(|word| !is_cell(word)).count();
    if odd_words == 0
        || (odd_words * 4 <= lengths.len()
            && words(line).all(|word| is_cell(&word) || word.len() <= 5))
    {
        return true;
    }
    let runs: Vec<&str> = line.split(|c| !is_letter(c)).filter(|run| !run.is_empty()).collect();
    let longest_run = runs.iter().map(|run| run.len()).max().unwrap_or(0);
    if (letters + strays) * 4 <= total && longest_run <= 1 {
        return !line.contains([':', '/', '(', ')', '%']) || lengths.len() > 2;
    }

    // What is left is a word, or a row of 12, 16 or 25 in an alphabet with letters.
    let (size, last) = match total {
        ..=13 => (12, 'c'),
        14..=18 => (16, 'p'),
        _ => (25, 'y'),
    };
    let beyond = |last: char| count(&|c| is_letter(c) && c.to_ascii_lowercase() > last);
    let one_case = count(&|c| is_letter(c) && c.is_lowercase()) % letters.max(1) == 0;
    let repeats = has_repeat(&characters(line));
    let is_wide = line.len() > 12 && (line.contains("  ") || (lengths.len() > 2 && digits > 1));
    let has_spaces_as_blanks = blanks == 0 && !repeats && (beyond('g') == 0 || is_wide);
    let is_barred = line.matches('|').count() >= 2
        && lengths.iter().all(|&length| length <= 6)
        && digits + blanks > 0;
    if strays == 0 && one_case && total <= 27 && (has_spaces_as_blanks || is_barred) {
        return true;
    }
    let spread = lengths.iter().max().unwrap_or(&0) - lengths.iter().min().unwrap_or(&0);
    let is_shaped = total.abs_diff(size) <= 2 && matches!(lengths.len(), 1 | 3..=5) && spread <= 1;
    let is_sparse = blanks + count(&|c| c == '0') > 2;
    let is_scattered = runs.len() >= 3 || digits >= 3;
    is_shaped
        && match beyond(last) + strays {
            0 if total == size && spread == 0 => {
                one_case || !repeats || (is_scattered && is_sparse)
            }
            0 => !repeats || (one_case && runs.len() + digits >= 2 && is_sparse),
            1 => !repeats && (digits >= 3 || (one_case && runs.len() + digits >= 2 && is_sparse)),
            _ => false,
        }
}

/// Whether digits and marks are a size, a year or a date.
fn is_title(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let within = |part: &str, most: u32| {
        part.len() <= 2 && is_number(part) && part.parse().is_ok_and(|n| (1..=most).contains(&n))
    };
    let is_year =
        |part: &str| part.len() == 4 && is_number(part) && ("1900".."2100").contains(&part);
    let parts: Vec<&str> = text.split(['-', '.']).collect();
    let is_date = match parts[..] {
        [year] if year.len() == 8 && is_number(year) => {
            is_year(&year[..4]) && within(&year[4..6], 12) && within(&year[6..], 31)
        }
        [year] => is_year(year),
        [year, month, day] if is_year(year) => within(month, 12) && within(day, 31),
        [day, month, year] => is_year(year) && within(day, 31) && within(month, 31),
        _ => false,
    };
    let is_size = text
        .split_once(['x', 'X'])
        .is_some_and(|(a, b)| a.trim() == b.trim() && within(a.trim(), 25));
    // A date that could be a row, by its length and with no digit twice, is left to its neighbours.
    is_size || (is_date && (text.len() == 10 || has_repeat(&characters(text))))
}

/// Whether a row is as likely the number of the puzzle under it, such as `12.` or `-- 3 --`.
pub(super) fn is_numbering(text: &str) -> bool {
    let is_number = |word: &str| {
        let digits = word.trim_end_matches('.');
        (1..=4).contains(&digits.len())
            && word.len() <= digits.len() + 1
            && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [number] => is_number(number),
        [left, number, right] => {
            left == right && is_number(number) && !left.contains(char::is_alphanumeric)
        }
        _ => false,
    }
}
