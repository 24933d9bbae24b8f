//! Finds whole puzzles in one line or field, among labels, ratings, solutions and links.

mod likeness;
mod list;
mod search;
mod spread;
mod tokens;
mod word;

use self::likeness::{is_plain, is_small_cell, is_small_puzzle_like};
use self::search::{Words, find};
use self::tokens::{tokens, without_escapes};
use super::clean;
use crate::cells::{LONGEST_ROW, characters, decode_line, has_repeat, largest};
use crate::found::Outcome;
use crate::grids::{self, Kind, Line};

/// Anything with this many cells is too long for a row, even one with labels and a cell too many.
const LONG: usize = LONGEST_ROW + 4;

/// The length of a line that has nine places for each cell of a 9×9 grid.
const CANDIDATE_PLACES: usize = 729;

/// The puzzles in a line that are long words or lists of rows, which no row has.
pub(super) fn read_long(number: u64, line: &str) -> Vec<Outcome> {
    let outcomes = find(number, &without_escapes(line), Words::Long);
    if outcomes.is_empty() { list::nested(number, line) } else { outcomes }
}

/// The puzzles in a line that has no long word. `row` is the line as a row, if it can be one;
/// `small` says that 16 cells are then a puzzle all the same.
pub(super) fn read_rest(number: u64, line: &str, row: Option<&Line>, small: bool) -> Vec<Outcome> {
    let line = without_escapes(line);
    if small || row.is_none() || has_small_puzzle_among_words(&line) {
        let outcomes = read_small(number, &line);
        if !outcomes.is_empty() {
            return outcomes;
        }
    }
    match row {
        Some(row) if grids::has_several_rows(row) => Vec::new(),
        Some(row) if row.kind == Kind::Record => {
            let fields: Vec<&str> = row.text.split(',').collect();
            let is_small = small && fields.len() == 16;
            if is_small {
                vec![decode_line(&fields, number)]
            } else {
                spread::wide(number, &fields)
            }
        }
        _ => spread_out(number, &line).into_iter().collect(),
    }
}

/// The 4×4 puzzles that are one word each, unless the words are the rows of a large grid.
fn read_small(number: u64, line: &str) -> Vec<Outcome> {
    let rows = || tokens(line).filter(|(word, _)| word.len() >= 11);
    let is_large = rows().count() >= 11 && rows().any(|(word, _)| largest(&characters(word)) > 9);
    if is_large { Vec::new() } else { find(number, line, Words::All) }
}

/// Whether a line has more than a word, and one of them is a 4×4 puzzle that cannot be a row.
fn has_small_puzzle_among_words(line: &str) -> bool {
    tokens(line).nth(1).is_some()
        && tokens(line).any(|(word, _)| {
            word.len() >= 12 && is_small_puzzle_like(word) && is_small_word_with_repeat(word)
        })
}

fn is_small_word_with_repeat(word: &str) -> bool {
    let cells = characters(word);
    cells.iter().all(|cell| is_small_cell(cell)) && has_repeat(&cells)
}

fn spread_out(number: u64, line: &str) -> Option<Outcome> {
    spread::spaced(number, line).or_else(|| spread::grouped(number, line))
}

/// The puzzles that a field of a table or a string of a document holds.
pub(crate) fn field(number: u64, text: &str) -> Vec<Outcome> {
    if text.len() < 10 {
        return Vec::new();
    }
    if is_plain(text) {
        return vec![word::decode_word(number, text)];
    }
    let text = clean(text);
    let line = without_escapes(&text);
    let small = || {
        let cells = characters(&line);
        let is_small = cells.len() == 16 && cells.iter().all(|cell| is_small_cell(cell));
        is_small.then(|| decode_line(&cells, number)).or_else(|| list::small(number, &line))
    };
    let readers: [&dyn Fn() -> Vec<Outcome>; 4] = [
        &|| read_long(number, &text),
        &|| if text.lines().count() > 3 { grids::read_field(number, &text) } else { Vec::new() },
        &|| read_small(number, &line),
        &|| spread_out(number, &line).or_else(small).into_iter().collect(),
    ];
    readers.iter().map(|read| read()).find(|outcomes| !outcomes.is_empty()).unwrap_or_default()
}
