//! ALS-XZ. An *almost locked set* is some cells of a house with one candidate more than they have
//! cells, so it can do without one digit at most. If two sets cannot both hold the digit X, one of
//! them holds all its other digits, among them any Z that both have.

use grid::DigitSet;

use crate::board::{Board, Cells, Mask, Size, count, digit_at, has_several, ones};
use crate::step::reason::Reason;
use crate::{Step, Technique};

/// Larger sets are harder to follow than the chain that they would replace.
const LARGEST_SET: usize = 5;

struct Set<S: Size> {
    cells: Cells<S>,
    digits: Mask,
    /// For each of the digits, upwards, the other candidates that see all its places in the set.
    common_peers: Vec<Cells<S>>,
}

impl<S: Size> Set<S> {
    fn size(&self) -> usize {
        self.common_peers.len() - 1
    }

    fn common_peers(&self, digit: usize) -> Cells<S> {
        self.common_peers[count(self.digits & ((1 << digit) - 1))]
    }
}

/// The step with the fewest cells.
pub(crate) fn find<S: Size>(board: &Board<S>) -> Option<Step> {
    let holders: Vec<Cells<S>> = (0..board.n()).map(|digit| board.cells_with(digit)).collect();
    let sets = all_sets(board, &holders);
    let mut best: Option<(usize, Step)> = None;
    for (at, b) in sets.iter().enumerate() {
        for a in &sets[..at] {
            let size = a.size() + b.size();
            if best.as_ref().is_some_and(|&(least, _)| size >= least) {
                break;
            }
            if has_several(a.digits & b.digits)
                && (a.cells & b.cells).is_empty()
                && let Some(step) = join(board, &holders, a, b)
            {
                best = Some((size, step));
            }
        }
    }
    best.map(|(_, step)| step)
}

/// Smallest first.
fn all_sets<S: Size>(board: &Board<S>, holders: &[Cells<S>]) -> Vec<Set<S>> {
    let mut sets = Vec::new();
    for size in 1..=LARGEST_SET {
        board.almost_locked_sets(size, |cells, digits| {
            let common_peers =
                ones(digits).map(|d| board.common_peers((cells & holders[d]).iter()) & holders[d]);
            sets.push(Set { cells, digits, common_peers: common_peers.collect() });
        });
    }
    sets
}

fn join<S: Size>(board: &Board<S>, holders: &[Cells<S>], a: &Set<S>, b: &Set<S>) -> Option<Step> {
    let common = a.digits & b.digits;
    let link = ones(common).find(|&x| ((b.cells & holders[x]) - a.common_peers(x)).is_empty())?;
    let victims_of = |z| a.common_peers(z) & b.common_peers(z);
    let z = ones(common).find(|&z| z != link && !victims_of(z).is_empty())?;
    let sets = [a, b].map(|set| {
        (set.cells.iter().map(|cell| board.cell(cell)).collect(), DigitSet::from_bits(set.digits))
    });
    let step = Step::new(Technique::AlsXz, Reason::AlmostLocked { sets, link: digit_at(link) })
        .showing(board.candidates((a.cells | b.cells).iter(), board.all()));
    Some(step.removing(board.candidates(victims_of(z).iter(), 1 << z)))
}
