//! Readers answer without waiting for more input, and refuse endless input.

use std::io::{self, Read};

use puzzle_io::{ErrorKind, Reader};

use crate::samples::samples;
use crate::{PUZZLE, show, unpack};

/// A pipe whose writer waits for an answer: to read from it again would hang.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the reader waited"))
    }
}

/// The same bytes for ever. It fails once it has given more than a refusal may need.
struct Endless(&'static [u8], usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.1 < 2 << 20, "the reader went on past its limit");
        for byte in &mut *buffer {
            *byte = self.0[self.1 % self.0.len()];
            self.1 += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn a_whole_puzzle_is_handed_over_before_the_next_read() {
    for (name, mut bytes, expected) in samples("expect") {
        // Its first record is a row only if the file ends after nine.
        if name.contains("first-row-empty") {
            continue;
        }
        if str::from_utf8(&bytes).is_ok() {
            bytes.push(b'\n');
        }
        let mut batches = Reader::new(bytes.chain(Waiting)).batches();
        let mut found = unpack(batches.next().unwrap());
        while !batches.would_block() {
            found.extend(unpack(batches.next().unwrap()));
        }
        assert_eq!(
            found.iter().map(show).collect::<Vec<_>>(),
            expected.lines().collect::<Vec<_>>(),
            "{name}"
        );
    }
}

#[test]
fn a_failed_read_is_fatal_and_loses_no_puzzle() {
    let text = format!("{PUZZLE}\n");
    let items: Vec<_> = Reader::new(text.as_bytes().chain(Waiting)).collect();
    assert_eq!(items.iter().map(show).collect::<Vec<_>>(), [PUZZLE, "0: the reader waited"]);
    assert!(
        items[1].as_ref().is_err_and(|error| error.is_fatal() && error.kind() == ErrorKind::Io)
    );
}

#[test]
fn endless_input_is_refused_with_the_limit_that_it_passed() {
    let cases: [(&str, &[u8], &str); 14] = [
        ("", b"<a>\n", "64 levels"),
        ("", b"1", "1 MiB"),
        ("", b" ", "1 MiB"),
        ("", b"\x7FELF\0", "binary"),
        ("", b"[", "64 levels"),
        ("", b"[\n", "64 levels"),
        ("", b"{\"a\":", "64 levels"),
        ("[", b"0,", "1 MiB"),
        ("[", b"{},", "1 MiB"),
        ("{\"a\":\"", b"b", "1 MiB"),
        ("<opensudoku>", b"<a>", "64 levels"),
        ("<opensudoku>", b"<a/>", "1 MiB"),
        ("<opensudoku><game data=\"", b"0", "1 MiB"),
        ("id,puzzle\n1,\"", b"a long line of text\n", "1 MiB"),
    ];
    for (start, again, limit) in cases {
        let items: Vec<_> =
            Reader::new(start.as_bytes().chain(Endless(again, 0))).batches().collect();
        let [Err(error)] = &items[..] else { panic!("{start}: {items:?}") };
        assert!(
            error.is_fatal() && error.to_string().contains(limit),
            "{start} {again:?}: {error}"
        );
    }
}

#[test]
fn a_document_on_one_long_line_streams() {
    let json = format!("[{}]", vec![format!("\"{PUZZLE}\""); 13_000].join(","));
    let xml =
        format!("<opensudoku>{}</opensudoku>", format!("<game data='{PUZZLE}'/>").repeat(13_000));
    for text in [json, xml] {
        assert!(text.len() > 1 << 20);
        assert_eq!(Reader::new(text.as_bytes()).map(Result::unwrap).count(), 13_000);
    }
}
