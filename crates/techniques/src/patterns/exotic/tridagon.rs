//! The tridagon: a diagonal in each of four boxes, which three digits cannot fill.
//!
//! Read a diagonal's digits from the top down. They go round in one of two directions, as 123 or as
//! 321, and the diagonal beside it in the band must go the same way. So must the diagonals of a
//! stack, read from left to right. A rising diagonal turns one reading into the reverse of the
//! other, so an odd number of them cannot close the ring.

use grid::{Cell, DigitSet};

use super::CHUTE_PAIRS;
use crate::board::Size;
use crate::found::{Flow, Found};
use crate::step::reason::{Exotic, Reason};
use crate::survey::Survey;
use crate::{Candidate, Step, Technique};

/// How many of the twelve cells may have other candidates, the guardians.
const MOST_GUARDED_CELLS: usize = 3;

/// The column of each row of a box.
const DIAGONALS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [1, 0, 2], [0, 2, 1]];
/// So many of the diagonals fall to the right, and the rest rise.
const FALLING: usize = 3;

#[derive(Clone, Copy)]
struct Diagonal {
    cells: [Cell; 3],
    rises: bool,
    guarded: usize,
}

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    let mut triples: Vec<DigitSet> =
        survey.empty_cells().iter().map(|c| survey.digits(c)).collect();
    triples.retain(|digits| digits.len() == 3);
    triples.sort_by_key(|digits| digits.bits());
    triples.dedup();

    let mut steps = Vec::new();
    for triple in triples {
        for [top, bottom] in CHUTE_PAIRS {
            for [left, right] in CHUTE_PAIRS {
                let boxes = [(top, left), (top, right), (bottom, left), (bottom, right)];
                let choices = boxes.map(|(rows, columns)| diagonals(survey, triple, rows, columns));
                steps.extend(rings(&choices).iter().map(|ring| step(survey, triple, ring)));
            }
        }
    }
    steps.sort_by_key(|&(guardians, _)| guardians);
    steps.into_iter().try_for_each(|(_, step)| found.add(step))
}

/// The diagonals of a box whose cells all have some of the triple.
fn diagonals<S: Size>(
    survey: &Survey<S>,
    triple: DigitSet,
    rows: [usize; 3],
    columns: [usize; 3],
) -> Vec<Diagonal> {
    let diagonals = DIAGONALS.iter().enumerate().filter_map(|(at, offsets)| {
        let cells = [0, 1, 2].map(|row| Cell::new(rows[row], columns[offsets[row]]));
        let digits = cells.map(|cell| survey.digits(cell));
        let guarded = digits.iter().filter(|&&digits| !(digits - triple).is_empty()).count();
        let fits = digits.iter().all(|&digits| !(digits & triple).is_empty());
        fits.then_some(Diagonal { cells, rises: at >= FALLING, guarded })
    });
    diagonals.collect()
}

/// The ways to take a diagonal of each box, with few guardians and an odd number that rise.
fn rings(boxes: &[Vec<Diagonal>; 4]) -> Vec<Vec<Diagonal>> {
    let mut rings = vec![Vec::new()];
    for choices in boxes {
        let longer =
            rings.iter().flat_map(|ring| choices.iter().map(|&d| [ring, &[d][..]].concat()));
        rings = longer
            .filter(|ring| ring.iter().map(|d| d.guarded).sum::<usize>() <= MOST_GUARDED_CELLS)
            .collect();
    }
    rings.retain(|ring| ring.iter().filter(|diagonal| diagonal.rises).count() % 2 == 1);
    rings
}

/// What follows from one of the guardians being true, and how many they are.
fn step<S: Size>(survey: &Survey<S>, triple: DigitSet, ring: &[Diagonal]) -> (usize, Step) {
    let shape = survey.shape();
    let cells = || ring.iter().flat_map(|diagonal| diagonal.cells);
    let mut guardians: Vec<Candidate> =
        survey.candidates(cells(), shape.digits() - triple).collect();
    guardians.sort();
    let reason = Reason::Exotic(Exotic::Tridagon {
        triple,
        diagonals: ring.iter().map(|diagonal| (diagonal.cells, diagonal.rises)).collect(),
        guardians: guardians.clone(),
    });
    let step = Step::new(Technique::Tridagon, reason)
        .showing(survey.candidates(cells(), shape.digits()))
        .within(ring.iter().map(|diagonal| shape.houses_of(diagonal.cells[0])[2]));
    let step = match guardians[..] {
        // Only a position without a solution has none.
        [] => step,
        [only] => step.placing(only),
        _ => step.removing(survey.candidates(survey.empty_cells(), shape.digits()).filter(
            |&other| {
                guardians.iter().all(|guardian| guardian.excludes(other, |a, b| shape.sees(a, b)))
            },
        )),
    };
    (guardians.len(), step)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether three digits can fill the cells so that no two that see each other are equal.
    fn can_fill(cells: &[Cell], digits: &mut Vec<u8>) -> bool {
        let Some(&cell) = cells.get(digits.len()) else { return true };
        let houses = |cell| grid::Shape::CLASSIC.houses_of(cell);
        let sees = |other| houses(other).iter().any(|house| houses(cell).contains(house));
        (0..3).any(|digit| {
            let clashes = cells.iter().zip(&*digits).any(|(&c, &d)| d == digit && sees(c));
            digits.push(digit);
            let fits = !clashes && can_fill(cells, digits);
            digits.pop();
            fits
        })
    }

    #[test]
    fn the_rings_are_just_those_that_three_digits_cannot_fill() {
        let boxes = [(0, 0), (0, 3), (3, 0), (3, 3)].map(|(top, left)| {
            let diagonals = DIAGONALS.iter().enumerate().map(|(at, offsets)| {
                let cells = [0, 1, 2].map(|row| Cell::new(top + row, left + offsets[row]));
                Diagonal { cells, rises: at >= FALLING, guarded: 0 }
            });
            diagonals.collect::<Vec<_>>()
        });
        for choice in 0..6usize.pow(4) {
            let ring = [0, 1, 2, 3].map(|at| boxes[at][choice / 6usize.pow(at as u32) % 6]);
            let cells: Vec<Cell> = ring.iter().flat_map(|diagonal| diagonal.cells).collect();
            let is_taken = !rings(&ring.map(|diagonal| vec![diagonal])).is_empty();
            assert_ne!(is_taken, can_fill(&cells, &mut Vec::new()), "{cells:?}");
        }
    }
}
