//! Colours for lines and digits that depend on the part they play, never on their place or name.
//!
//! A colour is a hash. Two parts that collide would only look alike and cost a branch of the
//! search: forms are compared as grids, so they stay exact.

use std::cmp::Reverse;
use std::ops::Range;

use grid::Puzzle;

const MAX_SIZE: usize = 25;

/// A puzzle as a graph. Its vertices are the rows, then the columns, then the digits; each given
/// joins one of each.
pub struct Graph<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    givens: Vec<[u8; 3]>,
}

/// A colour for each vertex.
#[derive(Clone)]
pub struct Colouring {
    colours: [u64; 3 * MAX_SIZE],
    /// How many colours the lines have among them.
    line_kinds: usize,
}

impl<'a> Graph<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.shape().size();
        let mut givens = Vec::with_capacity(puzzle.clue_count());
        let side = size as u8;
        for (row, values) in (0..).zip(puzzle.values().chunks(size)) {
            let filled = (side..).zip(values).filter(|&(_, &value)| value != 0);
            givens.extend(filled.map(|(column, value)| [row, column, 2 * side + value - 1]));
        }
        Self { puzzle, size, givens }
    }

    /// The colours before any line is singled out.
    pub fn colouring(&self) -> Colouring {
        let mut colours = [0; 3 * MAX_SIZE];
        for lines in [self.rows(), self.columns()] {
            self.colour_by_pairs(lines.clone(), &mut colours);
            // Rows and columns start alike only where a transposition can swap them.
            let kind = if self.transposes() { 0 } else { lines.start as u64 };
            for line in lines {
                colours[line] = blend(blend(colours[line], kind), self.twin_rank(line).into());
            }
        }
        self.refined(colours)
    }

    /// Whether all lines differ in colour.
    pub fn is_settled(&self, colouring: &Colouring) -> bool {
        colouring.line_kinds == 2 * self.size
    }

    /// The lines that tell the most others apart when singled out, each with the colours that
    /// follow. Trying them all costs far less than a poor choice can: on a full grid, singling out
    /// one row after another tells nothing about the columns.
    pub fn best_splits(&self, colouring: &Colouring) -> Vec<(usize, Colouring)> {
        let lines = &colouring.colours[..2 * self.size];
        let is_shared = |&line: &usize| lines.iter().filter(|&&c| c == lines[line]).count() > 1;
        let split = |line: usize| {
            let mut colours = colouring.colours;
            colours[line] = blend(colours[line], 1);
            (line, self.refined(colours))
        };
        let merit = |(_, split): &(usize, Colouring)| {
            (Reverse(split.line_kinds), sum(split.colours.iter().copied()))
        };
        let mut splits: Vec<_> = (0..lines.len()).filter(is_shared).map(split).collect();
        let best = splits.iter().map(merit).min();
        splits.retain(|split| Some(merit(split)) == best);
        splits
    }

    /// How many earlier lines of the same band or stack hold the very same values. Such twins can
    /// swap freely, so numbering them spares the search and loses nothing.
    pub fn twin_rank(&self, line: usize) -> u8 {
        let twins = (self.group(line).start..line).filter(|&l| self.along(l).eq(self.along(line)));
        twins.count() as u8
    }

    /// The lines that become the rows, then those that become the columns: by colour, as far as
    /// bands and stacks allow.
    pub fn order(&self, colouring: &Colouring) -> Vec<usize> {
        let colours = &colouring.colours;
        let least = |lines: Range<usize>| colours[lines].iter().copied().min();
        let flipped = self.transposes() && least(self.columns()) < least(self.rows());
        let mut order: Vec<usize> = (0..2 * self.size).collect();
        order.sort_by_cached_key(|&line| {
            ((line >= self.size) != flipped, least(self.group(line)), colours[line])
        });
        order
    }

    /// The grid with its lines in this order, and its digits numbered as they first appear.
    pub fn values_in(&self, order: &[usize]) -> Vec<u8> {
        let (rows, columns) = order.split_at(self.size);
        let (mut names, mut named) = ([0; MAX_SIZE + 1], 0);
        let mut values = Vec::with_capacity(self.size * self.size);
        for &a in rows {
            for &b in columns {
                let value = self.puzzle.values()[a.min(b) * self.size + a.max(b) - self.size];
                if value != 0 && names[usize::from(value)] == 0 {
                    named += 1;
                    names[usize::from(value)] = named;
                }
                values.push(names[usize::from(value)]);
            }
        }
        values
    }

    /// Colours each line by the pairs of digits that share a box along it, and how often the same
    /// pairs do so along the other lines. This tells the lines of a full grid apart, where
    /// refinement sees only that each holds every digit.
    fn colour_by_pairs(&self, lines: Range<usize>, colours: &mut [u64]) {
        let box_len = self.size / self.group(lines.start).len();
        let mut pairs = Vec::with_capacity(self.givens.len() * box_len / 2);
        for line in lines {
            let mut values = self.along(line).map(usize::from);
            for _ in 0..self.size / box_len {
                let (mut earlier, mut count) = ([0; MAX_SIZE.isqrt()], 0);
                for value in values.by_ref().take(box_len).filter(|&value| value != 0) {
                    let pair = |&other: &usize| (line, value.min(other), value.max(other));
                    pairs.extend(earlier[..count].iter().map(pair));
                    earlier[count] = value;
                    count += 1;
                }
            }
        }
        let mut times = [[0_u16; MAX_SIZE + 1]; MAX_SIZE + 1];
        pairs.iter().for_each(|&(_, low, high)| times[low][high] += 1);
        for (line, low, high) in pairs {
            colours[line] = colours[line].wrapping_add(blend(times[low][high].into(), 0));
        }
    }

    /// Blends each colour with those around it, until that tells nothing more apart.
    fn refined(&self, mut colours: [u64; 3 * MAX_SIZE]) -> Colouring {
        let mut kinds_before = 0;
        loop {
            let mut around = [0_u64; 3 * MAX_SIZE];
            for given in &self.givens {
                let [row, column, digit] = given.map(usize::from);
                let colour = blend(colours[row].wrapping_add(colours[column]), colours[digit]);
                for vertex in [row, column, digit] {
                    around[vertex] = around[vertex].wrapping_add(colour);
                }
            }
            for (colour, around) in colours.iter_mut().zip(around).take(3 * self.size) {
                *colour = blend(*colour, around);
            }
            let (lines, digits) = colours[..3 * self.size].split_at_mut(2 * self.size);
            for side in [self.rows(), self.columns()] {
                let group_len = self.group(side.start).len();
                lines[side.clone()].chunks_mut(group_len).for_each(blend_with_all);
                blend_with_all(&mut lines[side]);
            }
            let line_kinds = kinds(lines);
            let all_kinds = line_kinds + kinds(digits);
            if line_kinds == lines.len() || all_kinds <= kinds_before {
                return Colouring { colours, line_kinds };
            }
            kinds_before = all_kinds;
        }
    }

    fn transposes(&self) -> bool {
        self.puzzle.shape().box_rows() == self.puzzle.shape().box_columns()
    }

    fn rows(&self) -> Range<usize> {
        0..self.size
    }

    fn columns(&self) -> Range<usize> {
        self.size..2 * self.size
    }

    /// The band of a row, or the stack of a column.
    fn group(&self, line: usize) -> Range<usize> {
        let shape = self.puzzle.shape();
        let len = if line < self.size { shape.box_rows() } else { shape.box_columns() };
        let start = line / len * len;
        start..start + len
    }

    /// The values along a line.
    fn along(&self, line: usize) -> impl Iterator<Item = u8> {
        let (first, step) =
            if line < self.size { (line * self.size, 1) } else { (line - self.size, self.size) };
        (0..self.size).map(move |place| self.puzzle.values()[first + place * step])
    }
}

/// A hash of two colours in this order.
fn blend(first: u64, second: u64) -> u64 {
    let mixed = first.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ second ^ 0x2545_f491_4f6c_dd1d;
    let product = u128::from(mixed) * 0xd6e8_feb8_6659_fd93;
    product as u64 ^ (product >> 64) as u64
}

/// A hash of some colours in any order.
fn sum(colours: impl Iterator<Item = u64>) -> u64 {
    colours.fold(0, u64::wrapping_add)
}

/// Marks each colour with the company that it is in.
fn blend_with_all(colours: &mut [u64]) {
    let all = sum(colours.iter().copied());
    colours.iter_mut().for_each(|colour| *colour = blend(*colour, all));
}

/// How many different colours there are.
fn kinds(colours: &[u64]) -> usize {
    (0..colours.len()).filter(|&at| !colours[..at].contains(&colours[at])).count()
}
