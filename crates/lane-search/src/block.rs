//! One search node for each lane, stored as one vector for each cell.

use crate::vector::{Lanes, Vector};

/// The candidates of a cell that may hold anything. Bit 0 is the digit 1.
pub(crate) const ALL: u16 = 0x1ff;

/// The cells come first, box by box, and row by row within a box.
pub(crate) const CELLS: usize = 81;
/// The row that holds the number of each node's puzzle.
pub(crate) const PUZZLE: usize = CELLS;
/// The first of four rows that hold each node's [`Path`], least significant first.
const PATH: usize = PUZZLE + 1;
pub(crate) const ROWS: usize = PATH + 4;

/// The row of a block that holds a cell, for cells counted as in a line of text.
pub(crate) const fn row_of(cell: usize) -> usize {
    cell / 27 * 27 + cell % 9 / 3 * 9 + cell / 9 % 3 * 3 + cell % 3
}

/// The turns from the root of a search tree to a node: a leading 1, then 0 for each first child and
/// 1 for each second. After 62 turns the top bit stays set and the rest means nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path(u64);

impl Path {
    pub(crate) const ROOT: Self = Self(1);

    #[inline(always)]
    pub(crate) fn children(self) -> [Self; 2] {
        let first = self.0 << 1 | self.0 & 1 << 63;
        [Self(first), Self(first | 1)]
    }

    /// A number that sorts the nodes of disjoint subtrees from left to right, unless the path is
    /// too long to tell.
    #[inline(always)]
    pub(crate) fn order(self) -> Option<u64> {
        let spare = self.0.leading_zeros();
        (spare != 0).then(|| self.0.wrapping_shl(spare))
    }
}

/// One search node for each lane.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Block<V> {
    pub(crate) rows: [V; ROWS],
}

impl<V: Vector> Block<V> {
    #[inline(always)]
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self { rows: [V::splat(0); ROWS] })
    }

    /// Copies the nodes in `lanes` of `source` to as many lanes, `targets`, of this block.
    #[inline(always)]
    pub(crate) fn copy_lanes(&mut self, targets: Lanes, source: &Self, lanes: Lanes) {
        if !lanes.is_empty() {
            V::copy_lanes(&mut self.rows, targets, &source.rows, lanes);
        }
    }

    /// The cells of the nine boxes.
    #[inline(always)]
    pub(crate) fn boxes(&self) -> &[[V; 9]] {
        self.rows.as_chunks().0
    }

    #[inline(always)]
    pub(crate) fn boxes_mut(&mut self) -> &mut [[V; 9]] {
        self.rows.as_chunks_mut().0
    }

    /// The number of the puzzle that a lane works on.
    #[inline(always)]
    pub(crate) fn puzzle(&self, lane: usize) -> usize {
        self.rows[PUZZLE].lane(lane).into()
    }

    #[inline(always)]
    pub(crate) fn path(&self, lane: usize) -> Path {
        let mut path = 0;
        for part in self.rows[PATH..].iter().rev() {
            path = path << 16 | u64::from(part.lane(lane));
        }
        Path(path)
    }

    /// The lanes whose nodes have never been split.
    #[inline(always)]
    pub(crate) fn roots(&self) -> Lanes {
        (self.rows[PATH] ^ V::splat(1)
            | self.rows[PATH + 1]
            | self.rows[PATH + 2]
            | self.rows[PATH + 3])
            .zeros()
    }

    /// Says which node of which puzzle a lane holds.
    #[inline(always)]
    pub(crate) fn label(&mut self, lane: usize, puzzle: usize, path: Path) {
        *self.rows[PUZZLE].lane_mut(lane) = puzzle as u16;
        for (i, part) in self.rows[PATH..].iter_mut().enumerate() {
            *part.lane_mut(lane) = (path.0 >> (16 * i)) as u16;
        }
    }

    /// Makes the lanes the roots of the puzzles from number `first` on.
    #[inline(always)]
    pub(crate) fn start_at_roots(&mut self, first: u16) {
        const LANE_NUMBERS: [u16; 32] = {
            let (mut numbers, mut lane) = ([0; 32], 0);
            while lane < 32 {
                numbers[lane] = lane as u16;
                lane += 1;
            }
            numbers
        };
        self.rows[PUZZLE] = V::splat(first) + V::load(&LANE_NUMBERS);
        self.rows[PATH] = V::splat(1);
        self.rows[PATH + 1..].fill(V::splat(0));
    }

    /// Extends each path to the node's first child.
    #[inline(always)]
    pub(crate) fn turn_left(&mut self) {
        let too_long = self.rows[ROWS - 1] & V::splat(0x8000);
        let mut carry = V::splat(0);
        for part in &mut self.rows[PATH..] {
            (*part, carry) = (part.shl(1) | carry, part.shr(15));
        }
        self.rows[ROWS - 1] = self.rows[ROWS - 1] | too_long;
    }

    /// Moves each path from a first child to its sibling.
    #[inline(always)]
    pub(crate) fn step_right(&mut self) {
        self.rows[PATH] = self.rows[PATH] | V::splat(1);
    }
}
