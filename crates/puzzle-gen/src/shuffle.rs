//! The changes that turn a puzzle into an equivalent one.

use std::collections::HashSet;

use grid::{Cell, Puzzle, Shape};
use seeded::Random;

use crate::fingerprint::exact_fingerprint;

/// After this many repeats in a row, a puzzle is taken to have no other equivalent.
const PATIENCE: u32 = 1000;

/// An endless list of puzzles that are equivalent to `puzzle`: its digits are relabelled, its rows,
/// columns, bands and stacks are reordered, and where boxes are square it may be transposed. Each
/// has as many solutions as the puzzle, and yields to the same techniques.
///
/// The same seed and `stream` give the same list for good, and each stream is independent of the
/// others. Neither the puzzle itself nor a repeat comes while others can be found.
///
/// ```
/// use puzzle_gen::{Puzzle, canonical_form, shuffles};
///
/// let puzzle: Puzzle = "1..4.41.2..3.32.".parse()?;
/// for other in shuffles(&puzzle, 7, 0).take(3) {
///     assert!(other != puzzle && canonical_form(&other) == canonical_form(&puzzle));
/// }
/// # Ok::<(), puzzle_gen::PuzzleError>(())
/// ```
pub fn shuffles(puzzle: &Puzzle, seed: u64, stream: u64) -> impl Iterator<Item = Puzzle> + use<> {
    draws(puzzle, seed, stream).map(|(shuffled, _)| shuffled)
}

/// The first of the [`shuffles`] of a puzzle, and another grid, such as its solution, changed in the
/// same way.
///
/// # Panics
/// If the two differ in size.
pub fn shuffle_pair(puzzle: &Puzzle, other: &Puzzle, seed: u64, stream: u64) -> [Puzzle; 2] {
    assert_eq!(puzzle.shape(), other.shape(), "the grids differ in size");
    let (shuffled, transform) = draws(puzzle, seed, stream).next().expect("the list is endless");
    [shuffled, transform.apply(other)]
}

/// Each of the [`shuffles`], with the change that made it.
fn draws(
    puzzle: &Puzzle,
    seed: u64,
    stream: u64,
) -> impl Iterator<Item = (Puzzle, Transform)> + use<> {
    let (puzzle, mut random) = (puzzle.clone(), Random::new(seed, stream));
    let mut seen = HashSet::from([exact_fingerprint(puzzle.values())]);
    let mut has_run_out = false;
    std::iter::repeat_with(move || {
        let mut draw = || {
            let transform = Transform::random(puzzle.shape(), &mut random);
            (transform.apply(&puzzle), transform)
        };
        let tries = if has_run_out { 0 } else { PATIENCE };
        let is_new = |(new, _): &(Puzzle, _)| seen.insert(exact_fingerprint(new.values()));
        let new = (0..tries).map(|_| draw()).find(is_new);
        has_run_out = new.is_none();
        new.unwrap_or_else(draw)
    })
}

struct Transform {
    /// For each row of the result, the line that it is taken from. Likewise for each column.
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_transposed: bool,
    /// The new value for each old one.
    values: Vec<u8>,
}

impl Transform {
    /// Each is as likely as any other.
    fn random(shape: Shape, random: &mut Random) -> Self {
        let [rows, columns] = [shape.box_rows(), shape.box_columns()].map(|lines_in_chute| {
            let mut chutes = Vec::from_iter(0..shape.size() / lines_in_chute);
            random.shuffle(&mut chutes);
            let lines_of = |chute| chute * lines_in_chute..(chute + 1) * lines_in_chute;
            let mut lines: Vec<usize> = chutes.into_iter().flat_map(lines_of).collect();
            lines.chunks_mut(lines_in_chute).for_each(|chute| random.shuffle(chute));
            lines
        });
        let is_transposed = shape.box_rows() == shape.box_columns() && random.below(2) == 1;
        let mut values = Vec::from_iter(0..=shape.size() as u8);
        random.shuffle(&mut values[1..]);
        Self { rows, columns, is_transposed, values }
    }

    fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let value = |row, column| {
            let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
            let old = puzzle.values()[puzzle.shape().index_of(Cell::new(row, column))];
            self.values[usize::from(old)]
        };
        let mut values = Vec::with_capacity(puzzle.values().len());
        for &row in &self.rows {
            values.extend(self.columns.iter().map(|&column| value(row, column)));
        }
        Puzzle::from_values(values).expect("an equivalent puzzle has the same shape")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{canonical_form, random_grid};

    #[test]
    fn a_full_grid_stays_valid_and_equivalent_at_every_size() {
        for &shape in Shape::ALL {
            let grid = random_grid(shape, 1);
            for other in shuffles(&grid, 2, 0).take(3) {
                assert!(reference_solver::is_solution(other.values(), other.values()), "{other}");
                assert!(other != grid && canonical_form(&other) == canonical_form(&grid));
            }
        }
    }

    /// The 288 grids of this size fall into classes of 96 and 192.
    #[test]
    fn every_other_equivalent_comes_before_any_repeat() {
        for (line, class) in [("1234341221434321", 96), ("1234341223414123", 192)] {
            let grid: Puzzle = line.parse().unwrap();
            let list: Vec<Puzzle> = shuffles(&grid, 1, 0).take(500).collect();
            let first: HashSet<&Puzzle> = list[..class - 1].iter().chain([&grid]).collect();
            assert_eq!(first.len(), class);
            assert!(list.iter().all(|other| first.contains(other)));
        }
    }

    #[test]
    fn a_puzzle_and_its_solution_are_shuffled_alike() {
        let solution = random_grid(Shape::CLASSIC, 3);
        let mut puzzle = solution.clone();
        Shape::CLASSIC.cells().step_by(2).for_each(|cell| puzzle.set(cell, None));
        let mut pairs = shuffles(&solution, 4, 9).zip(shuffles(&puzzle, 4, 9)).take(20);
        assert!(pairs.all(|(solution, puzzle)| solution.solves(&puzzle)));
    }
}
