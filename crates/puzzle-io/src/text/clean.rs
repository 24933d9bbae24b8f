//! Rewrites what word processors, terminals and forums make of a puzzle in plain ASCII.

use std::borrow::Cow;

use grid::Shape;

use crate::cells::{Symbol, words};

/// Markup that wraps a grid and may share a line with a row.
const WRAPPERS: &[&str] =
    &["[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>", "<br>", "<br/>", "<br />", "`"];

/// The line with one ASCII character for each look-alike, so that columns keep their places.
pub(crate) fn clean(raw: &str) -> Cow<'_, str> {
    let line = in_ascii(raw);
    match &line {
        row if row.contains("| **") => without_bold(row).into(),
        row if has_hash_bars(row) => row.replace('#', "|").into(),
        _ => line,
    }
}

/// Whether `#` stands between the boxes of a row, where it starts no comment.
fn has_hash_bars(line: &str) -> bool {
    let row = line.trim();
    if !row.contains(" # ") || row.starts_with('#') != row.ends_with('#') {
        return false;
    }
    let boxes = row.trim_matches('#').split('#');
    let Some(shape) = Shape::ALL.iter().find(|shape| {
        shape.box_rows() == boxes.clone().count()
            && boxes.clone().all(|cells| words(cells).count() == shape.box_columns())
    }) else {
        return false;
    };
    let is_cell = |word: &str| {
        Symbol::of(word).is_cell() && Symbol::of(word).value() as usize <= shape.size()
    };
    boxes.flat_map(words).all(is_cell)
}

/// A row of a Markdown table without the `**` around its cells.
fn without_bold(row: &str) -> String {
    // In a grid with `*` for blanks, five boxes such as `**4**` can make a row.
    if row.split('|').filter(|part| part.trim().len() == 5).count() == 5
        && row.matches('|').count() <= 6
    {
        return row.into();
    }
    let plain = |cell: &str| {
        let inner = cell.trim().strip_prefix("**").and_then(|cell| cell.strip_suffix("**"));
        let inner = inner.filter(|inner| !inner.is_empty() && !inner.contains('*'));
        inner.map_or(cell.to_owned(), |inner| format!(" {inner} "))
    };
    row.split('|').map(plain).collect::<Vec<_>>().join("|")
}

fn in_ascii(raw: &str) -> Cow<'_, str> {
    let is_plain =
        |byte: u8| matches!(byte, b'\t' | b' '..=b'~') & !matches!(byte, b'<' | b'>' | b'[' | b'`');
    // With no early way out, the loop becomes vector code.
    if raw.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return raw.into();
    }
    let mut line = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(quoted) = rest.strip_prefix('>') {
        rest = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    while let Some(first) = rest.chars().next() {
        let starts =
            |tag: &&&str| rest.get(..tag.len()).is_some_and(|s| s.eq_ignore_ascii_case(tag));
        let length = match first {
            '[' | '<' | '`' => WRAPPERS.iter().find(starts).map(|tag| tag.len()),
            '\x1B' => colour_length(rest),
            _ => None,
        };
        match first {
            _ if length.is_some() => {}
            // Editors and forums put one character for three dots.
            '…' => line.push_str("..."),
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\x1A' | '\x0C' => {}
            // These make emoji of digits.
            '\u{FE0F}' | '\u{20E3}' => {}
            _ => line.push(ascii(first)),
        }
        rest = &rest[length.unwrap_or(first.len_utf8())..];
    }
    line.into()
}

/// The length of the terminal's colour sequence that starts the text.
fn colour_length(text: &str) -> Option<usize> {
    let body = text.strip_prefix("\x1B[")?;
    let after = body.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    after.starts_with('m').then(|| text.len() - after.len() + 1)
}

fn ascii(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '·' | '・' | '･' | '•' | '∙' | '⋅' | '□' | '☐' | '◻' | '⬜' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        // The other box-drawing characters only ever stand in borders.
        '\u{2500}'..='\u{257F}' => '=',
        '\t' | '\n' | '\r' => symbol,
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// The line up to a `#`, `//` or `<-` that starts a word.
pub(crate) fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let starts_comment = |&at: &usize| {
        matches!(bytes[at..], [b'#', ..] | [b'/', b'/', ..] | [b'<', b'-', ..])
            && (at == 0 || bytes[at - 1].is_ascii_whitespace())
    };
    let Some(at) = memchr::memchr3_iter(b'#', b'/', b'<', bytes).find(starts_comment) else {
        return line;
    };
    // `Puzzle #3: …` numbers a puzzle; it does not comment it out.
    let is_number = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
    let is_label = line[..at].trim_end().ends_with(|c: char| c.is_ascii_lowercase() && c != 'x');
    // In R, an arrow assigns a list.
    let is_assignment = bytes[at] == b'<' && line[at..].contains("c(");
    if is_assignment || (is_number && is_label && at < 16) {
        line
    } else {
        &line[..at.saturating_sub(1)]
    }
}
