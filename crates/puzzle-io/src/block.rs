//! Many 9×9 puzzles in one buffer.

use std::fmt;

use grid::Puzzle;

use crate::Record;

/// The bytes of a line: 81 cells and LF.
pub(crate) const LINE: usize = 82;

/// 9×9 puzzles as canonical lines, ready to be solved in place and written out. It is never empty.
#[derive(Clone, Default)]
pub struct Block {
    /// Longer than the lines, so that it can be used again without being cleared.
    pub(crate) buffer: Vec<u8>,
    pub(crate) count: usize,
    /// The index and the line number of each puzzle that is not on the line after the last one.
    pub(crate) starts: Vec<(usize, u64)>,
}

impl Block {
    /// The puzzles. Each is 81 cells, `1`-`9` or `.`, and then LF.
    pub fn lines(&self) -> &[[u8; 82]] {
        &self.buffer.as_chunks().0[..self.count]
    }

    /// The puzzles, to be overwritten.
    pub fn lines_mut(&mut self) -> &mut [[u8; 82]] {
        &mut self.buffer.as_chunks_mut().0[..self.count]
    }

    /// The line of the input, counted from 1, that held the puzzle at `index`.
    pub fn line_number(&self, index: usize) -> u64 {
        let run = self.starts.partition_point(|&(first, _)| first <= index);
        self.starts[..run].last().map_or(0, |&(first, line)| line + (index - first) as u64)
    }

    /// The puzzles one by one, as the lines now stand. Any byte but `1`-`9` is an empty cell.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        let lines = self.lines().iter().enumerate();
        lines.map(|(index, line)| Record::new(self.line_number(index), puzzle_of(line)))
    }
}

pub(crate) fn puzzle_of(line: &[u8; LINE]) -> Puzzle {
    let value = |&byte: &u8| if byte.is_ascii_digit() { byte - b'0' } else { 0 };
    Puzzle::from_values(line[..81].iter().map(value).collect::<Box<[u8]>>())
        .expect("81 values up to 9 are a puzzle")
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.records()).finish()
    }
}
