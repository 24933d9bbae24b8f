//! The fast path for 9×9 lines and CSV records. It takes only what it can be sure of, and leaves
//! every other line to the general readers, so that both give the same results.

use grid::Puzzle;

use crate::Block;
use crate::block::{LINE, puzzle_of};
use crate::input::{Input, RECORD_LIMIT};
use crate::record::completes;
use crate::text::Column;

/// More blocks than this are not kept for reuse.
const SPARE_BLOCKS: usize = 8;

/// After a puzzle that starts its line, a shorter word than this is part of a remark.
pub(crate) const SHORTEST_NEIGHBOUR: usize = 72;

/// Counts the leading lines that are 81 cells, one or more of them empty, and LF, and writes `.` for
/// each `0` in them.
pub(crate) fn accept_plain_lines(lines: &mut [[u8; LINE]]) -> usize {
    for (index, line) in lines.iter_mut().enumerate() {
        let (cells, end) = line.split_first_chunk_mut().expect("a line has 81 cells");
        if end != b"\n" || fill_of(cells) != Some(Fill::Partial) {
            return index;
        }
        *cells = dotted(cells);
    }
    lines.len()
}

#[inline(always)]
fn any(lanes: [u8; 16], test: impl Fn(u8) -> bool) -> bool {
    lanes.iter().fold(false, |any, &lane| any | test(lane))
}

/// Whether every byte is `0`-`9` or `.`.
pub(crate) fn are_cells(cells: &[u8; 81]) -> bool {
    fill_of(cells).is_some()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    Partial,
    Full,
}

/// How full the grid is, if every byte is a cell. The loops have fixed lengths and no branches, so
/// they become vector code.
#[inline(always)]
fn fill_of(cells: &[u8; 81]) -> Option<Fill> {
    // Counted from `.`, the cells are 0 and 2 to 11. Flipping the low bit of that makes the `/`
    // between them 0, and taking 1 away then puts it above all the cells, which become 0 to 10.
    let rank = |byte: u8| (byte.wrapping_sub(b'.') ^ 1).wrapping_sub(1);
    let (mut worst, mut least) = ([0; 16], [u8::MAX; 16]);
    // The last two vectors overlap.
    for start in [0, 16, 32, 48, 64, 65] {
        let vector = &cells[start..start + 16];
        for lane in 0..16 {
            worst[lane] = worst[lane].max(rank(vector[lane]));
            least[lane] = least[lane].min(vector[lane]);
        }
    }
    let fill = if any(least, |byte| byte <= b'0') { Fill::Partial } else { Fill::Full };
    (!any(worst, |rank| rank > 10)).then_some(fill)
}

#[inline(always)]
fn dotted(cells: &[u8; 81]) -> [u8; 81] {
    let mut dotted = *cells;
    for cell in &mut dotted {
        *cell -= 2 * u8::from(*cell == b'0');
    }
    dotted
}

#[derive(Debug, Default)]
pub(crate) struct FastPath {
    pub block_size: usize,
    spare: Vec<Block>,
}

impl FastPath {
    pub fn recycle(&mut self, block: Block) {
        if self.spare.len() < SPARE_BLOCKS {
            self.spare.push(block);
        }
    }

    /// Takes the puzzles at the start of the input, from `column` if they are in a table.
    pub fn read(
        &mut self,
        input: &mut Input,
        column: Option<Column>,
        previous: Option<&Puzzle>,
    ) -> Option<Block> {
        let mut block = self.spare.pop().unwrap_or_default();
        block.count = 0;
        block.starts.clear();
        if column.is_none() {
            let lines = input.bytes_mut().as_chunks_mut().0;
            let room = lines.len().min(self.block_size);
            block.count = accept_plain_lines(&mut lines[..room]);
        }
        if block.count > 0 {
            block.starts.push((0, input.line()));
            input.take_lines(block.count * LINE, block.count as u64, &mut block.buffer);
        }
        self.copy_lines(input, column, previous, &mut block);
        if block.count == 0 {
            self.spare.push(block);
            return None;
        }
        Some(block)
    }

    /// Adds the puzzles of lines that hold more than their cells and LF.
    fn copy_lines(
        &self,
        input: &mut Input,
        column: Option<Column>,
        previous: Option<&Puzzle>,
        block: &mut Block,
    ) {
        let bytes = input.bytes();
        let (mut at, mut line) = (0, input.line());
        // What is consumed ends with a puzzle: the lines after it may belong to what follows.
        let (mut taken, mut taken_lines) = (0, 0);
        while block.count < self.block_size {
            let rest = &bytes[at..];
            if let (None, Some((cells, [b'\r', b'\n', ..]))) = (column, rest.split_first_chunk())
                && fill_of(cells) == Some(Fill::Partial)
            {
                block.push(&dotted(cells), line);
                (at, line) = (at + LINE + 1, line + 1);
                (taken, taken_lines) = (at, line - input.line());
                continue;
            }
            let Some((text, length)) = line_at(rest) else { break };
            let is_filler = text.first().is_none_or(|&byte| byte == b'#');
            if is_filler && block.count == 0 {
                break;
            }
            if !is_filler {
                let cells = match column {
                    Some(column) => field_of(text, column),
                    None => start_of(text),
                };
                let Some((cells, fill)) = cells.and_then(|c| Some((c, fill_of(c)?))) else { break };
                if fill == Fill::Full && column.is_none() && text.len() > 81 {
                    break;
                }
                if fill == Fill::Partial || !is_solution(cells, block, previous) {
                    block.push(&dotted(cells), line);
                } else if block.count == 0 {
                    break;
                }
                (taken, taken_lines) = (at + length, line + 1 - input.line());
            }
            at += length;
            line += 1;
        }
        input.consume_lines(taken, taken_lines);
    }
}

/// The first line, if it is whole and is text, and its length with its end.
#[inline]
fn line_at(bytes: &[u8]) -> Option<(&[u8], usize)> {
    let end = memchr::memchr3(b'\n', b'\r', 0, bytes).filter(|&end| end <= RECORD_LIMIT)?;
    let end_length = match bytes[end..] {
        [0, ..] => return None,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    };
    Some((&bytes[..end], end + end_length))
}

/// The first 81 bytes, if what follows them can only be a remark or a solution.
#[inline]
fn start_of(line: &[u8]) -> Option<&[u8; 81]> {
    let (cells, tail) = line.split_first_chunk()?;
    let is_apart = matches!(tail, [] | [b' ' | b'\t' | b',' | b';' | b':' | b'#' | b'|', ..]);
    (is_apart && (tail.len() <= SHORTEST_NEIGHBOUR || holds_no_puzzle(tail))).then_some(cells)
}

/// Whether the rest of a line has no word as long as a puzzle, but for a full grid.
fn holds_no_puzzle(tail: &[u8]) -> bool {
    let is_full = |word: &[u8; 81]| fill_of(word) == Some(Fill::Full);
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b':');
    let is_end = |byte: &u8| is_gap(byte) || matches!(byte, b';' | b'|');
    let mut rest = match (tail[1..].split_first_chunk(), tail.split_last_chunk()) {
        (Some((word, rest)), _) if rest.first().is_none_or(is_end) && is_full(word) => rest,
        (_, Some((rest, word))) if rest.last().is_some_and(is_end) && is_full(word) => rest,
        _ => tail,
    };
    // From each gap, go to the last one that a word of that length would not reach past.
    while let Some(window) = rest.get(..SHORTEST_NEIGHBOUR) {
        let Some(gap) = window.iter().rposition(is_gap) else {
            match rest.split_first_chunk() {
                Some((word, after)) if after.first().is_none_or(is_end) && is_full(word) => {
                    rest = after
                }
                _ => return false,
            }
            continue;
        };
        rest = &rest[gap + 1..];
    }
    true
}

/// The field in `column`, if it has 81 bytes and the record's quotes are simple.
#[inline]
fn field_of(record: &[u8], column: Column) -> Option<&[u8; 81]> {
    if !matches!(record[0], b'.' | b'"' | b',' | b';') && !record[0].is_ascii_alphanumeric() {
        return None;
    }
    let mut rest = record;
    for _ in 0..column.index {
        rest = split_field(rest, column.delimiter)?.1;
    }
    let (cells, mut rest) = match rest.split_first_chunk::<81>()? {
        ([b'"', ..], _) => {
            let (field, rest) = split_field(rest, column.delimiter)?;
            (field.try_into().ok()?, rest)
        }
        (cells, []) => return Some(cells),
        (cells, [next, rest @ ..]) if *next == column.delimiter => (cells, rest),
        _ => return None,
    };
    if memchr::memchr(b'"', rest).is_some() {
        while !rest.is_empty() {
            rest = split_field(rest, column.delimiter)?.1;
        }
    }
    Some(cells)
}

/// The first field without its quotes, and the fields after it.
#[inline]
fn split_field(fields: &[u8], delimiter: u8) -> Option<(&[u8], &[u8])> {
    if let Some(quoted) = fields.strip_prefix(b"\"") {
        let end = memchr::memchr(b'"', quoted)?;
        let rest = &quoted[end + 1..];
        let rest = if rest.is_empty() { rest } else { rest.strip_prefix(&[delimiter])? };
        return Some((&quoted[..end], rest));
    }
    Some(match memchr::memchr(delimiter, fields) {
        Some(end) => (&fields[..end], &fields[end + 1..]),
        None => (fields, &[]),
    })
}

fn is_solution(cells: &[u8; 81], block: &Block, previous: Option<&Puzzle>) -> bool {
    match block.lines().last() {
        Some(last) => completes(&puzzle_of(cells), &puzzle_of(last)),
        None => previous.is_some_and(|previous| completes(&puzzle_of(cells), previous)),
    }
}
