//! Tells the words that are puzzles, whole or damaged, from rules, hashes, numbers and names.

use grid::Shape;

use super::{CANDIDATE_PLACES, LONG};
use crate::cells::{Symbol, characters, has_repeat, is_blank_mark, is_cut_line};

/// Whether a word is a 9×9 puzzle in its usual form, which needs no closer look.
pub(super) fn is_plain(word: &str) -> bool {
    word.as_bytes().try_into().is_ok_and(crate::fast::are_cells)
}

pub(super) fn is_small_cell(cell: &str) -> bool {
    let symbol = Symbol::of(cell);
    symbol.is_cell() && symbol.value() <= 4
}

/// What the characters of a word are.
#[derive(Default)]
pub(super) struct Census {
    length: usize,
    pub digits: usize,
    /// `.` and `0`, which no one draws rules with.
    plain_blanks: usize,
    other_blanks: usize,
    letters: usize,
    /// The stretches of values between blanks.
    stretches: usize,
}

impl Census {
    pub fn of(word: &str) -> Self {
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

    pub fn blanks(&self) -> usize {
        self.plain_blanks + self.other_blanks
    }
}

/// Whether a word is a puzzle or a damaged one, and not a rule, a hash or a long name.
pub(super) fn is_puzzle_like(word: &str) -> bool {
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
        let is_sparse = (census.blanks() * 4 >= length && length > 100)
            || (plain_blanks.max(census.other_blanks) * 5 >= length * 2
                && plain_blanks.min(census.other_blanks) == 0);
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

/// Whether a word is a 4×4 puzzle, or what is left of a puzzle of any size.
pub(super) fn is_small_puzzle_like(word: &str) -> bool {
    if !(15..=17).contains(&word.len()) {
        // Without a value twice, it may be a row.
        return (10..LONG).contains(&word.len())
            && is_cut_line(word)
            && (has_repeat(&characters(word)) || Shape::from_size(word.len()).is_none());
    }
    let census = Census::of(word);
    let strays = characters(word).iter().filter(|cell| !is_small_cell(cell)).count();
    let is_sound = strays == 0 && census.length == 16 && census.digits + census.plain_blanks > 0;
    is_sound || (strays <= 1 && census.blanks() >= 6 && census.stretches >= 3) || is_cut_line(word)
}
