//! One backtracking loop, so that only the board and the stack differ between its contenders.

use stack::Stack;

use crate::{Line, Search, givens};

/// A way to store a grid. Cells are 0 to 80 and digits 1 to 9.
pub trait Board: Default {
    /// The empty cell to fill next, given that `latest` was filled last.
    fn next_cell(&self, latest: usize) -> Option<usize>;

    /// The least digit above `tried` that fits an empty cell.
    fn next_digit(&self, cell: usize, tried: u8) -> Option<u8>;

    /// Places a digit in an empty cell, or takes it out again.
    fn toggle(&mut self, cell: usize, digit: u8);
}

/// A digit that the search has placed.
#[derive(Clone, Copy)]
pub struct Move {
    cell: u8,
    digit: u8,
}

/// A stack of moves.
pub trait Trail: Default {
    fn push(&mut self, step: Move);
    fn pop(&mut self) -> Option<Move>;
}

impl Trail for Stack<Move> {
    fn push(&mut self, step: Move) {
        Stack::push(self, step);
    }

    fn pop(&mut self) -> Option<Move> {
        self.take_top()
    }
}

#[derive(Default)]
pub struct Backtracker<B, T> {
    board: B,
    trail: T,
}

impl<B: Board, T: Trail> Search for Backtracker<B, T> {
    fn solve(&mut self, lines: &mut [Line]) -> u64 {
        lines.iter_mut().map(|line| self.solve_one(line)).sum()
    }
}

impl<B: Board, T: Trail> Backtracker<B, T> {
    fn solve_one(&mut self, line: &mut Line) -> u64 {
        let Self { board, trail } = self;
        *board = B::default();
        for (cell, digit) in givens(line) {
            if board.next_digit(cell, digit - 1) != Some(digit) {
                return 0;
            }
            board.toggle(cell, digit);
        }
        let (mut steps, mut tried, mut next) = (0, 0, board.next_cell(0));
        while let Some(cell) = next {
            if let Some(digit) = board.next_digit(cell, tried) {
                board.toggle(cell, digit);
                trail.push(Move { cell: cell as u8, digit });
                (steps, tried, next) = (steps + 1, 0, board.next_cell(cell));
            } else if let Some(Move { cell, digit }) = trail.pop() {
                board.toggle(cell.into(), digit);
                (tried, next) = (digit, Some(cell.into()));
            } else {
                break;
            }
        }
        while let Some(Move { cell, digit }) = trail.pop() {
            line[usize::from(cell)] = b'0' + digit;
        }
        steps
    }
}
