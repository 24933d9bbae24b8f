//! Splits a line into the words that may be a puzzle or its cells.

use std::borrow::Cow;

/// A link with its `%3A` and the like decoded, or a string with spaces for its `\n`.
pub(super) fn without_escapes(line: &str) -> Cow<'_, str> {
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

pub(super) fn is_link(line: &str) -> bool {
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
pub(super) fn tokens(line: &str) -> impl Iterator<Item = (&str, &str)> {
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

/// The word without the bold marks or the end of the sentence that it stands in.
pub(super) fn without_punctuation(word: &str, is_in_text: bool) -> &str {
    let word = word.strip_suffix('!').filter(|_| is_in_text).unwrap_or(word);
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    let word =
        bold.filter(|inner| inner.contains(['.', '0']) && !inner.contains('*')).unwrap_or(word);
    // Where the blanks are zeros, a full stop is no cell.
    let has_zeros = |cells: &&str| {
        cells.matches('0').count() * 4 > cells.len() && !cells.contains(['.', '-', '_', '*'])
    };
    word.strip_suffix('.').filter(|cells| is_in_text && has_zeros(cells)).unwrap_or(word)
}

/// The name that ends the text before a word, as `id` does in `?user_id=`, in lower case.
pub(super) fn name_at_end(before: &str) -> String {
    let text = before.trim_end_matches([' ', '=', ':', '/', '#', '"', '\'']);
    let name = text.bytes().rev().take(16).take_while(u8::is_ascii_alphabetic).count();
    text[text.len() - name..].to_ascii_lowercase()
}
