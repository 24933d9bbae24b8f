//! How the candidates of a classic position bear on each other.

use techniques::{Candidate, Position};

/// Whether two candidates cannot both be true.
pub(crate) fn excludes(a: Candidate, b: Candidate, position: &Position) -> bool {
    if a.cell == b.cell {
        a.digit != b.digit
    } else {
        a.digit == b.digit && position.shape().sees(a.cell, b.cell)
    }
}

/// The sets of candidates that hold this one, and have exactly one that is true: the places of its
/// digit in each of its houses, and last the candidates of its cell.
pub(crate) fn groups_of(candidate: Candidate, position: &Position) -> Vec<Vec<Candidate>> {
    let (Candidate { cell, digit }, shape) = (candidate, position.shape());
    let places = |house| {
        let cells = shape.cells_of(house).filter(|&it| position.candidates(it).contains(digit));
        cells.map(|cell| Candidate { cell, digit }).collect()
    };
    let in_cell = position.candidates(cell).iter().map(|digit| Candidate { cell, digit }).collect();
    shape.houses_of(cell).into_iter().map(places).chain([in_cell]).collect()
}
