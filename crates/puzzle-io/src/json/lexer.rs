//! Splits JSON into tokens as its bytes come. It also takes the single quotes, bare words and
//! comments of the lists that Python and JavaScript print.

use crate::Error;
use crate::input::{Input, RECORD_LIMIT, binary, too_long};
use crate::parser::decode;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// One of `[]{}:,`.
    Mark(u8),
    Text(String),
    /// A number, or a word such as `null`.
    Word(String),
    /// White space or a comment.
    Space,
    /// A string that its line does not close.
    Unclosed,
    End,
}

/// The next token and its length, unless more bytes must come first.
pub(super) fn peek(input: &Input) -> Result<Option<(Token, usize)>, Error> {
    let bytes = input.bytes();
    let is_line_end = |byte: u8| matches!(byte, b'\n' | b'\r' | 0);
    let until = |stop: &dyn Fn(u8) -> bool| {
        bytes.iter().position(|&byte| stop(byte)).or(input.ended().then_some(bytes.len()))
    };
    let token = match *bytes {
        [] => input.ended().then_some((Token::End, 0)),
        [0, ..] => return Err(binary(input.line())),
        [mark @ (b'[' | b']' | b'{' | b'}' | b':' | b','), ..] => Some((Token::Mark(mark), 1)),
        [b' ' | b'\t', ..] => {
            Some((Token::Space, until(&|byte| !b" \t".contains(&byte)).unwrap_or(bytes.len())))
        }
        [b'\n' | b'\r', ..] => Some((Token::Space, 1)),
        [b'#', ..] | [b'/', b'/', ..] => until(&is_line_end).map(|end| (Token::Space, end)),
        [quote @ (b'"' | b'\''), ..] => {
            let mut is_escaped = false;
            let end = bytes[1..].iter().position(|&byte| {
                let ends = is_line_end(byte) || (byte == quote && !is_escaped);
                is_escaped = byte == b'\\' && !is_escaped;
                ends
            });
            match end.map(|end| end + 1) {
                Some(end) if bytes[end] == quote => {
                    Some((Token::Text(string(&bytes[..=end])), end + 1))
                }
                end => {
                    end.or(input.ended().then_some(bytes.len())).map(|end| (Token::Unclosed, end))
                }
            }
        }
        _ => until(&|byte| is_line_end(byte) || b" \t[]{}:,\"'".contains(&byte))
            .map(|end| (Token::Word(decode(&bytes[..end]).into()), end)),
    };
    if token.as_ref().map_or(bytes.len(), |&(_, length)| length) > RECORD_LIMIT {
        return Err(too_long(input.line(), "record"));
    }
    Ok(token)
}

fn string(quoted: &[u8]) -> String {
    let unescaped = quoted.contains(&b'\\').then(|| serde_json::from_slice(quoted).ok());
    unescaped.flatten().unwrap_or_else(|| decode(&quoted[1..quoted.len() - 1]).into())
}
