//! Rows that share their line with code, a label or a remark.
//!
//! Prose has runs of digits too, so such a row is in doubt until its neighbours vouch for it.

use grid::Shape;

use super::line::{LONGEST_LINE, cells_of};
use super::notation::as_fields;
use super::{Kind, Line, has_several_rows};
use crate::cells::{Symbol, characters, has_blank, has_repeat, is_blank_mark, largest, words};
use crate::lists::{LEFT_OUT, innermost};

/// The marks that end a row in a program or start a remark.
const ENDS: [char; 14] = ['[', ']', '{', '}', '(', ')', '"', '\'', '<', '>', '=', ':', ';', '\\'];

/// A row is among the first so many strings, lists or runs of cells in its line.
const MOST_PARTS: usize = 8;

/// What stands around a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Margin {
    /// Brackets, quotes or tags, and whatever is outside them.
    Code,
    /// Words after it.
    Remark,
    /// Words before it.
    Label,
}

/// The line without its margins. `whole` is what it is with them, if it is anything.
pub(super) fn trim(number: u64, line: &str, whole: Option<Line>) -> Option<Line> {
    let may_have_margin =
        whole.as_ref().is_none_or(|whole| whole.may_be_row() && whole.text.contains(is_text));
    if line.len() > LONGEST_LINE || !may_have_margin {
        return whole;
    }
    let Some(whole) = whole else { return row_in(number, line).or_else(|| rule_in(number, line)) };
    let better = row_in(number, line).filter(|row| is_better(row, &whole));
    // A sentence that quotes a row passes for one too, and so does a title with its number.
    let sure = |row: Line| {
        let is_number = row.text.trim().bytes().all(|byte| byte.is_ascii_digit());
        Line { margin: row.margin.filter(|&margin| margin == Margin::Label || is_number), ..row }
    };
    Some(better.map_or(whole, sure))
}

/// Whether the odd words of a line that has passed for a row are its margin, and not slips in it.
fn is_better(row: &Line, whole: &Line) -> bool {
    let text = whole.text.replace(',', " ");
    let is_odd = |word: &str| Symbol::of(word) == Symbol::Other && word.contains(is_text);
    let marks = |line: &Line| line.text.matches(['.', '_', '|']).count();
    let cells = cells_of(row);
    let is_full = largest(&cells) as usize == cells.len() && !has_repeat(&cells);
    // Letters that touch may be values, in a large grid with spaces for blanks.
    let is_plain = has_blank(&cells)
        || (is_full && largest(&characters(&text)) > 16)
        || (whole.text.starts_with('|') && row.text.ends_with('|'));
    let is_remark = || marks(row) == marks(whole) && is_plain && !is_lettered_row(whole);
    Shape::from_size(cells.len()).is_some()
        && !has_several_rows(whole)
        && words(&text).any(is_odd)
        && match row.margin {
            Some(Margin::Code) => true,
            Some(Margin::Label) => {
                text.trim_start().starts_with(char::is_alphabetic) && is_remark()
            }
            _ => is_remark(),
        }
}

fn is_text(symbol: char) -> bool {
    (symbol.is_alphabetic() && !matches!(symbol, 'x' | 'X')) || ENDS.contains(&symbol)
}

/// Whether the line has the length and the boxes of a large grid's row, whose letters are values.
fn is_lettered_row(line: &Line) -> bool {
    let shape = Shape::from_size(characters(&line.text).len());
    shape.is_some_and(|shape| words(&line.text).all(|word| word.len() % shape.box_columns() == 0))
}

/// The longest row in the line.
fn row_in(number: u64, line: &str) -> Option<Line> {
    if line.bytes().filter(|&byte| byte.is_ascii_digit() || is_blank_mark(byte)).count() < 2 {
        return None;
    }
    let is_sentence = !line.contains('=')
        && line.trim().starts_with(char::is_alphabetic)
        && line.trim_end_matches([' ', '.']).ends_with(char::is_alphabetic);
    let code = if is_sentence { Margin::Label } else { Margin::Code };
    let lists = innermost(line).filter(|(_, list)| list.contains(',') && list.len() > 5);
    let lists = lists.map(|(_, list)| {
        // A list that goes on below keeps its last comma, as the rows there do.
        let is_open = line.ends_with(list) && list.trim_end().ends_with(',');
        (as_fields(list) + if is_open { "," } else { "" }, code)
    });
    let stretches = stretches(line, code);
    let rows =
        stretches.take(MOST_PARTS).chain(lists.take(MOST_PARTS)).filter_map(|(text, margin)| {
            let is_list = text.trim_end_matches([',', ' ']).contains(',');
            let row = Line::whole(number, &text)
                .filter(|row| row.may_be_row() && is_list == (row.kind == Kind::Record))?;
            Some(Line { margin: Some(margin), ..row })
        });
    rows.filter(is_clean).max_by_key(|row| cells_of(row).len())
}

/// The run of cells in each part of the line, in the columns that it has there. `code` is the margin
/// of one that fills its quotes or brackets.
fn stretches(line: &str, code: Margin) -> impl Iterator<Item = (String, Margin)> {
    let mut next = 0;
    line.split(ENDS).filter_map(move |part| {
        let start = next;
        next += part.len() + 1;
        let (before, after) = (&line[..start], &line[start + part.len()..]);
        let is_enclosed = is_enclosed(before, part, after);
        let goes_on = !is_enclosed && after.contains(char::is_alphabetic);
        let (from, to) = without_words(part, goes_on).filter(|(from, to)| to - from >= 3)?;
        let (label, cells) = (&line[..start + from], &part[from..to]);
        let margin = match label.trim() {
            _ if is_enclosed && cells == part.trim() => code,
            "" => Margin::Remark,
            _ => Margin::Label,
        };
        Some((" ".repeat(label.chars().count()) + cells, margin))
    })
}

/// Whether a part of a line is a string, the text of an element, or a list.
fn is_enclosed(before: &str, part: &str, after: &str) -> bool {
    let is_open = before.is_empty() || before.ends_with(['"', '\'', '[', '{', '(', '>']);
    let is_closed =
        after.is_empty() || after.starts_with(['"', '\'', ']', '}', ')', '<', ';', '\\']);
    let is_quoted =
        before.ends_with(['"', '\'']) || after.starts_with(['"', '\'']) || after.starts_with("</");
    let is_listed = before.ends_with(['[', '{', '(']) || after.starts_with([']', '}', ')']);
    is_open && is_closed && (is_quoted || (is_listed && part.trim().contains([' ', ','])))
}

/// Whether a row has about the width of a grid and nothing but cells, with one mark for blanks.
fn is_clean(row: &Line) -> bool {
    let cells = cells_of(row);
    let is_cell = |cell: &&str| Symbol::of(cell).is_cell() || *cell == LEFT_OUT;
    let has_marks = row.text.contains('|') && words(&row.text).count() == 9;
    let is_mixed = cells.len() < 15 && cells.contains(&"0") && cells.contains(&".");
    let is_near = Shape::ALL.iter().any(|shape| shape.size().abs_diff(cells.len()) <= 1);
    has_marks || (is_near && cells.iter().all(is_cell) && !is_mixed)
}

/// Where the longest run of words that can be cells starts and ends. `goes_on` says that more
/// words follow the text.
fn without_words(text: &str, goes_on: bool) -> Option<(usize, usize)> {
    let mut at = 0;
    let places = text.split(' ').map(|word| {
        at += word.len() + 1;
        (at - word.len() - 1, word)
    });
    let all: Vec<(usize, &str)> = places.filter(|(_, word)| !word.is_empty()).collect();
    let run = all.split(|(_, word)| !may_be_cells(word));
    let mut run = run.max_by_key(|run| run.iter().map(|(_, word)| word.len()).sum::<usize>())?;
    let end = |&(at, word): &(usize, &str)| at + word.len();
    let gaps = |run: &[(usize, &str)]| run.windows(2).map(|pair| pair[1].0 - end(&pair[0])).max();
    // A remark may start with a number, a dash or `I`, and a label may end with a number.
    if goes_on || run.last() != all.last() {
        let is_short_word = |word: &str| {
            word == "a"
                || (matches!(word, "A" | "I")
                    && Shape::from_size(run.len()).is_none_or(|shape| shape.size() < 12))
        };
        let is_apart = |&cut: &usize| {
            let (row, (at, word)) = (&run[..cut], run[cut]);
            let has = |test: fn(char) -> bool| row.iter().any(|(_, cells)| cells.contains(test));
            let is_closed = row[0].1.starts_with('|') && row[cut - 1].1.ends_with('|');
            at - end(&row[cut - 1]) > gaps(row).unwrap_or(1)
                || (is_closed && run[cut..].iter().all(|(_, word)| !word.contains('|')))
                || (word.starts_with(['-', '*', '?']) && has(|c| matches!(c, '.' | '0' | '_')))
                || (is_short_word(word)
                    && cut + 1 == run.len()
                    && !has(|c| c.is_alphabetic() && c != 'x'))
        };
        let cut = (run.len().saturating_sub(2).max(1)..run.len()).find(is_apart);
        run = &run[..cut.unwrap_or(run.len())];
    }
    if let [first, rest @ ..] = run
        && Some(first) != all.first()
        && rest.first().is_some_and(|next| next.0 - end(first) > gaps(rest).unwrap_or(0))
    {
        run = rest;
    }
    Some((run.first()?.0, end(run.last()?)))
}

fn may_be_cells(word: &str) -> bool {
    let is_plain =
        |byte: u8| byte.is_ascii_digit() || is_blank_mark(byte) || b"|,?".contains(&byte);
    let has_letters = |word: &str| {
        word.bytes().all(|byte| is_plain(byte) || byte.is_ascii_alphabetic())
            && (word.trim_matches('|').len() == 1
                || word.contains("..")
                || word.len() >= 11 && word.bytes().filter(|&byte| is_plain(byte)).count() >= 4)
    };
    word.bytes().all(is_plain) || (has_letters(word) && !is_trailing_off(word))
}

/// Whether it is a word with an ellipsis, such as `stuck...`.
fn is_trailing_off(word: &str) -> bool {
    let letters = word.trim_end_matches('.');
    word.len() < 12 && letters.len() > 2 && letters.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The border of a frame that has a remark after it.
fn rule_in(number: u64, line: &str) -> Option<Line> {
    let rule = line.split_whitespace().next()?;
    let is_border = rule.len() >= 9 && rule.contains('+') && rule.contains("--");
    let rule = Line::whole(number, rule).filter(|rule| is_border && rule.kind == Kind::Rule)?;
    Some(Line { margin: Some(Margin::Remark), ..rule })
}
