//! The readers: they fetch input for the parser, and hand over what it finds.

use std::io::Read;

use crate::input::Input;
use crate::parser::Parser;
use crate::{Block, Error, Options, Record};

/// Reads the puzzles of any format, one by one. It does its own buffering.
///
/// An [`Error`] that is not [fatal](Error::is_fatal) stands for one damaged puzzle; after a fatal
/// one the iterator ends. Input with no puzzle gives one fatal error.
#[derive(Debug)]
pub struct Reader<R> {
    source: R,
    input: Input,
    parser: Parser,
}

impl<R: Read> Reader<R> {
    /// A reader that tells everything from the content.
    pub fn new(source: R) -> Self {
        Self::with_options(source, Options::default())
    }

    /// A reader that is told the format or the size.
    pub fn with_options(source: R, options: Options) -> Self {
        Self { source, input: Input::default(), parser: Parser::new(options) }
    }

    /// Whether the next item needs a read from the source, which may wait. It never reads.
    pub fn would_block(&mut self) -> bool {
        !self.parser.advance(&mut self.input)
    }

    /// The same puzzles and errors, with runs of 9×9 lines and CSV records gathered in blocks.
    pub fn batches(self) -> Batches<R> {
        let mut batches = Batches(self);
        batches.set_block_size(1024);
        batches
    }

    fn next_batch(&mut self) -> Option<Result<Batch, Error>> {
        while self.would_block() {
            if let Err(error) = self.input.fill(&mut self.source) {
                self.parser.fail(error.into());
            }
        }
        self.parser.pop()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_batch()?.map(|batch| match batch {
            Batch::One(record) => record,
            Batch::Block(_) => unreachable!("only `Batches` asks the parser for blocks"),
        }))
    }
}

/// One puzzle or many.
#[derive(Clone, Debug)]
pub enum Batch {
    /// A puzzle of any size and format.
    One(Record),
    /// 9×9 puzzles that follow each other in the input.
    Block(Block),
}

/// A [`Reader`] for large inputs, from [`Reader::batches`]. It never waits to fill a block.
#[derive(Debug)]
pub struct Batches<R>(Reader<R>);

impl<R: Read> Batches<R> {
    /// Whether the next item needs a read from the source, which may wait. It never reads.
    pub fn would_block(&mut self) -> bool {
        self.0.would_block()
    }

    /// Limits the puzzles in each block from now on. It starts at 1024, and is kept from 1 to 8192.
    pub fn set_block_size(&mut self, puzzles: usize) {
        let puzzles = puzzles.clamp(1, 8192);
        self.0.parser.set_block_size(puzzles);
        self.0.input.set_read_size(puzzles * crate::block::LINE);
    }

    /// Takes back a block, so that its memory serves for a later one.
    pub fn recycle(&mut self, block: Block) {
        self.0.parser.recycle(block);
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = Result<Batch, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_batch()
    }
}
