//! Tells the words that are puzzles, whole or damaged, from rules, hashes, numbers and names.

use grid::Shape;

use super::LONG;
use super::symbol::{characters, has_repeat, is_blank_mark, is_cell, value};

/// The length of a line that has nine places for each cell of a 9×9 grid.
pub(crate) const CANDIDATE_PLACES: usize = 729;

/// What the characters of a word are.
#[derive(Default)]
struct CharCounts {
    length: usize,
    digits: usize,
    /// `.` and `0`, which no one draws rules with.
    plain_blanks: usize,
    other_blanks: usize,
    letters: usize,
    /// The stretches of values between blanks.
    stretches: usize,
}

impl CharCounts {
    fn of(word: &str) -> Self {
        // A symbol that takes up a quarter of the word is its blank, whatever it is.
        let others = word.chars().filter(|symbol| !symbol.is_ascii_digit());
        let is_common = |&mark: &char| word.matches(mark).count() * 4 > word.chars().count();
        let own_blank = others.take(8).find(is_common);
        let has_moves = own_blank != Some('+');
        let (mut census, mut in_values) = (Self::default(), false);
        for symbol in word.chars().filter(|&symbol| symbol != '+' || !has_moves) {
            let is_mark = symbol == '?'
                || Some(symbol) == own_blank
                || u8::try_from(symbol).is_ok_and(is_blank_mark);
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

/// Whether a word is too long for a row, and is a puzzle or a damaged one.
pub(crate) fn is_long_puzzle(word: &str) -> bool {
    if word.len() < LONG {
        return false;
    }
    let census = CharCounts::of(word);
    let CharCounts { length, digits, letters, plain_blanks, other_blanks, stretches } = census;
    let strays = length - digits - letters - census.blanks();
    let is_near = |cells: usize| length.abs_diff(cells) <= 3;
    let is_exact = Shape::from_cell_count(length).is_some() || length == CANDIDATE_PLACES;
    if length < LONG || (strays * 16 > length && !(is_exact && digits + strays == length)) {
        return false;
    }
    if letters * 12 <= length {
        return (stretches >= 3 && digits > 0)
            || (digits + plain_blanks == length && (digits * 2 > length || is_near(81)))
            || (is_exact && (plain_blanks * 2 > length || (digits > 0 && length >= 81)));
    }
    let is_name = word.split(|c: char| !c.is_ascii_lowercase()).any(|run| run.len() > 25);
    let is_slug = !word.contains("--") && word.matches('-').count() > 8 && word.contains('t');
    let is_sparse = word.matches('.').count() * 5 >= length
        || (census.blanks() * 4 >= length && length > 100)
        || (plain_blanks.max(other_blanks) * 5 >= length * 2
            && plain_blanks.min(other_blanks) == 0);
    (is_exact && length > 100 && !is_slug)
        || ([144, 256, 625].into_iter().any(is_near) && other_blanks == 0 && !is_name)
        || (is_sparse && stretches >= 5)
}

/// Whether a word is a 4×4 puzzle, or one with a slip.
pub(crate) fn is_small_puzzle(word: &str) -> bool {
    if !(15..LONG).contains(&word.len()) && word.is_ascii() {
        return false;
    }
    let census = CharCounts::of(word);
    let is_foreign = |cell: &&&str| !is_cell(cell) || (5..=9).contains(&value(cell));
    let strays = census.letters + characters(word).iter().filter(is_foreign).count();
    match census.length {
        16 if strays == 0 => {
            census.digits + census.blanks() == 16 && census.digits + census.plain_blanks > 0
        }
        15..=17 => strays <= 1 && census.blanks() >= 6 && census.stretches >= 3,
        _ => false,
    }
}

/// Whether a short word is more likely the start of a one-line puzzle than a number or a date.
pub(crate) fn is_cut_line(word: &str) -> bool {
    let is_value = |c: char| matches!(c, '1'..='9');
    let Some(mark) = word.chars().find(|&c| !is_value(c)) else { return false };
    if !word.chars().all(|c| c == mark || is_value(c)) || word.len() < 5 {
        return false;
    }
    let stretches = word.split(mark).filter(|values| !values.is_empty()).count();
    let blanks = word.matches(mark).count();
    let is_small = !word.contains(['5', '6', '7', '8', '9']);
    let has_pair = word.contains(&String::from_iter([mark, mark]));
    match mark {
        _ if blanks * 4 < word.len() && word.len() > 8 => false,
        '.' if word.starts_with('.') => stretches >= 1,
        '.' if has_pair => {
            stretches >= 3
                || (stretches == 2 && word.ends_with('.'))
                || (stretches >= 1 && word.len() >= 7)
        }
        '0' if is_small => word.len() >= 7 && stretches >= 2 && blanks * 4 >= word.len(),
        '0' if word.starts_with('0') => {
            word.len() >= 8 && stretches >= 2 && blanks * 3 >= word.len()
        }
        '0' => word.len() >= 10 && stretches >= 3 && blanks * 2 >= word.len(),
        '.' | '*' | '_' | '-' | 'x' | 'X' => {
            word.len() >= 7 && stretches >= 2 && (has_pair || (is_small && word.len() > 7))
        }
        _ => false,
    }
}

/// Whether a word is what is left of a one-line puzzle, and cannot be a row.
pub(crate) fn is_remnant(word: &str) -> bool {
    (10..LONG).contains(&word.len()) && is_cut_line(word) && has_repeat(&characters(word))
}

/// Whether a spreadsheet has taken a puzzle for a number, and written it as `3.7E+79`.
pub(crate) fn is_rounded(word: &str) -> bool {
    let Some((digits, power)) = word.split_once('+') else { return false };
    digits.ends_with(['E', 'e'])
        && word.parse::<f64>().is_ok()
        && power.parse().is_ok_and(|power: u32| power >= 11)
}

/// Whether a word is what a spreadsheet shows for a formula that fails, such as `#VALUE!`.
pub(crate) fn is_formula_error(word: &str) -> bool {
    ["#VALUE!", "#REF!", "#NUM!", "#NAME?", "#N/A", "#DIV/0!", "#NULL!", "#ERROR!"].contains(&word)
}
