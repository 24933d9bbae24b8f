//! JSON and JSON Lines. The syntax is followed here, token by token, so that a list of any length
//! streams and each puzzle keeps its line; `tree` decides which values are puzzles.

mod lexer;
mod tree;
mod value;

use self::lexer::Token;
use self::tree::Tree;
use self::value::Value;
use crate::Error;
use crate::cells::{Symbol, quoted};
use crate::found::Found;
use crate::input::{DEPTH_LIMIT, Input, RECORD_LIMIT, too_deep, too_long};
use crate::parser::{Document, Step};

/// Whether a line that starts with these bytes is known to start a document. A flat list on one
/// line does not: it may be one row of several.
pub(crate) fn starts(bytes: &[u8], ended: bool) -> bool {
    if !matches!(bytes.first(), Some(b'[' | b'{')) {
        return false;
    }
    let end = memchr::memchr2(b'\n', b'\r', bytes);
    let line = &bytes[..end.unwrap_or(bytes.len())];
    let is_whole = end.is_some() || ended || line.len() > RECORD_LIMIT;
    let opening = line.iter().take_while(|byte| b"[{ \t".contains(byte)).count();
    let (opening, rest) = line.split_at(opening);
    let opening = opening.trim_ascii_end();
    let depth = opening.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
    let is_word = |word: &[u8]| Symbol::of(&String::from_utf8_lossy(word)).is_cell();
    match rest {
        _ if depth > DEPTH_LIMIT => true,
        [] => is_whole,
        // A comma after a short string makes it a cell in Java or C, and no key.
        [b'"' | b'\'', _, b'"' | b'\'', b',', ..] if opening.ends_with(b"{") => false,
        [b'"' | b'\'', ..] if opening.ends_with(b"{") => rest.len() > 3 || is_whole,
        _ if opening.ends_with(b"{") => false,
        [quote @ (b'"' | b'\''), text @ ..] if text.len() > 2 && !text[..3].contains(quote) => true,
        _ => {
            let word = rest.split(|byte| b" ,]".contains(byte)).next().unwrap_or_default();
            let is_value = b"\"'".contains(&rest[0]) || is_word(word);
            let has_word = word.len() < rest.len() || is_whole;
            is_value && has_word && (depth > 1 || (is_whole && !rest.contains(&b']')))
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Expect {
    #[default]
    Value,
    Key,
    Colon,
    Comma,
    /// The rest of a broken line, and then lines that do not start a document.
    NextDocument {
        whole_lines: bool,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Json {
    tree: Tree,
    expect: Expect,
    first_line: Option<u64>,
    /// Whether the next token is in the first column of a later line.
    at_line_start: bool,
    /// The line of the last token.
    last_line: u64,
    /// Whether the line before this one is blank.
    follows_blank: bool,
    /// Whether there was anything but brackets, so that this is surely meant as JSON.
    has_values: bool,
    /// The bytes since the last puzzle.
    record_length: usize,
}

impl Document for Json {
    fn step(&mut self, input: &mut Input, found: &mut Found) -> Result<Step, Error> {
        if let Expect::NextDocument { whole_lines } = self.expect {
            return self.skip_line(input, whole_lines);
        }
        let Some((token, length)) = lexer::peek(input)? else { return Ok(Step::NeedsInput) };
        let line = input.line();
        let first_line = *self.first_line.get_or_insert(line);
        let is_space = token == Token::Space;
        let puzzles = self.tree.puzzles_seen();
        if !is_space {
            self.follows_blank = line > self.last_line + 1 && line > first_line;
            self.last_line = line;
        }
        if let Err(cause) = self.take(token, line, found) {
            if !self.has_values {
                return Ok(Step::Ended);
            }
            // A document that the next one interrupts is at fault itself.
            let is_cut = input.bytes().is_empty()
                || (self.at_line_start && self.follows_blank)
                || (self.at_line_start && matches!(input.bytes(), [b'[' | b'{', ..]));
            let error = match is_cut {
                true => Error::damaged(first_line, "the JSON that starts here is never closed"),
                false => Error::damaged(line, format!("this JSON is broken: {cause}")),
            };
            found.push(Err(error));
            self.follows_blank = false;
            self.expect = Expect::NextDocument { whole_lines: line > first_line };
            return Ok(if is_cut { Step::Ended } else { Step::Moved });
        }
        self.at_line_start = is_space && matches!(input.bytes()[0], b'\n' | b'\r');
        input.consume(length);
        self.record_length =
            if self.tree.puzzles_seen() > puzzles { 0 } else { self.record_length + length };
        if self.record_length > RECORD_LIMIT {
            return Err(too_long(line, "record"));
        }
        match self.tree.depth() {
            0 if !is_space => Ok(Step::Ended),
            depth if depth > DEPTH_LIMIT => Err(too_deep(line, "JSON")),
            _ => Ok(Step::Moved),
        }
    }
}

impl Json {
    /// Follows one token, or says what is wrong with it.
    fn take(&mut self, token: Token, line: u64, found: &mut Found) -> Result<(), String> {
        let in_object = self.tree.is_in_object();
        // NumPy prints its lists with no commas.
        let takes_value = self.expect == Expect::Value
            || (self.expect == Expect::Comma && !in_object && !self.at_line_start);
        self.expect = match (token, self.expect) {
            (Token::Space, expect) => expect,
            (Token::Text(key), Expect::Key) => self.key(&key),
            (Token::Word(key), Expect::Key) if key.starts_with(char::is_alphabetic) => {
                self.key(&key)
            }
            (Token::Mark(b':'), Expect::Colon) => Expect::Value,
            (Token::Mark(b','), Expect::Comma) if in_object => Expect::Key,
            (Token::Mark(b','), Expect::Comma) => Expect::Value,
            (Token::Mark(b'}'), Expect::Key | Expect::Comma) if in_object => self.close(found),
            (Token::Mark(b']'), Expect::Value | Expect::Comma) if !in_object => self.close(found),
            // No list has both cells and rows, so this starts the next document.
            (Token::Mark(open @ (b'[' | b'{')), _)
                if takes_value && !(self.at_line_start && self.tree.is_foreign(open == b'{')) =>
            {
                self.tree.open(open == b'{', line);
                if open == b'{' { Expect::Key } else { Expect::Value }
            }
            (Token::Text(text), _) if takes_value => self.value(Value::text(line, &text), found),
            // After a blank line, a name in the first column is a title or the next statement.
            (Token::Word(word), _)
                if takes_value
                    && !(self.at_line_start
                        && self.follows_blank
                        && word.starts_with(char::is_alphabetic)) =>
            {
                self.value(Value::word(line, word), found)
            }
            (Token::Unclosed, _) => {
                self.has_values = true;
                return Err("a string is not closed".into());
            }
            (Token::End, _) => return Err("it ends too soon".into()),
            (Token::Mark(mark), _) => {
                self.has_values |= mark == b',';
                return Err(format!("'{}' is out of place", char::from(mark)));
            }
            (Token::Text(text) | Token::Word(text), _) => {
                return Err(format!("{} is out of place", quoted(&text)));
            }
        };
        Ok(())
    }

    fn key(&mut self, key: &str) -> Expect {
        self.has_values = true;
        self.tree.set_key(key);
        Expect::Colon
    }

    fn value(&mut self, value: Value, found: &mut Found) -> Expect {
        self.has_values = true;
        self.tree.add(value, found);
        Expect::Comma
    }

    fn close(&mut self, found: &mut Found) -> Expect {
        self.tree.close(found);
        Expect::Comma
    }

    /// Passes over what is left of a broken document, whose pieces could be mistaken for puzzles.
    fn skip_line(&mut self, input: &mut Input, whole_lines: bool) -> Result<Step, Error> {
        input.start_line();
        let Some(length) = input.line_length()? else {
            return Ok(if input.ended() { Step::Ended } else { Step::NeedsInput });
        };
        let first = input.bytes()[0];
        if self.at_line_start && matches!(first, b'[' | b'{') {
            return Ok(Step::Ended);
        }
        // A document that broke on its first line goes on only with indented rows.
        let is_row = input.bytes()[..length].trim_ascii_start().starts_with(b"[");
        if self.at_line_start && !whole_lines && !is_row {
            return Ok(Step::Ended);
        }
        // Inside a document, a line after a blank one is indented.
        if self.follows_blank && !first.is_ascii_whitespace() {
            return Ok(Step::Ended);
        }
        self.follows_blank = self.at_line_start && input.bytes()[..length].trim_ascii().is_empty();
        let closes = self.at_line_start && matches!(first, b']' | b'}');
        input.consume_lines(input.bytes().len().min(length + 1), 1);
        self.at_line_start = true;
        Ok(if closes { Step::Ended } else { Step::Moved })
    }
}
