//! Gives each stretch of the input to the reader of its kind. It never reads from the source.

use std::borrow::Cow;

use grid::Shape;

use crate::block::LINE;
use crate::fast::FastPath;
use crate::found::Found;
use crate::input::Input;
use crate::text::Text;
use crate::{Batch, Block, Error, Exercise, Options};

/// How far a reader got with the bytes at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Moved,
    NeedsInput,
    /// Its document is over.
    Ended,
}

/// A document inside the input, whose line ends mean nothing.
pub(crate) trait Document: std::fmt::Debug + Send + Sync {
    /// Reads a little. An error is fatal.
    fn step(&mut self, input: &mut Input, found: &mut Found) -> Result<Step, Error>;
}

#[derive(Debug)]
pub(crate) struct Parser {
    text: Text,
    document: Option<Box<dyn Document>>,
    fast: Option<FastPath>,
    found: Found,
    options: Options,
    /// Whether there was anything but white space.
    saw_text: bool,
    /// The offset after the last block, if its lines stood in the source as they do in it.
    plain_end: Option<u64>,
    done: bool,
}

impl Parser {
    pub fn new(options: Options, exercise: Option<Exercise>) -> Self {
        Self {
            text: Text::new(options, exercise),
            document: None,
            fast: None,
            found: Found::new(options.shape),
            options,
            saw_text: false,
            plain_end: None,
            done: false,
        }
    }

    /// Turns the fast path on.
    pub fn set_block_size(&mut self, puzzles: usize) {
        if self.options.shape.is_none_or(|shape| shape == Shape::CLASSIC) {
            self.fast.get_or_insert_default().block_size = puzzles;
        }
    }

    pub fn recycle(&mut self, block: Block) {
        if let Some(fast) = &mut self.fast {
            fast.recycle(block);
        }
    }

    /// The offset of the input, if all up to there has been handed over and ends in plain lines.
    pub fn plain_offset(&self, input: &Input) -> Option<u64> {
        input
            .offset()
            .filter(|&at| self.plain_end == Some(at) && self.found.is_empty() && !self.done)
    }

    /// Goes on as if the plain lines up to `offset` had been read, with `last` as the last of them.
    pub fn resume(&mut self, last: &Block, offset: Option<u64>) {
        self.found.follow(last);
        self.plain_end = offset;
    }

    /// Ends with a fatal error, after the puzzles that came before it.
    pub fn fail(&mut self, error: Error) {
        self.text.flush(&mut self.found);
        self.found.push(Err(error));
        self.done = true;
    }

    pub fn pop(&mut self) -> Option<Result<Batch, Error>> {
        self.found.pop()
    }

    /// Parses until there is an item or the end, and says whether the bytes at hand were enough.
    pub fn advance(&mut self, input: &mut Input) -> bool {
        while self.found.is_empty() && !self.done {
            match self.step(input) {
                Ok(Step::Moved) => {}
                Ok(Step::Ended) => self.finish(),
                Ok(Step::NeedsInput) => {
                    if input.stalled() && input.bytes().is_empty() {
                        self.text.pause(&mut self.found);
                    }
                    return !self.found.is_empty();
                }
                Err(error) => self.fail(error),
            }
        }
        true
    }

    fn finish(&mut self) {
        self.text.flush(&mut self.found);
        self.done = true;
        if !self.found.any() {
            let cause = if self.saw_text { "no puzzle was found" } else { "the file is empty" };
            self.fail(Error::no_puzzle(cause));
        }
    }

    fn step(&mut self, input: &mut Input) -> Result<Step, Error> {
        if let Some(document) = &mut self.document {
            let step = document.step(input, &mut self.found)?;
            if step != Step::Ended {
                return Ok(step);
            }
            self.document = None;
        }
        input.start_line();
        let start = input.offset();
        if let Some(fast) = &mut self.fast
            && self.text.is_between_puzzles()
            && let Some(block) = fast.read(input, self.text.column(), self.found.previous())
        {
            self.text.flush(&mut self.found);
            let plain_end = start.map(|start| start + (block.count * LINE) as u64);
            self.plain_end =
                plain_end.filter(|_| self.text.column().is_none() && input.is_after_lf());
            self.found.push_block(block);
            return Ok(Step::Moved);
        }
        let length = input.line_length();
        if !self.text.is_inside_record()
            && let Some(document) = document_at(input.bytes(), input.ended())
        {
            self.text.flush(&mut self.found);
            self.document = Some(document);
            self.saw_text = true;
            return Ok(Step::Moved);
        }
        let Some(length) = length? else {
            return Ok(if input.ended() { Step::Ended } else { Step::NeedsInput });
        };
        let line = decode(&input.bytes()[..length]);
        self.saw_text = self.saw_text || !line.trim().is_empty();
        self.text.read(input.line(), &line, &mut self.found)?;
        input.consume_lines(input.bytes().len().min(length + 1), 1);
        Ok(Step::Moved)
    }
}

/// The document that these bytes are known to start.
#[cfg_attr(not(feature = "json"), allow(unused_variables))]
fn document_at(bytes: &[u8], ended: bool) -> Option<Box<dyn Document>> {
    let indent = bytes.iter().take_while(|&&byte| matches!(byte, b' ' | b'\t')).count();
    match &bytes[indent..] {
        #[cfg(feature = "json")]
        start if crate::json::starts(start, ended) => Some(Box::new(crate::json::Json::default())),
        #[cfg(feature = "xml")]
        start if crate::xml::starts(start) => Some(Box::new(crate::xml::Xml::default())),
        _ => None,
    }
}

/// UTF-8, or else Latin-1, in which old programs write their titles and `·`.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
    }
}
