//! From the text of each cell to a puzzle: blanks, alphabets, moves and candidates.

use grid::{Digit, DigitSet, Puzzle, Shape, exact_sqrt};

use crate::found::Outcome;
use crate::lists::LEFT_OUT;
use crate::{Error, ErrorKind, Record};

/// The cells in the longest row.
pub(crate) const LONGEST_ROW: usize = 25;

/// The end of a message about a grid that may be too large.
pub(crate) const SIZE_LIMIT: &str = "the limit is a 25×25 grid";

/// What the text of one cell says, before the alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Blank,
    Number(u32),
    /// `A` is 1.
    Letter(u8),
    /// A digit that the player entered.
    Move(u8),
    Other,
}

const X: Symbol = Symbol::Letter(24);
const G: Symbol = Symbol::Letter(7);
const ZERO: Symbol = Symbol::Number(0);

impl Symbol {
    pub fn of(text: &str) -> Self {
        match *text.as_bytes() {
            [] => Self::Blank,
            [digit @ b'0'..=b'9'] => Self::Number((digit - b'0').into()),
            [letter] if letter.is_ascii_alphabetic() => Self::Letter(letter & 0x1F),
            [b'+' | b'u' | b'U', digit @ b'1'..=b'9'] => Self::Move(digit - b'0'),
            [mark, ref rest @ ..] if is_blank_mark(mark) => {
                let is_padded = rest.len() <= 2 && rest.iter().all(|&byte| byte == mark);
                if is_padded { Self::Blank } else { Self::Other }
            }
            // Spreadsheets and array libraries write whole numbers as `5.0` or `5.0e+00`.
            [b'0'..=b'9', ..] => match text.parse::<f64>() {
                Ok(number) if number.fract() == 0.0 && !is_hexadecimal(text) => {
                    Self::Number(number as u32)
                }
                _ => Self::Other,
            },
            _ if text == "NA"
                || ["null", "none", "nan", "nil"]
                    .iter()
                    .any(|no| text.eq_ignore_ascii_case(no)) =>
            {
                Self::Blank
            }
            _ => Self::Other,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank | ZERO | X)
    }

    /// The value in the alphabet `1`-`9`, `A`-`Z`, or 0 if there is none.
    pub fn value(self) -> u32 {
        match self {
            X | Self::Blank | Self::Other => 0,
            Self::Number(number) => number,
            Self::Letter(letter) => u32::from(letter) + 9,
            Self::Move(digit) => digit.into(),
        }
    }

    /// Whether it can be one cell of some grid, or of one that is a little too large.
    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Other | Self::Number(100..))
    }
}

/// Whether text such as `1E0` is cells rather than a number with an exponent.
fn is_hexadecimal(text: &str) -> bool {
    text.contains(['e', 'E']) && !text.contains(['+', '-'])
}

/// Whether a byte other than `0` stands for an empty cell.
pub(crate) fn is_blank_mark(byte: u8) -> bool {
    matches!(byte, b'.' | b'*' | b'_' | b'-' | b'x' | b'X')
}

/// The cells of text that has one character for each, but two for a move such as `+5`.
pub(crate) fn characters(text: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_move = matches!(rest.as_bytes(), [b'+', b'1'..=b'9', ..]);
        let cell;
        (cell, rest) = rest.split_at(if is_move { 2 } else { first.len_utf8() });
        if !first.is_whitespace() && first != '|' {
            cells.push(cell);
        }
    }
    cells
}

/// The stretches between spaces and bars.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', '|']).filter(|word| !word.is_empty())
}

/// Whether a word is more likely the start of a one-line puzzle than a number, a date or a title.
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

/// The candidates that a group such as `159` lists.
pub(crate) fn candidates(group: &str) -> Option<DigitSet> {
    let digit = |symbol: char| Digit::from_symbol(symbol).filter(|_| symbol.is_ascii_digit());
    let digits: DigitSet = group.chars().map(digit).collect::<Option<_>>()?;
    (digits.len() == group.len()).then_some(digits)
}

/// Whether a value stands twice, as it cannot in a row.
pub(crate) fn has_repeat(cells: &[&str]) -> bool {
    let mut seen = 0u64;
    let values = cells.iter().map(|cell| Symbol::of(cell).value().min(63));
    values.filter(|&value| value > 0).any(|value| {
        let before = seen;
        seen |= 1 << value;
        seen == before
    })
}

/// The largest value among the cells.
pub(crate) fn largest(cells: &[&str]) -> u32 {
    cells.iter().map(|cell| Symbol::of(cell).value()).max().unwrap_or(0)
}

/// Whether a cell is empty.
pub(crate) fn has_blank(cells: &[&str]) -> bool {
    cells.iter().any(|cell| Symbol::of(cell).is_blank())
}

/// The bytes of white space that a line starts with.
pub(crate) fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// A number and a noun, such as `1 cell` or `8 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text from the input as a message may show it: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(20).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("'{}{more}'", shown.escape_debug())
}

/// The fault of a whole puzzle with this many cells.
pub(crate) fn wrong_count(line: u64, count: usize) -> Error {
    let cells = counted(count, "cell");
    let counts = Shape::ALL.iter().map(|shape| shape.cell_count());
    let nearest = counts.min_by_key(|full| full.abs_diff(count)).unwrap_or_default();
    if count > nearest + 4 && nearest == LONGEST_ROW * LONGEST_ROW {
        let side = exact_sqrt(count).map(|side| format!(", as for {side}×{side}"));
        let cause = format!("this puzzle has {cells}{}; {SIZE_LIMIT}", side.unwrap_or_default());
        return Error::new(ErrorKind::Unsupported, line, cause);
    }
    if count < 12 {
        return Error::damaged(line, format!("this puzzle breaks off after {cells}"));
    }
    if nearest.abs_diff(count) <= 8 {
        return Error::damaged(line, format!("this puzzle has {cells}, not {nearest}"));
    }
    let cause = format!("this puzzle has {cells}, not 81 (or 16, 36, 64, 144, 256 or 625)");
    Error::damaged(line, format!("{cause}; {SIZE_LIMIT}"))
}

/// The puzzle whose cells all stand on one line.
pub(crate) fn decode_line(cells: &[&str], line: u64) -> Outcome {
    let shape =
        Shape::from_cell_count(cells.len()).ok_or_else(|| wrong_count(line, cells.len()))?;
    decode(cells, shape, |_| line)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    /// `1`-`9`, then `A` for 10.
    Digits,
    /// Decimal numbers.
    Numbers,
    /// `A` for 1.
    Letters,
    /// `0` for 1, up to `F` for 16.
    FromZero,
}

impl Alphabet {
    /// The alphabet of these cells, or the place of a `G` that leaves it in doubt.
    fn of(symbols: &[Symbol], size: usize) -> Result<Self, usize> {
        if symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(10..))) {
            return Ok(Self::Numbers);
        }
        if size < 16 {
            return Ok(Self::Digits);
        }
        if !symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(1..))) {
            return Ok(Self::Letters);
        }
        let zeros = |cells: &[Symbol]| cells.iter().filter(|&&symbol| symbol == ZERO).count();
        let other_blank = symbols.iter().any(|symbol| matches!(*symbol, Symbol::Blank | X));
        let zero_is_value = other_blank && zeros(symbols) > 0;
        match symbols.iter().position(|&symbol| symbol == G) {
            _ if size != 16 => Ok(Self::Digits),
            Some(at) if zero_is_value => Err(at),
            None if zero_is_value || symbols.chunks(size).all(|row| zeros(row) == 1) => {
                Ok(Self::FromZero)
            }
            _ => Ok(Self::Digits),
        }
    }

    fn value(self, symbol: Symbol, size: usize) -> Option<u32> {
        match (self, symbol) {
            (_, Symbol::Other) => None,
            (Self::Letters, Symbol::Letter(letter)) if size == 25 || symbol != X => {
                Some(letter.into())
            }
            (Self::FromZero, Symbol::Number(_) | Symbol::Letter(_)) if symbol != X => {
                Some(symbol.value() + 1)
            }
            (Self::Numbers, Symbol::Letter(_)) if symbol != X => None,
            _ => Some(symbol.value()),
        }
    }

    fn range(self, size: usize) -> String {
        let letter = |count: usize| char::from(b'A' + count as u8 - 1);
        match self {
            Self::Digits if size > 9 => format!("1 to 9 and A to {}", letter(size - 9)),
            Self::Digits | Self::Numbers => format!("1 to {size}"),
            Self::Letters => format!("A to {}", letter(size)),
            Self::FromZero => "0 to 9 and A to F".into(),
        }
    }
}

/// The puzzle of exactly as many cells as `shape` has. `line_of` gives the line of each.
pub(crate) fn decode(cells: &[&str], shape: Shape, line_of: impl Fn(usize) -> u64) -> Outcome {
    let size = shape.size();
    let symbols: Vec<Symbol> = cells.iter().map(|cell| Symbol::of(cell)).collect();
    let alphabet = Alphabet::of(&symbols, size).map_err(|at| {
        let cause = "both 0 and G stand beside another blank mark, so the alphabet is unclear; \
                     write either 1-9 and A-G, or 0-9 and A-F, with one mark for blanks";
        Error::new(ErrorKind::Ambiguous, line_of(at), cause)
    })?;
    let mut values = Vec::with_capacity(cells.len());
    for (at, &symbol) in symbols.iter().enumerate() {
        let value = alphabet.value(symbol, size);
        let Some(value) = value.filter(|&value| value as usize <= size) else {
            let (cell, range) = (shape.cell_at(at), alphabet.range(size));
            if cells[at] == LEFT_OUT {
                let cause = format!("the list has nothing for {cell}; write 0 if it is empty");
                return Err(Error::damaged(line_of(at), cause));
            }
            let mut cause = match symbol {
                Symbol::Number(..1_000_000_000) => format!("{cell} holds {}", symbol.value()),
                _ => format!("{cell} holds {}", quoted(cells[at])),
            };
            cause += &format!(", but a {shape} grid takes {range}");
            if size == 6 && largest(cells) as usize > LONGEST_ROW {
                cause += &format!("; if this is a row of 36, {SIZE_LIMIT}");
            }
            return Err(Error::damaged(line_of(at), cause));
        };
        values.push(value as u8);
    }
    let is_move = |symbol: &Symbol| matches!(symbol, Symbol::Move(_));
    let mut record = Record::new(line_of(0), puzzle_of(values));
    if symbols.iter().any(is_move) {
        let state = record.puzzle.clone();
        for (cell, _) in shape.cells().zip(&symbols).filter(|(_, symbol)| is_move(symbol)) {
            record.puzzle.set(cell, None);
        }
        record.set_state(&state);
    }
    Ok(record)
}

/// As [`decode`], but a grid with no blanks may have groups of candidates.
pub(crate) fn decode_marked(
    cells: &[&str],
    shape: Shape,
    line_of: impl Fn(usize) -> u64,
) -> Outcome {
    if shape.size() > 9 || has_blank(cells) {
        return decode(cells, shape, line_of);
    }
    let is_group = |set: &DigitSet| set.len() > 1 && (*set - shape.digits()).is_empty();
    let group = |cell: &&str| candidates(cell).filter(is_group).unwrap_or_default();
    let marks: Box<[DigitSet]> = cells.iter().map(group).collect();
    let singles =
        cells.iter().zip(&marks).map(|(&cell, set)| if set.is_empty() { cell } else { "" });
    let mut record = decode(&singles.collect::<Vec<_>>(), shape, line_of)?;
    record.marks = marks.iter().any(|set| !set.is_empty()).then_some(marks);
    Ok(record)
}

/// The puzzle of values that have been checked.
pub(crate) fn puzzle_of(values: Vec<u8>) -> Puzzle {
    Puzzle::from_values(values).expect("the number of cells and their values were checked")
}
