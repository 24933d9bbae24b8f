//! A text form of output in which every byte counts.

use std::fmt::Write;

/// Guards output for a snapshot. `insta` ignores white space at the end of a text and takes CRLF
/// for LF; after this, any changed byte changes the snapshot.
///
/// The output stands between `<stdout>` and `</stdout>`. A backslash is doubled, CR is `\r`, and
/// `\xNN` stands for a space or tab that ends a line, a control character or a byte that is not
/// UTF-8.
///
/// ```
/// assert_eq!(test_helper::exact("a \nb\r\n"), "<stdout>\na\\x20\nb\\r\n</stdout>");
/// ```
pub fn exact(output: impl AsRef<[u8]>) -> String {
    section("stdout", output.as_ref())
}

pub(crate) fn section(tag: &str, bytes: &[u8]) -> String {
    let end = format!("</{tag}>");
    let mut text = format!("<{tag}>\n");
    let escape =
        |text: &mut String, byte: u8| write!(text, "\\x{byte:02x}").expect("it is a string");
    for chunk in bytes.utf8_chunks() {
        for (at, symbol) in chunk.valid().char_indices() {
            let rest = &chunk.valid()[at..];
            match symbol {
                '\\' => text.push_str("\\\\"),
                '\r' => text.push_str("\\r"),
                ' ' | '\t' if rest[1..].starts_with('\n') => escape(&mut text, symbol as u8),
                '<' if rest.starts_with(&end) => escape(&mut text, b'<'),
                '\n' | '\t' => text.push(symbol),
                _ if symbol.is_ascii_control() => escape(&mut text, symbol as u8),
                _ => text.push(symbol),
            }
        }
        chunk.invalid().iter().for_each(|&byte| escape(&mut text, byte));
    }
    text + &end
}

/// The bytes that [`exact`] was given, from the text of a snapshot file.
pub(crate) fn stdout_of(snapshot: &str) -> Option<Vec<u8>> {
    let (_, rest) = snapshot.split_once("<stdout>\n")?;
    let (mut rest, _) = rest.split_once("</stdout>")?;
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (byte, len) = match escape.bytes().next()? {
            b'\\' => (b'\\', 1),
            b'r' => (b'\r', 1),
            b'x' => (u8::from_str_radix(escape.get(1..3)?, 16).ok()?, 3),
            _ => return None,
        };
        bytes.extend(plain.bytes().chain([byte]));
        rest = &escape[len..];
    }
    bytes.extend(rest.bytes());
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_three_awkward_pieces_read_back() {
        let pieces: [&[u8]; 12] = [
            b"",
            b" ",
            b"\t",
            b"\n",
            b"\r",
            b"\\",
            b"r",
            b"x20",
            b"\xff",
            b"\x1b",
            b"</stdout>",
            "×".as_bytes(),
        ];
        for a in pieces {
            for b in pieces {
                for c in pieces {
                    let bytes = [a, b, c].concat();
                    assert_eq!(stdout_of(&exact(&bytes)), Some(bytes));
                }
            }
        }
    }

    #[test]
    fn a_damaged_snapshot_is_refused() {
        for text in ["", "<stdout>\nno end", "<stdout>\n\\q</stdout>", "<stdout>\n\\x2</stdout>"] {
            assert_eq!(stdout_of(text), None, "{text:?}");
        }
    }
}
