//! Aligned pair and triple exclusion. Some ways to fill two or three *base* cells would leave no
//! digit for an *excluder*, a small cell that sees them all. A candidate that is in none of the
//! other ways is false.

use crate::board::{Board, Cells, Mask, Size, count, digit_at, has_several, has_two, ones};
use crate::reason::{DeadEnd, Reason};
use crate::{Step, Technique};

pub(crate) fn find_pair<S: Size>(board: &Board<S>) -> Option<Step> {
    first_of_pairs(board, board.cells_where(has_two), |a, b, excluders| {
        exclusion(board, [a, b], excluders)
    })
}

/// The third base cell is a small one that sees one of the first two.
pub(crate) fn find_triple<S: Size>(board: &Board<S>) -> Option<Step> {
    let small = board.cells_where(|digits| matches!(count(digits), 2 | 3));
    first_of_pairs(board, small, |a, b, excluders| {
        let near_b = board.peers_in_order(b).filter(|&c| !board.sees(a, c));
        board.peers_in_order(a).chain(near_b).find_map(|c| {
            let excluders = excluders & board.peers(c);
            if !(small.contains(c) & excluders.has_several()) || c == a || c == b {
                return None;
            }
            // With `b` as its third cell, the same triple has been through here before.
            let is_repeat = c < b && small.contains(b) && (board.sees(a, b) || board.sees(c, b));
            if is_repeat { None } else { exclusion(board, [a, b, c], excluders) }
        })
    })
}

/// Tries each pair of empty cells that both see two or more of the `small` cells.
fn first_of_pairs<S: Size>(
    board: &Board<S>,
    small: Cells<S>,
    mut attempt: impl FnMut(usize, usize, Cells<S>) -> Option<Step>,
) -> Option<Step> {
    let open = board.cells_where(has_several);
    open.iter().find_map(|b| {
        let near_b = small & board.peers(b);
        open.iter().take_while(|&a| a < b).find_map(|a| {
            let excluders = near_b & board.peers(a);
            if excluders.has_several() { attempt(a, b, excluders) } else { None }
        })
    })
}

fn exclusion<S: Size, const N: usize>(
    board: &Board<S>,
    base: [usize; N],
    excluders: Cells<S>,
) -> Option<Step> {
    let all = base.iter().fold(0, |all, &cell| all | board.digits(cell));
    let excluders: Cells<S> = excluders.iter().filter(|&e| board.digits(e) & !all == 0).collect();
    if excluders.is_empty() {
        return None;
    }
    // The last cell's digits are settled all at once, for each way to fill the others.
    let mut unsupported = base.map(|cell| board.digits(cell));
    each_filling(board, &base[..N - 1], &mut [0; N], 0, &mut |filling| {
        let used = filling.iter().fold(0, |used, digit| used | digit);
        let mut last = board.digits(base[N - 1]);
        for (&cell, digit) in base.iter().zip(filling) {
            last &= if board.sees(cell, base[N - 1]) { !digit } else { Mask::MAX };
        }
        for excluder in excluders.iter() {
            let left = board.digits(excluder) & !used;
            last &= if has_several(left) {
                Mask::MAX
            } else if left == 0 {
                0
            } else {
                !left
            };
        }
        if last != 0 {
            unsupported[N - 1] &= !last;
            unsupported.iter_mut().zip(filling).for_each(|(digits, digit)| *digits &= !digit);
        }
    });
    (unsupported != [0; N]).then(|| step(board, &base, &unsupported, excluders))
}

/// Visits each way to fill `cells` without a clash among them, as one bit for each cell.
fn each_filling<S: Size>(
    board: &Board<S>,
    cells: &[usize],
    filling: &mut [Mask],
    filled: usize,
    visit: &mut impl FnMut(&[Mask]),
) {
    let earlier = cells.iter().zip(&filling[..filled]);
    let seen = earlier.filter(|&(&cell, _)| board.sees(cell, cells[filled]));
    let taken = seen.fold(0, |taken, (_, digit)| taken | digit);
    for digit in ones(board.digits(cells[filled]) & !taken) {
        filling[filled] = 1 << digit;
        if filled + 1 == cells.len() {
            visit(&filling[..=filled]);
        } else {
            each_filling(board, cells, filling, filled + 1, visit);
        }
    }
}

fn step<S: Size>(board: &Board<S>, base: &[usize], lost: &[Mask], excluders: Cells<S>) -> Step {
    let mut cases = Vec::new();
    each_filling(board, base, &mut [0; 3], 0, &mut |filling| {
        let used = filling.iter().fold(0, |used, digit| used | digit);
        if filling.iter().zip(lost).any(|(digit, lost)| digit & lost != 0)
            && let Some(emptied) = excluders.iter().find(|&cell| board.digits(cell) & !used == 0)
        {
            let digits = filling.iter().flat_map(|&digit| ones(digit)).map(digit_at).collect();
            cases.push(DeadEnd { digits, emptied: board.cell(emptied) });
        }
    });
    let shown = cases.iter().map(|case| board.index(case.emptied)).chain(base.iter().copied());
    let shown: Vec<_> = board.candidates(shown, board.all()).collect();
    let technique = if base.len() == 2 { Technique::AlignedPair } else { Technique::AlignedTriple };
    let reason = Reason::Aligned { base: base.iter().map(|&c| board.cell(c)).collect(), cases };
    let victims = base.iter().zip(lost).flat_map(|(&cell, &lost)| board.candidates([cell], lost));
    Step::new(technique, reason).showing(shown).removing(victims)
}
