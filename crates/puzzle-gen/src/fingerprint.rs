//! A number that is the same for all puzzles that are equivalent.

use grid::Puzzle;

use crate::canonical_form;
use crate::plan::is_tiny;

/// How often the colours are passed on.
const ROUNDS: usize = 3;

/// The same for puzzles that differ only by relabelling digits, reordering lines within bands and
/// stacks, reordering those, or transposing. Other puzzles almost never share one.
pub(crate) fn fingerprint(puzzle: &Puzzle) -> u64 {
    // Colours cannot tell very regular puzzles apart, and a tiny grid has none to spare.
    if is_tiny(puzzle.shape()) {
        exact_fingerprint(canonical_form(puzzle).values())
    } else {
        colour_sum(puzzle)
    }
}

/// Several times quicker than the canonical form. Each clue gets a colour from the colours in its row, column, box, band, stack and digit, and
/// that is repeated. Sums make the order irrelevant.
fn colour_sum(puzzle: &Puzzle) -> u64 {
    let (shape, values) = (puzzle.shape(), puzzle.values());
    let (height, width) = (shape.box_rows(), shape.box_columns());
    // Every cell is written, but only a clue is kept: a branch on that could not be predicted.
    let (mut clues, mut count) = (vec![([0; 6], 1_u64); values.len() + 1], 0);
    for (row, values) in values.chunks(shape.size()).enumerate() {
        let band = row / height;
        for (stack, values) in values.chunks(width).enumerate() {
            for (column, &value) in (stack * width..).zip(values) {
                let digit = usize::from(value.wrapping_sub(1));
                clues[count].0 =
                    [row, column, band, stack, band * height + stack, digit].map(|n| n as u8);
                count += usize::from(value != 0);
            }
        }
    }
    clues.truncate(count);
    for _ in 0..ROUNDS {
        let mut sums = [[0_u64; 25]; 6];
        for (groups, colour) in &clues {
            for (sums, &group) in sums.iter_mut().zip(groups) {
                sums[usize::from(group)] = sums[usize::from(group)].wrapping_add(*colour);
            }
        }
        for (groups, colour) in &mut clues {
            let [row, column, band, stack, square, digit] =
                std::array::from_fn(|kind| sums[kind][usize::from(groups[kind])]);
            let (across, down) = (mix(row, band), mix(column, stack));
            let lines = if height == width { across.wrapping_add(down) } else { mix(across, down) };
            *colour = mix(mix(lines, *colour), mix(square, digit));
        }
    }
    clues.iter().fold(0, |sum, &(_, colour)| sum.wrapping_add(colour))
}

/// The same only for equal puzzles, in practice.
pub(crate) fn exact_fingerprint(values: &[u8]) -> u64 {
    values.iter().fold(0, |hash, &value| mix(hash, value.into()))
}

/// A hash of two numbers in order. The constants are the fractions of π and of the golden ratio.
fn mix(first: u64, second: u64) -> u64 {
    let product =
        u128::from(first ^ 0x243F_6A88_85A3_08D3) * u128::from(second ^ 0x9E37_79B9_7F4A_7C15);
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use grid::Shape;
    use reference_solver::Random;

    use super::*;

    /// The canonical form is equivalent to the puzzle, and the same for all that are.
    fn both(values: Vec<u8>) -> (u64, Puzzle) {
        let puzzle = Puzzle::from_values(values).unwrap();
        (fingerprint(&puzzle), canonical_form(&puzzle))
    }

    #[test]
    fn an_equivalent_puzzle_has_the_same_fingerprint() {
        let mut random = Random::new(1);
        for &shape in Shape::ALL {
            for _ in 0..10 {
                let (print, equivalent) = both(random.puzzle(shape.size(), shape.cell_count() / 2));
                assert_eq!(fingerprint(&equivalent), print);
            }
        }
    }

    #[test]
    fn different_puzzles_have_different_fingerprints() {
        let (mut random, mut seen) = (Random::new(2), HashMap::new());
        for (size, clues) in [(4, 6), (4, 8), (8, 22), (9, 24), (9, 70)].repeat(2000) {
            let (print, form) = both(random.puzzle(size, clues));
            assert_eq!(*seen.entry(print).or_insert_with(|| form.clone()), form);
        }
    }
}
