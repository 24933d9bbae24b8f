//! What has been found and not yet handed over. The rules that hold for every format are here.

use std::collections::VecDeque;

use grid::{Puzzle, Shape};

use crate::block::puzzle_of;
use crate::record::completes;
use crate::{Batch, Block, Error, Record};

/// A puzzle, or the fault that stands in its place.
pub(crate) type Outcome = Result<Record, Error>;

#[derive(Debug)]
pub(crate) struct Found {
    queue: VecDeque<Result<Batch, Error>>,
    /// The last puzzle, unless it was damaged.
    previous: Option<Puzzle>,
    wanted: Option<Shape>,
    any: bool,
}

impl Found {
    pub fn new(wanted: Option<Shape>) -> Self {
        Self { queue: VecDeque::new(), previous: None, wanted, any: false }
    }

    pub fn push(&mut self, outcome: Outcome) {
        self.any = true;
        let outcome = outcome.and_then(|record| match (record.puzzle.shape(), self.wanted) {
            (shape, Some(wanted)) if shape != wanted => {
                let cause = format!("this puzzle is {shape}, but {wanted} was asked for");
                Err(Error::damaged(record.line, cause))
            }
            _ => Ok(record),
        });
        if let (Ok(record), Some(previous)) = (&outcome, &self.previous)
            && completes(&record.puzzle, previous)
        {
            return;
        }
        self.previous = outcome.as_ref().ok().map(|record| record.puzzle.clone());
        self.queue.push_back(outcome.map(Batch::One));
    }

    pub fn push_block(&mut self, block: Block) {
        self.any = true;
        self.follow(&block);
        self.queue.push_back(Ok(Batch::Block(block)));
    }

    /// Notes that the next puzzle follows those of this block.
    pub fn follow(&mut self, block: &Block) {
        self.previous = block.lines().last().map(puzzle_of);
    }

    pub fn pop(&mut self) -> Option<Result<Batch, Error>> {
        self.queue.pop_front()
    }

    pub fn previous(&self) -> Option<&Puzzle> {
        self.previous.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether anything has been found so far.
    pub fn any(&self) -> bool {
        self.any
    }
}
