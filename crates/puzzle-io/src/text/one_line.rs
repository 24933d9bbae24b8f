//! Finds a whole puzzle in one line or field, among labels, ratings, solutions and links.

use std::borrow::Cow;

use grid::{Cell, Digit, DigitSet, Shape};

use super::{clean, solo};
use crate::cells::{self, LONGEST_ROW, Symbol, characters, decode_line, is_blank_mark, quoted};
use crate::found::Outcome;
use crate::grids::{Kind, Line};
use crate::record::{completes, keeps_givens};
use crate::{Error, Record};

/// Anything with this many cells is too long for a row, even one with labels and a cell too many.
const LONG: usize = LONGEST_ROW + 4;

/// The length of a line that has nine places for each cell of a 9×9 grid.
const CANDIDATE_PLACES: usize = 729;

/// The puzzles in a line that are long words, which no row has.
pub(super) fn read_long(number: u64, line: &str) -> Vec<Outcome> {
    find(number, &without_escapes(line))
}

/// The puzzles in a line that has no long word. `row` is the line as a row, if it can be one;
/// `small` says that 16 cells are then a puzzle all the same.
pub(super) fn read_rest(number: u64, line: &str, row: Option<&Line>, small: bool) -> Vec<Outcome> {
    if let Some(row) = row.filter(|row| row.kind == Kind::Record) {
        let fields: Vec<&str> = row.text.split(',').collect();
        let is_small = small && fields.len() == 16;
        return if is_small { vec![decode_line(&fields, number)] } else { wide(number, &fields) };
    }
    without_long_word(number, &without_escapes(line), small || row.is_none()).into_iter().collect()
}

fn without_long_word(number: u64, line: &str, small: bool) -> Option<Outcome> {
    let word = small.then(|| tokens(line).find(|(token, _)| is_small_puzzle_like(token))).flatten();
    word.map(|(word, _)| decode_word(number, word))
        .or_else(|| spaced(number, line))
        .or_else(|| grouped(number, line))
}

/// The puzzle that a field of a table or a string of a document is, if it looks like one.
pub(crate) fn field(number: u64, text: &str) -> Option<Outcome> {
    if text.len() < 14 {
        return None;
    }
    if is_plain(text) {
        return Some(decode_word(number, text));
    }
    let text = clean(text);
    let line = without_escapes(&text);
    find(number, &line)
        .into_iter()
        .next()
        .or_else(|| without_long_word(number, &line, true))
        .or_else(|| {
            let cells = characters(&line);
            let is_small = cells.len() == 16 && cells.iter().all(|cell| is_small_cell(cell));
            is_small.then(|| decode_line(&cells, number))
        })
}

/// Whether a word is a 9×9 puzzle in its usual form, which needs no closer look.
fn is_plain(word: &str) -> bool {
    word.as_bytes().try_into().is_ok_and(crate::fast::are_cells)
}

fn is_small_cell(cell: &str) -> bool {
    let symbol = Symbol::of(cell);
    symbol.is_cell() && symbol.value() <= 4
}

/// A link with its `%3A` and the like decoded, or a string with spaces for its `\n`.
fn without_escapes(line: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\\', b'%', line.as_bytes()).is_none() {
        return line.into();
    }
    if line.contains("\\n") {
        return line.replace("\\n", " ").into();
    }
    if !is_link(line) {
        return line.into();
    }
    let mut parts = line.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let byte = part.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok());
        match byte.filter(u8::is_ascii) {
            Some(byte) => decoded.extend([char::from(byte).encode_utf8(&mut [0; 4]), &part[2..]]),
            None => decoded.extend(["%", part]),
        }
    }
    decoded.into()
}

fn is_link(line: &str) -> bool {
    memchr::memchr_iter(b':', line.as_bytes()).any(|at| line[at..].starts_with("://"))
}

/// For each byte, whether it ends a word.
const GAPS: [bool; 256] = {
    let (marks, mut gaps, mut at) = (b" \t\n\r,;:|\"'=&/#()[]{}<>", [false; 256], 0);
    while at < marks.len() {
        gaps[marks[at] as usize] = true;
        at += 1;
    }
    gaps
};

/// The stretches of a line that may be a puzzle, each with the text after it.
fn tokens(line: &str) -> impl Iterator<Item = (&str, &str)> {
    // In a link `?` starts the query; elsewhere it may stand for a cell that someone could not read.
    let is_link = is_link(line);
    let is_gap = move |byte: u8| GAPS[usize::from(byte)] || (is_link && byte == b'?');
    let mut rest = line;
    std::iter::from_fn(move || {
        let start = &rest[rest.bytes().take_while(|&byte| is_gap(byte)).count()..];
        let token;
        (token, rest) = start.split_at(start.bytes().position(is_gap).unwrap_or(start.len()));
        let page = [".html", ".htm", ".php"].iter().find_map(|end| token.strip_suffix(end));
        (!token.is_empty()).then_some((page.filter(|_| is_link).unwrap_or(token), rest))
    })
}

/// The puzzles that are one word each.
fn find(number: u64, line: &str) -> Vec<Outcome> {
    if is_plain(line) {
        return vec![decode_word(number, line)];
    }
    let read = |token: &str| is_puzzle_like(token).then(|| decode_word(number, token));
    let mut rest = tokens(line);
    let first = rest.by_ref().find_map(|(token, after)| {
        Some((solo::read(number, token, after).or_else(|| read(token))?, token, after))
    });
    let Some((first, token, mut after)) = first else { return Vec::new() };
    let mut first = match first {
        Ok(record) if !record.puzzle.is_full() => record,
        // A solution may come before its puzzle, and in a link so may any long number.
        first => {
            let replaces = |later: &Record| match &first {
                Ok(full) => completes(&full.puzzle, &later.puzzle),
                Err(_) => is_link(line) && !later.puzzle.is_full(),
            };
            let later = rest.filter_map(|(token, _)| read(token)?.ok()).find(replaces);
            return vec![later.map_or(first, Ok)];
        }
    };
    if line.trim_start().starts_with(':') {
        rule_out_candidates(&mut first, after);
    }
    let mut records = vec![first];
    for (next, after_next) in rest {
        let gap = after.trim_start_matches([' ', '\t', ',', ';']);
        let follows = next.len() == token.len() && gap.starts_with(next);
        match read(next).filter(|_| follows) {
            Some(Ok(next))
                if !next.puzzle.is_full() && !keeps_givens(&next.puzzle, &records[0].puzzle) =>
            {
                records.push(next);
            }
            _ => break,
        }
        after = after_next;
    }
    records.into_iter().map(Ok).collect()
}

/// Applies the field of a HoDoKu library line that lists digit, row and column of each candidate
/// that the player took out.
fn rule_out_candidates(record: &mut Record, fields: &str) {
    for word in fields.split(':').nth(1).unwrap_or_default().split(' ') {
        if let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *word.as_bytes()
            && let Some(digit) = Digit::new(digit - b'0')
            && record.puzzle.shape() == Shape::CLASSIC
        {
            record.rule_out(Cell::new((row - b'1').into(), (column - b'1').into()), digit);
        }
    }
}

/// What the characters of a word are.
#[derive(Default)]
struct Census {
    length: usize,
    digits: usize,
    /// `.` and `0`, which no one draws rules with.
    plain_blanks: usize,
    other_blanks: usize,
    letters: usize,
    /// The stretches of values between blanks.
    stretches: usize,
}

impl Census {
    fn of(word: &str) -> Self {
        let mut census = Self::default();
        let mut in_values = false;
        for symbol in word.chars().filter(|&symbol| symbol != '+') {
            let is_mark = symbol == '?' || u8::try_from(symbol).is_ok_and(is_blank_mark);
            match symbol {
                '1'..='9' => census.digits += 1,
                '.' | '0' => census.plain_blanks += 1,
                _ if is_mark => census.other_blanks += 1,
                _ => census.letters += usize::from(symbol.is_ascii_alphabetic()),
            }
            let is_value = !is_mark && symbol != '0';
            census.stretches += usize::from(is_value && !in_values);
            census.length += 1;
            in_values = is_value;
        }
        census
    }

    fn blanks(&self) -> usize {
        self.plain_blanks + self.other_blanks
    }
}

/// Whether a word is a puzzle or a damaged one, and not a rule, a hash or a long name.
fn is_puzzle_like(word: &str) -> bool {
    if word.len() < LONG || is_plain(word) {
        return is_plain(word);
    }
    let census = Census::of(word);
    let Census { length, digits, letters, plain_blanks, stretches, .. } = census;
    let strays = length - digits - letters - census.blanks();
    let is_near = |cells: usize| length.abs_diff(cells) <= 3;
    let is_exact = Shape::from_cell_count(length).is_some() || length == CANDIDATE_PLACES;
    let has_dots = word.matches('.').count() * 5 >= length;
    if length < LONG || strays * 16 > length {
        return false;
    }
    if letters * 12 > length {
        let is_large = [144, 256, 625].into_iter().any(is_near) && census.other_blanks == 0;
        let is_sparse = census.blanks() * 4 >= length && length > 100;
        let is_name = word.split(|c: char| !c.is_ascii_lowercase()).any(|run| run.len() > 25);
        let is_exact_large = is_exact && length > 100 && !is_slug(word);
        return is_exact_large
            || (is_large && !is_name)
            || ((is_sparse || has_dots) && stretches >= 5);
    }
    (stretches >= 3 && digits > 0)
        || digits + plain_blanks == length && (digits * 2 > length || is_near(81))
        || (is_exact && (plain_blanks * 2 > length || (digits > 0 && length >= 81)))
}

/// Whether a word is the name of a page, such as `how-to-solve-a-sudoku`.
fn is_slug(word: &str) -> bool {
    !word.contains("--") && word.matches('-').count() > 8 && word.contains(['s', 't', 'r'])
}

fn is_small_puzzle_like(word: &str) -> bool {
    if !(15..=17).contains(&word.len()) {
        return false;
    }
    let census = Census::of(word);
    let strays = characters(word).iter().filter(|cell| !is_small_cell(cell)).count();
    let is_sound = strays == 0 && census.length == 16 && census.digits + census.plain_blanks > 0;
    is_sound || (strays <= 1 && census.blanks() >= 6 && census.stretches >= 3)
}

fn decode_word(number: u64, word: &str) -> Outcome {
    if is_plain(word) {
        let values = word.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
        return Ok(Record::new(number, cells::puzzle_of(values)));
    }
    let cells = characters(word);
    match cells.len().abs_diff(CANDIDATE_PLACES) {
        0 => candidate_places(number, &cells),
        1..=9 => {
            let cause = format!("these pencil marks have {} places, not 729", cells.len());
            Err(Error::damaged(number, cause))
        }
        _ => decode_line(&cells, number),
    }
}

fn candidate_places(number: u64, places: &[&str]) -> Outcome {
    let mut record = Record::new(number, grid::Puzzle::empty(Shape::CLASSIC));
    let mut marks = Vec::new();
    for (cell, places) in Shape::CLASSIC.cells().zip(places.chunks(9)) {
        let mut set = DigitSet::EMPTY;
        for (digit, place) in Shape::CLASSIC.digits().iter().zip(places) {
            match Symbol::of(place) {
                symbol if symbol.is_blank() => {}
                Symbol::Number(value) if value == u32::from(digit.get()) => set.insert(digit),
                _ => {
                    let found = quoted(place);
                    let cause =
                        format!("the pencil marks of {cell} have {found} in the place of {digit}");
                    return Err(Error::damaged(number, cause));
                }
            }
        }
        if set.is_empty() {
            return Err(Error::damaged(
                number,
                format!("the pencil marks leave {cell} no candidate"),
            ));
        }
        record.puzzle.set(cell, set.single());
        marks.push(if set.len() == 1 { DigitSet::EMPTY } else { set });
    }
    record.marks = marks.iter().any(|set| !set.is_empty()).then(|| marks.into());
    Ok(record)
}

/// The puzzle in a record with one field a cell, unless the record is a row of a spreadsheet.
fn wide(number: u64, fields: &[&str]) -> Vec<Outcome> {
    let filled = || fields.iter().enumerate().filter(|(_, field)| !field.is_empty());
    let span = filled().next().zip(filled().next_back()).map_or(0, |(a, b)| b.0 - a.0 + 1);
    let is_whole = Shape::from_cell_count(fields.len()).is_some() && fields.len() >= LONG;
    if span == 0 || (span < LONG && !is_whole) {
        return Vec::new();
    }
    let ends_in_delimiter = span + 1 == fields.len() && filled().count() == span;
    let fields = if ends_in_delimiter && !is_whole && !fields[0].is_empty() {
        &fields[..span]
    } else {
        fields
    };
    vec![with_solution(number, fields)]
}

/// The puzzle of these cells, which its solution may follow.
fn with_solution(number: u64, cells: &[&str]) -> Outcome {
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    decode_line(cells, number).or_else(|error| {
        match (decode_line(puzzle, number), decode_line(solution, number)) {
            (Ok(record), Ok(full)) if completes(&full.puzzle, &record.puzzle) => Ok(record),
            _ => Err(error),
        }
    })
}

/// The puzzle of a line that has gaps between all its cells, or spaces for its blanks.
fn spaced(number: u64, line: &str) -> Option<Outcome> {
    if line.len() < 2 * LONG - 1 {
        return None;
    }
    let words: Vec<&str> = tokens(line).map(|(word, _)| word).collect();
    let is_cell = |word: &&str| Symbol::of(word).is_cell() && (word.len() <= 2 || word.len() == 4);
    if has_spaces_as_blanks(line, &words) {
        let padded = format!("{line:81}");
        let cells: Vec<&str> = (0..81).map(|at| padded[at..=at].trim()).collect();
        return Some(decode_line(&cells, number));
    }
    let (first, last) = (words.iter().position(is_cell)?, words.iter().rposition(is_cell)?);
    let longest = words.split(|word| !is_cell(word)).max_by_key(|run| run.len())?;
    let count = words.iter().filter(|word| is_cell(word)).count();
    let cells = if count <= longest.len() + 2 { longest } else { &words[first..=last] };
    let has_values = cells.iter().any(|cell| Symbol::of(cell).value() > 0 || *cell == "0");
    let is_empty_grid = cells.len() == 81 && cells.iter().all(|&cell| cell == ".");
    (longest.len() >= LONG && (has_values || is_empty_grid)).then(|| with_solution(number, cells))
}

fn has_spaces_as_blanks(line: &str, words: &[&str]) -> bool {
    let bytes = line.as_bytes();
    let is_plain = bytes.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    // The numbers in a row of a 25×25 grid end in every third column.
    let ends = (0..bytes.len())
        .filter(|&at| bytes[at] != b' ' && bytes.get(at + 1).is_none_or(|&b| b == b' '));
    let phases = ends.fold(0u8, |phases, at| phases | 1 << (at % 3));
    is_plain
        && (73..=81).contains(&bytes.len())
        && words.len() > 9
        && line.trim().contains("  ")
        && phases.count_ones() > 1
}

/// The puzzle of a line that has its rows, or the rows of its boxes, as words.
fn grouped(number: u64, line: &str) -> Option<Outcome> {
    if line.len() < 36 {
        return None;
    }
    let is_group = |word: &&str| {
        let census = Census::of(word);
        word.len() > 2 && census.digits + census.blanks() == word.len()
    };
    let words: Vec<&str> = tokens(line).map(|(word, _)| word).collect();
    let is_large = [12, 16, 25].iter().any(|&size| {
        words.len() == size && words.iter().all(|word| word.len().abs_diff(size) <= 1)
    });
    let groups = if is_large {
        &words[..]
    } else {
        words.split(|word| !is_group(word)).max_by_key(|run| run.len())?
    };
    let width = groups.first()?.len();
    let cells: Vec<&str> = groups.iter().flat_map(|group| characters(group)).collect();
    let is_marks = groups.iter().all(|group| cells::candidates(group).is_some())
        && (groups.len() != 9 || groups.iter().all(|group| group.as_bytes().is_sorted()))
        && groups.len() <= 10;
    if groups.len() < 6 || cells.len() < 34 || is_marks || cells::largest(&cells) == 0 {
        return None;
    }
    let uneven = groups.iter().position(|group| group.len() != width);
    Some(match (Shape::from_cell_count(cells.len()), uneven) {
        (Some(_), Some(at)) => {
            let (odd, first) = (quoted(groups[at]), quoted(groups[0]));
            Err(Error::damaged(number, format!("the groups {first} and {odd} differ in length")))
        }
        _ => decode_line(&cells, number),
    })
}
