//! Finds plain lines and plain grids.

use std::collections::VecDeque;

use crate::input::Input;
use crate::{Batch, Block, Error, Options, Record};

#[derive(Debug, Default)]
pub(crate) struct Parser {
    queue: VecDeque<Result<Batch, Error>>,
    rows: String,
    line: u64,
    blocks: bool,
    found: bool,
    done: bool,
}

impl Parser {
    pub fn new(_: Options) -> Self {
        Self::default()
    }

    pub fn set_block_size(&mut self, _: usize) {
        self.blocks = true;
    }

    pub fn recycle(&mut self, _: Block) {}

    pub fn fail(&mut self, error: Error) {
        self.queue.push_back(Err(error));
        self.done = true;
    }

    pub fn pop(&mut self) -> Option<Result<Batch, Error>> {
        self.queue.pop_front()
    }

    pub fn advance(&mut self, input: &mut Input) -> bool {
        let whole = memchr::memrchr(b'\n', &input.bytes).map_or(0, |at| at + 1);
        let end = if input.ended { input.bytes.len() } else { whole };
        let bytes: Vec<u8> = input.bytes.drain(..end).collect();
        String::from_utf8_lossy(&bytes).lines().for_each(|line| self.read(line));
        if input.ended && !self.done && !self.found {
            self.fail(Error::no_puzzle("no puzzle was found"));
        }
        self.done |= input.ended;
        self.done || !self.queue.is_empty()
    }

    fn read(&mut self, line: &str) {
        self.line += 1;
        let row = line.replace([' ', '|'], "");
        let (text, first) = match row.len() {
            16.. if !row.contains(['-', '#']) => (row, self.line),
            9 if row.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) => {
                self.rows += &row;
                if self.rows.len() < 81 {
                    return;
                }
                (std::mem::take(&mut self.rows), self.line - 8)
            }
            _ => return,
        };
        self.found = true;
        self.queue.push_back(match text.parse::<grid::Puzzle>() {
            Ok(puzzle) if self.blocks && text.len() == 81 => {
                let buffer = format!("{puzzle}\n").into_bytes();
                Ok(Batch::Block(Block { buffer, count: 1, starts: vec![(0, first)] }))
            }
            Ok(puzzle) => Ok(Batch::One(Record::new(first, puzzle))),
            Err(error) => Err(Error::damaged(first, error.to_string())),
        });
    }
}
