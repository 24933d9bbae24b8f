//! Random solution grids, without backtracking.
//!
//! First each box gives each digit a column, so that every column gets every digit. Then each row
//! takes one digit from each column of its band. Every step is a perfect matching in a regular
//! bipartite graph, and one always exists (Kőnig's theorem). Every grid can come out.

use grid::{Puzzle, Shape};
use seeded::Random;

/// The size of the largest grid.
const MOST: usize = 25;

/// A full grid, drawn at random. The same seed gives the same grid for good.
///
/// ```
/// let grid = puzzle_gen::random_grid(puzzle_gen::Shape::CLASSIC, 1);
/// assert!(grid.is_full() && grid.clashes().next().is_none());
/// ```
pub fn random_grid(shape: Shape, seed: u64) -> Puzzle {
    Puzzle::from_values(fill(shape, &mut Random::new(seed, 0))).expect("a grid fits its shape")
}

/// The values of a full grid, row by row.
pub(crate) fn fill(shape: Shape, random: &mut Random) -> Vec<u8> {
    let (size, height, width) = (shape.size(), shape.box_rows(), shape.box_columns());
    let all = shape.digits().bits();

    // For each band and digit, the columns that hold it.
    let mut columns = [[0; MOST]; 5];
    for stack in 0..height {
        // The places of a box count down each column in turn.
        let mut places = [all; MOST];
        for band in &mut columns[..width] {
            for (digit, &place) in matching(&places[..size], random)[..size].iter().enumerate() {
                let column = usize::from(place / height as u8);
                places[digit] &= !(((1 << height) - 1) << (column * height));
                band[digit] |= 1 << (stack * width + column);
            }
        }
    }

    // Digits that choose early choose more freely, so their names are drawn afterwards.
    let mut names: [u8; MOST] = std::array::from_fn(|digit| digit as u8 + 1);
    random.shuffle(&mut names[..size]);
    let mut values = vec![0; shape.cell_count()];
    for (row, values) in values.chunks_mut(size).enumerate() {
        let band = &mut columns[row / height][..size];
        for (digit, &column) in matching(band, random)[..size].iter().enumerate() {
            band[digit] &= !(1 << column);
            values[usize::from(column)] = names[digit];
        }
    }
    values
}

/// A different place for each digit, from the set that it is allowed.
fn matching(allowed: &[u32], random: &mut Random) -> [u8; MOST] {
    let (mut places, mut owners, mut taken) = ([0; MOST], [0; MOST], 0);
    for newcomer in 0..allowed.len() {
        // A digit that finds all its places taken evicts another, which then looks in turn.
        let (mut digit, mut lost) = (newcomer, 0);
        loop {
            let free = allowed[digit] & !taken;
            let place = random.bit_of(if free != 0 { free } else { allowed[digit] & !lost });
            places[digit] = place as u8;
            digit = std::mem::replace(&mut owners[place], digit);
            if free != 0 {
                taken |= 1 << place;
                break;
            }
            lost = 1 << place;
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::canonical_form;

    #[test]
    fn grids_are_valid_at_every_size() {
        for &shape in Shape::ALL {
            for seed in 0..50 {
                let grid = random_grid(shape, seed);
                assert!(reference_solver::is_solution(grid.values(), grid.values()), "{grid}");
            }
        }
    }

    #[test]
    fn every_grid_of_size_4_comes_out() {
        let grids: HashSet<Puzzle> =
            (0..5000).map(|seed| random_grid(Shape::ALL[0], seed)).collect();
        assert_eq!(grids.len(), 288);
    }

    #[test]
    fn grids_are_not_equivalent_to_each_other() {
        let forms = (0..500).map(|seed| canonical_form(&random_grid(Shape::CLASSIC, seed)));
        assert_eq!(forms.collect::<HashSet<_>>().len(), 500);
    }

    #[test]
    fn no_cell_favours_a_digit() {
        let mut counts = [[0; 9]; 81];
        for seed in 0..9000 {
            for (cell, digit) in random_grid(Shape::CLASSIC, seed).givens() {
                counts[Shape::CLASSIC.index_of(cell)][digit.index()] += 1;
            }
        }
        // 1,000 are expected, with a standard deviation of 30.
        assert!(counts.as_flattened().iter().all(|count| (850..1150).contains(count)));
    }
}
