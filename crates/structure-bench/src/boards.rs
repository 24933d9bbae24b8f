//! Three ways to store a grid for backtracking. Each builds on the one before.

use crate::backtrack::Board;
use crate::houses_of;

/// The digits alone. Whether one fits is found by reading its row, column and box.
#[derive(Default)]
pub struct ArrayScans([[u8; 9]; 9]);

impl Board for ArrayScans {
    fn next_cell(&self, latest: usize) -> Option<usize> {
        (latest..81).find(|&cell| self.0.as_flattened()[cell] == 0)
    }

    fn next_digit(&self, cell: usize, tried: u8) -> Option<u8> {
        let (row, column) = (cell / 9, cell % 9);
        let (top, left) = (row / 3 * 3, column / 3 * 3);
        let seen =
            |i: usize| [self.0[row][i], self.0[i][column], self.0[top + i / 3][left + i % 3]];
        (tried + 1..10).find(|&digit| (0..9).all(|i| seen(i).iter().all(|&other| other != digit)))
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.0.as_flattened_mut()[cell] ^= digit;
    }
}

/// Also a set of bits for each house, in which bit `d` says that it holds the digit `d`.
#[derive(Default)]
pub struct BitMasks {
    digits: ArrayScans,
    used: [u16; 27],
}

impl BitMasks {
    fn candidates(&self, cell: usize) -> u16 {
        houses_of(cell).iter().fold(0b11_1111_1110, |free, &house| free & !self.used[house])
    }
}

impl Board for BitMasks {
    fn next_cell(&self, latest: usize) -> Option<usize> {
        self.digits.next_cell(latest)
    }

    fn next_digit(&self, cell: usize, tried: u8) -> Option<u8> {
        let above = self.candidates(cell) & u16::MAX << (tried + 1);
        (above != 0).then_some(above.trailing_zeros() as u8)
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.digits.toggle(cell, digit);
        for house in houses_of(cell) {
            self.used[house] ^= 1 << digit;
        }
    }
}

/// The same masks, but the next cell is one with the fewest candidates.
#[derive(Default)]
pub struct FewestFirst(BitMasks);

impl Board for FewestFirst {
    fn next_cell(&self, _latest: usize) -> Option<usize> {
        let empty = (0..81).filter(|&cell| self.0.digits.0.as_flattened()[cell] == 0);
        crate::fewest(empty.map(|cell| (cell, self.0.candidates(cell).count_ones())))
    }

    fn next_digit(&self, cell: usize, tried: u8) -> Option<u8> {
        self.0.next_digit(cell, tried)
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.0.toggle(cell, digit);
    }
}
