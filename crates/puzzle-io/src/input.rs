//! The bytes that have been read and not yet parsed, as UTF-8, with the number of their line.

use std::io::{self, Read, Seek};
use std::mem;

use crate::{Error, ErrorKind};

/// The most bytes in a line or record.
pub(crate) const RECORD_LIMIT: usize = 1 << 20;

/// The deepest nesting of JSON and XML.
#[cfg(any(feature = "json", feature = "xml"))]
pub(crate) const DEPTH_LIMIT: usize = 64;

const LEAST_READ: usize = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    /// Too few bytes have come to tell.
    Unknown,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

#[derive(Debug)]
pub(crate) struct Input {
    /// Its length only grows, so that it is never cleared again.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// So many bytes from `start` hold no line end.
    searched: usize,
    read_size: usize,
    encoding: Encoding,
    /// Bytes that cannot be decoded before more come.
    undecoded: Vec<u8>,
    line: u64,
    /// The number of bytes that the source has given.
    fetched: u64,
    after_cr: bool,
    ended: bool,
    stalled: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            read_size: 4 * LEAST_READ,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            line: 1,
            fetched: 0,
            after_cr: false,
            ended: false,
            stalled: false,
        }
    }
}

impl Input {
    pub fn set_read_size(&mut self, bytes: usize) {
        self.read_size = bytes;
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.buffer[self.start..self.end]
    }

    /// The line of the first byte.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The place of the first byte in the source, unless the source is in another encoding.
    pub fn offset(&self) -> Option<u64> {
        (self.encoding == Encoding::Utf8).then(|| self.fetched - self.bytes().len() as u64)
    }

    /// Passes over so many bytes, which are so many whole lines, without reading them.
    pub fn skip(&mut self, source: &mut impl Seek, count: u64, lines: u64) -> io::Result<()> {
        let beyond = i64::try_from(count).map_err(io::Error::other)? - self.bytes().len() as i64;
        source.seek_relative(beyond)?;
        self.fetched = self.fetched.saturating_add_signed(beyond);
        self.line += lines;
        (self.start, self.end, self.searched, self.ended) = (0, 0, 0, false);
        Ok(())
    }

    pub fn is_after_lf(&self) -> bool {
        !self.after_cr
    }

    /// Whether no more bytes will come.
    pub fn ended(&self) -> bool {
        self.ended
    }

    /// Whether the source had less than was asked for, so that its writer may be waiting for us.
    pub fn stalled(&self) -> bool {
        self.stalled
    }

    /// Reads once.
    pub fn fill(&mut self, source: &mut impl Read) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        // The buffer ends on a multiple of the read size, where a block of plain lines ends too.
        let limit = (self.end + LEAST_READ).next_multiple_of(self.read_size);
        if self.buffer.len() < limit {
            self.buffer.resize(limit, 0);
        }
        let count = loop {
            match source.read(&mut self.buffer[self.end..limit]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.fetched += count as u64;
        self.ended = count == 0;
        self.stalled = self.end + count < limit;
        if self.encoding == Encoding::Utf8 {
            self.end += count;
        } else {
            self.undecoded.extend(&self.buffer[self.end..self.end + count]);
            self.decode();
        }
        Ok(())
    }

    fn decode(&mut self) {
        if self.encoding == Encoding::Unknown {
            self.encoding = match self.undecoded[..] {
                [0xFF | 0xFE] if !self.ended => return,
                [0xFF, 0xFE, ..] => Encoding::Utf16 { big_endian: false },
                [0xFE, 0xFF, ..] => Encoding::Utf16 { big_endian: true },
                _ => Encoding::Utf8,
            };
        }
        let text = match self.encoding {
            Encoding::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let pairs = self.undecoded.as_chunks().0;
                let mut units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
                units.pop_if(|last| !self.ended && (0xD800..0xDC00).contains(last));
                self.undecoded.drain(..2 * units.len());
                String::from_utf16_lossy(&units).into_bytes()
            }
            _ => mem::take(&mut self.undecoded),
        };
        let end = self.end + text.len();
        self.buffer.resize(self.buffer.len().max(end), 0);
        self.buffer[self.end..end].copy_from_slice(&text);
        self.end = end;
    }

    /// Passes over bytes, and counts the line ends among them.
    pub fn consume(&mut self, count: usize) {
        for &byte in &self.buffer[self.start..self.start + count] {
            self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_cr));
            self.after_cr = byte == b'\r';
        }
        self.start += count;
        self.searched = 0;
    }

    /// Passes over bytes that are known to be so many whole lines.
    pub fn consume_lines(&mut self, count: usize, lines: u64) {
        if count > 0 {
            self.start += count;
            self.line += lines;
            self.after_cr = self.buffer[self.start - 1] == b'\r';
            self.searched = 0;
        }
    }

    /// As [`Self::consume_lines`], but leaves the lines at the start of `buffer`. It trades
    /// buffers where that copies less.
    pub fn take_lines(&mut self, count: usize, lines: u64, buffer: &mut Vec<u8>) {
        let (start, rest) = (self.start, self.bytes().len() - count);
        self.consume_lines(count, lines);
        let trade = start == 0 && rest < count;
        let copied = if trade { count..self.end } else { start..start + count };
        buffer.resize(buffer.len().max(copied.len()), 0);
        buffer[..copied.len()].copy_from_slice(&self.buffer[copied]);
        if trade {
            mem::swap(buffer, &mut self.buffer);
            (self.start, self.end) = (0, rest);
        }
    }

    /// Passes over what may come before the text of a line: the LF of a CRLF, and a byte-order
    /// mark, which stands inside files that were joined.
    pub fn start_line(&mut self) {
        if self.after_cr && self.bytes().starts_with(b"\n") {
            self.consume(1);
        }
        if self.bytes().starts_with("\u{FEFF}".as_bytes()) {
            self.consume(3);
        }
    }

    /// The length of the next line without its end, if all of it has come.
    pub fn line_length(&mut self) -> Result<Option<usize>, Error> {
        let bytes = self.bytes();
        let stop = memchr::memchr3(b'\n', b'\r', 0, &bytes[self.searched..]);
        let length = stop.map_or(bytes.len(), |at| self.searched + at);
        if length > RECORD_LIMIT {
            return Err(too_long(self.line, "line"));
        }
        if bytes.get(length) == Some(&0) {
            return Err(binary(self.line));
        }
        self.searched = length;
        Ok((stop.is_some() || (self.ended && length > 0)).then_some(length))
    }
}

pub(crate) fn too_long(line: u64, what: &str) -> Error {
    Error::new(ErrorKind::Limit, line, format!("this {what} is longer than the limit of 1 MiB"))
}

#[cfg(any(feature = "json", feature = "xml"))]
pub(crate) fn too_deep(line: u64, what: &str) -> Error {
    let cause = format!("this {what} is nested deeper than the limit of {DEPTH_LIMIT} levels");
    Error::new(ErrorKind::Limit, line, cause)
}

pub(crate) fn binary(line: u64) -> Error {
    let cause = "this is binary data, not text; save the puzzles as UTF-8 text or CSV";
    Error::new(ErrorKind::Binary, line, cause)
}
