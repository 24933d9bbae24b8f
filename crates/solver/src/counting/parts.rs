//! Cuts a puzzle into parts whose counts, each times its weight, add up to the puzzle's.

use std::collections::VecDeque;

use grid::{Cell, Digit, DigitSet, House, Puzzle};

/// Parts are whole puzzles in memory, and making them is serial.
const MAX_PARTS: usize = 2048;

/// A puzzle each of whose solutions stands for `weight` solutions of the whole.
pub(super) struct Part {
    pub(super) puzzle: Puzzle,
    pub(super) weight: u64,
}

impl Part {
    fn with(&self, givens: impl IntoIterator<Item = (Cell, Digit)>, factor: u64) -> Self {
        let mut puzzle = self.puzzle.clone();
        givens.into_iter().for_each(|(cell, digit)| puzzle.set(cell, Some(digit)));
        Self { puzzle, weight: self.weight.saturating_mul(factor) }
    }
}

/// The parts of a puzzle whose givens do not clash: as many as its symmetries call for, and about
/// `wanted` at least, if it has the choices for that.
pub(super) fn split(puzzle: &Puzzle, wanted: usize) -> Vec<Part> {
    let (mut open, mut done) =
        (VecDeque::from([Part { puzzle: puzzle.clone(), weight: 1 }]), Vec::new());
    // Forced cells make no new parts, so the steps are limited too.
    for _ in 0..2 * MAX_PARTS {
        let Some(part) = open.pop_front() else { break };
        let others = open.len() + done.len();
        let room = MAX_PARTS.saturating_sub(others);
        let children = by_unused_digits(&part, room)
            .or_else(|| by_empty_lines(&part, room))
            .or_else(|| (others < wanted.min(MAX_PARTS) - 1).then(|| by_one_cell(&part))?);
        match children {
            Some(children) => open.extend(children),
            None => done.push(part),
        }
    }
    done.extend(open);
    done
}

/// Digits that no given uses can be swapped in every solution, so only the solutions in which they
/// rise along one house need counting.
fn by_unused_digits(part: &Part, room: usize) -> Option<Vec<Part>> {
    let (puzzle, shape) = (&part.puzzle, part.puzzle.shape());
    let unused: DigitSet = shape.digits() - puzzle.givens().map(|(_, digit)| digit).collect();
    let orders = orders_of(unused.len())?;
    // A digit in an empty line would spoil that line's symmetry.
    let is_empty = |line| shape.cells_of(line).all(|cell| puzzle.get(cell).is_none());
    let spoils =
        |cell: &Cell| is_empty(House::Row(cell.row())) || is_empty(House::Column(cell.column()));
    let houses = shape.houses().map(|house| empty_cells(puzzle, house));
    let places = houses.min_by_key(|cells| (cells.iter().any(spoils), cells.len()))?;
    let child = |cells: Vec<Cell>| part.with(cells.into_iter().zip(unused), orders);
    Some(subsets(&places, unused.len(), room)?.into_iter().map(child).collect())
}

/// So can the empty rows of a band, or the empty columns of a stack: only the solutions in which
/// their first cells rise need counting.
fn by_empty_lines(part: &Part, room: usize) -> Option<Vec<Part>> {
    let (puzzle, shape) = (&part.puzzle, part.puzzle.shape());
    let groups = |line: fn(usize) -> House, len: usize| {
        (0..shape.size()).step_by(len).map(move |first| (first..first + len).map(line))
    };
    groups(House::Row, shape.box_rows()).chain(groups(House::Column, shape.box_columns())).find_map(
        |lines| {
            let empty = lines
                .map(|line| empty_cells(puzzle, line))
                .filter(|cells| cells.len() == shape.size());
            let firsts: Vec<Cell> = empty.map(|cells| cells[0]).collect();
            let orders = orders_of(firsts.len())?;
            let digits: Vec<Digit> = puzzle.candidates(firsts[0]).iter().collect();
            let child = |digits: Vec<Digit>| part.with(firsts.iter().copied().zip(digits), orders);
            Some(subsets(&digits, firsts.len(), room)?.into_iter().map(child).collect())
        },
    )
}

/// One part for each candidate of the cell that has fewest, unless the grid is full.
fn by_one_cell(part: &Part) -> Option<Vec<Part>> {
    let empty = part.puzzle.shape().cells().filter(|&cell| part.puzzle.get(cell).is_none());
    let (cell, digits) = empty
        .map(|cell| (cell, part.puzzle.candidates(cell)))
        .min_by_key(|(_, digits)| digits.len())?;
    Some(digits.iter().map(|digit| part.with([(cell, digit)], 1)).collect())
}

fn empty_cells(puzzle: &Puzzle, house: House) -> Vec<Cell> {
    puzzle.shape().cells_of(house).filter(|&cell| puzzle.get(cell).is_none()).collect()
}

/// The number of ways to order `count` things, if there is more than one.
fn orders_of(count: usize) -> Option<u64> {
    (count > 1).then(|| (1..=count as u64).fold(1, u64::saturating_mul))
}

/// Every choice of `size` items, each in the items' order, unless there are more than `room`.
fn subsets<T: Copy>(items: &[T], size: usize, room: usize) -> Option<Vec<Vec<T>>> {
    let Some((&last, rest)) = items.split_last().filter(|_| (1..=items.len()).contains(&size))
    else {
        let found = vec![Vec::new(); usize::from(size == 0)];
        return (found.len() <= room).then_some(found);
    };
    let mut found = subsets(rest, size - 1, room)?;
    found.iter_mut().for_each(|subset| subset.push(last));
    found.extend(subsets(rest, size, room - found.len())?);
    Some(found)
}
