//! Aligned pair and triple exclusion. Some ways to fill two or three *base* cells would leave no
//! digit for an *excluder*, a small cell that sees them all. A candidate that is in none of the
//! other ways is false.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Board, Cells, Mask, Size, digit_at, has_several, has_three, has_two, ones};
use crate::step::reason::{DeadEnd, Reason};
use crate::{Step, Technique};

/// Two cells of one box and one line of a 25×25 grid have this many.
const MOST_COMMON_PEERS: usize = 43;

pub(crate) fn find_pair<S: Size>(board: &Board<S>) -> Option<Step> {
    pairs(board, |step| step.map_or(Continue(()), Break)).break_value()
}

/// Visits each pair that could have a step, with its step.
pub(crate) fn pairs<S: Size, B>(
    board: &Board<S>,
    mut visit: impl FnMut(Option<Step>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_pair(board, board.cells_where(has_two), |a, b, excluders| {
        visit(exclusion(board, [a, b], excluders))
    })
}

/// Visits each pair that could start a triple, with the steps of those triples.
pub(crate) fn triples<S: Size, B>(
    board: &Board<S>,
    visit: impl FnMut(Vec<Step>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    triples_near(board, board.cells().collect(), visit)
}

/// The search for triples. From one step to the next few cells change, and a triple that had no
/// step has none until one of its cells or excluders does.
#[derive(Default)]
pub(crate) struct Triples {
    /// The candidates of each cell on the last board that had no step.
    barren: Vec<Mask>,
}

impl Triples {
    pub fn find<S: Size>(&mut self, board: &Board<S>) -> Option<Step> {
        let is_comparable = self.barren.len() == board.cells().len();
        let is_same = |cell: usize| is_comparable && self.barren[cell] == board.digits(cell);
        let changed = board.cells().filter(|&cell| !is_same(cell)).collect();
        let first = |steps: Vec<Step>| steps.into_iter().next().map_or(Continue(()), Break);
        let step = triples_near(board, changed, first).break_value();
        if step.is_none() {
            board.all_digits().clone_into(&mut self.barren);
        }
        step
    }
}

/// The third base cell is a small one that sees one of the first two. One of the three, or an
/// excluder, is among the `changed` cells.
fn triples_near<S: Size, B>(
    board: &Board<S>,
    changed: Cells<S>,
    mut visit: impl FnMut(Vec<Step>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let small = board.cells_where(|digits| has_two(digits) | has_three(digits));
    each_pair(board, small, |a, b, excluders| {
        let mut near = (board.peers(a) | board.peers(b)) - [a, b].into_iter().collect();
        if !changed.contains(a) && !changed.contains(b) {
            near &= (excluders & changed).iter().fold(changed, |all, cell| all | board.peers(cell));
        }
        let steps = (seeing_two(board, excluders) & small & near).iter().filter_map(|c| {
            // With `b` as its third cell, the same triple has been through here before.
            let is_repeat = c < b && small.contains(b) && (board.sees(a, b) || board.sees(c, b));
            let step = if is_repeat {
                None
            } else {
                exclusion(board, [a, b, c], excluders & board.peers(c))
            };
            Some((c, step?))
        });
        let turn = |c| board.peers_in_order(a).chain(board.peers_in_order(b)).position(|p| p == c);
        let mut steps: Vec<(usize, Step)> = steps.collect();
        steps.sort_by_key(|&(c, _)| turn(c));
        visit(steps.into_iter().map(|(_, step)| step).collect())
    })
}

/// Tries each pair of empty cells that both see two or more of the `small` cells.
fn each_pair<S: Size, B>(
    board: &Board<S>,
    small: Cells<S>,
    mut attempt: impl FnMut(usize, usize, Cells<S>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut earlier = Cells::default();
    for b in board.cells_where(has_several).iter() {
        let near_b = small & board.peers(b);
        for a in (seeing_two(board, near_b) & earlier).iter() {
            attempt(a, b, near_b & board.peers(a))?;
        }
        earlier.insert(b);
    }
    Continue(())
}

/// The cells that see at least two of some cells.
#[inline]
fn seeing_two<S: Size>(board: &Board<S>, cells: Cells<S>) -> Cells<S> {
    let (mut once, mut twice) = (Cells::default(), Cells::default());
    for cell in cells.iter() {
        twice |= once & board.peers(cell);
        once |= board.peers(cell);
    }
    twice
}

#[inline]
fn exclusion<S: Size, const N: usize>(
    board: &Board<S>,
    base: [usize; N],
    excluders: Cells<S>,
) -> Option<Step> {
    let all = base.iter().fold(0, |all, &cell| all | board.digits(cell));
    let (mut threats, mut len) = ([0; MOST_COMMON_PEERS + 1], 0);
    for digits in excluders.iter().map(|cell| board.digits(cell)) {
        let is_threat = digits & !all == 0;
        threats[len] = digits;
        len += usize::from(is_threat);
    }
    if len == 0 {
        return None;
    }
    let lost = unsupported(board, base, &threats[..len]);
    (lost != [0; N]).then(|| step(board, &base, &lost, excluders))
}

/// The candidates of each base cell that are in no filling which spares a digit of each threat.
fn unsupported<S: Size, const N: usize>(
    board: &Board<S>,
    base: [usize; N],
    threats: &[Mask],
) -> [Mask; N] {
    // The last cell's digits are settled all at once, for each way to fill the others. A pair is a
    // triple whose first two cells are the same.
    let [a, b, c] = [base[0], base[N - 2], base[N - 1]];
    let clashes = |x, y| if board.sees(x, y) { Mask::MAX } else { 0 };
    let (ab, ac, bc) = (clashes(a, b), clashes(a, c), clashes(b, c));
    let mut lost = base.map(|cell| board.digits(cell));
    for x in ones(board.digits(a)).map(|digit| 1 << digit) {
        let seconds = if N == 2 { x } else { board.digits(b) & !(x & ab) };
        for y in ones(seconds).map(|digit| 1 << digit) {
            let mut last = board.digits(c) & !(x & ac | y & bc);
            for left in threats.iter().map(|threat| threat & !(x | y)) {
                last &= !(left * Mask::from(!has_several(left))) * Mask::from(left != 0);
            }
            let works = Mask::from(last != 0);
            lost[0] &= !(x * works);
            lost[N - 2] &= !(y * works);
            lost[N - 1] &= !last;
        }
    }
    lost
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
