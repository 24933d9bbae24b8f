//! Chooses a candidate in each node, and splits the node into one child with it and one without.

use crate::block::{ALL, Block, CELLS};
use crate::deferred::Deferred;
use crate::sweep::Triads;
use crate::vector::{Lanes, Vector, majority};

/// A cell's key is its score times this, plus its row in the block. The greatest key wins.
const POINT: u16 = 128;
/// What every open cell scores, so that it beats a filled one whatever it loses below.
const OPEN: u16 = 40 * POINT;
/// The gain for holding one end of a diagonal pair.
const DIAGONAL_PAIR: u16 = 40 * POINT;
/// The loss for having more than two candidates.
const MANY_CANDIDATES: u16 = 17 * POINT;
/// The loss for a candidate that is confined to one line of the box, so that placing it tells that
/// line's other boxes nothing.
const CONFINED: u16 = 5 * POINT;

/// How to choose the candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// The one whose two outcomes reach furthest, which makes a hard puzzle's tree small.
    FarReaching,
    /// One of a cell with the fewest candidates. It is cheaper, and a tree whose leaves are nearly
    /// all solutions cannot be made smaller.
    FewestCandidates,
}

/// Working space for the choice.
pub(crate) struct Brancher<V> {
    keys: [[V; 9]; 9],
    /// For each box, the digits to take before a cell's others.
    preferred: [V; 9],
    /// For each box, the open cells in each triad, in points.
    open: [Triads<V>; 9],
}

impl<V: Vector> Brancher<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let zeros = [V::splat(0); 9];
        Self { keys: [zeros; 9], preferred: zeros, open: [Triads::of(&zeros); 9] }
    }

    /// Turns the nodes of `block`, which are alive and not full, into their first children, in which
    /// the chosen candidate is placed. The second children, which lack it, go on top of `deferred`.
    #[inline(always)]
    pub(crate) fn split(
        &mut self,
        block: &mut Block<V>,
        lanes: Lanes,
        by: Strategy,
        deferred: &mut Deferred<V>,
    ) {
        let best = match by {
            Strategy::FarReaching => self.far_reaching(block),
            Strategy::FewestCandidates => self.fewest_candidates(block),
        };
        let rows = best & V::splat(POINT - 1);
        block.turn_left();
        let second = deferred.push(block, lanes);
        second.step_right();
        for lane in lanes {
            let row = usize::from(rows.lane(lane)).min(CELLS - 1);
            let candidates = block.rows[row].lane(lane);
            let preferred = candidates & self.preferred[row / 9].lane(lane);
            let choice = if preferred != 0 { preferred } else { candidates };
            let digit = choice & choice.wrapping_neg();
            *block.rows[row].lane_mut(lane) = digit;
            *second.rows[row].lane_mut(lane) = candidates ^ digit;
        }
    }

    /// The best choice is a *diagonal pair*: a digit with two places in a box, in different rows and
    /// columns. Either child then places it, with news for both the band and the stack. After that
    /// a cell scores a point for each open cell that it sees outside its own two triads.
    #[inline(always)]
    fn far_reaching(&mut self, block: &Block<V>) -> V {
        let zero = V::splat(0);
        let (mut in_rows, mut in_columns) = ([[zero; 3]; 3], [[zero; 3]; 3]);
        for band in 0..3 {
            for stack in 0..3 {
                let b = band * 3 + stack;
                self.score_box(b, &block.boxes()[b]);
                for i in 0..3 {
                    in_rows[band][i] = in_rows[band][i] + self.open[b].rows[i];
                    in_columns[stack][i] = in_columns[stack][i] + self.open[b].columns[i];
                }
            }
        }
        let mut best = zero;
        for band in 0..3 {
            for stack in 0..3 {
                let b = band * 3 + stack;
                let Triads { rows, columns } = self.open[b];
                let in_box = rows[0] + rows[1] + rows[2] + V::splat(b as u16 * 9);
                // Three points on top keep the column term from going under zero.
                let mut by_column = [zero; 3];
                for j in 0..3 {
                    by_column[j] = in_columns[stack][j] - columns[j] - columns[j]
                        + V::splat(3 * POINT + j as u16);
                }
                for i in 0..3 {
                    let keys = &self.keys[b][i * 3..][..3];
                    let in_triad = (keys[0] + by_column[0])
                        .max(keys[1] + by_column[1])
                        .max(keys[2] + by_column[2]);
                    let by_row = in_rows[band][i] - rows[i] - rows[i] + V::splat(i as u16 * 3);
                    best = best.max(in_triad + by_row + in_box);
                }
            }
        }
        best
    }

    /// The part of the keys that one box decides alone.
    #[inline(always)]
    fn score_box(&mut self, b: usize, x: &[V; 9]) {
        let Triads { rows, columns } = Triads::of(x);
        let spread = majority(rows) & majority(columns);
        let twice_in_a_row = majority([x[0], x[1], x[2]])
            | majority([x[3], x[4], x[5]])
            | majority([x[6], x[7], x[8]]);
        let pairs = spread.without(twice_in_a_row | rows[0] & rows[1] & rows[2]);
        let mut open = [V::splat(0); 9];
        for i in 0..9 {
            let others = x[i].drop_lowest();
            let key = V::splat(OPEN) + V::splat(DIAGONAL_PAIR).if_any(x[i] & pairs)
                - V::splat(MANY_CANDIDATES).if_any(others.drop_lowest())
                - V::splat(CONFINED).if_any(x[i].without(spread));
            self.keys[b][i] = key.if_any(others);
            open[i] = V::splat(POINT).if_any(others);
        }
        self.preferred[b] = pairs;
        self.open[b] = Triads {
            rows: [
                open[0] + open[1] + open[2],
                open[3] + open[4] + open[5],
                open[6] + open[7] + open[8],
            ],
            columns: [
                open[0] + open[3] + open[6],
                open[1] + open[4] + open[7],
                open[2] + open[5] + open[8],
            ],
        };
    }

    #[inline(always)]
    fn fewest_candidates(&mut self, block: &Block<V>) -> V {
        self.preferred.fill(V::splat(ALL));
        let (mut best, mut key) = (V::splat(0), V::splat(3 * POINT));
        for cell in &block.rows[..CELLS] {
            let second = cell.drop_lowest();
            let third = second.drop_lowest();
            let loss = V::splat(POINT).if_any(third) + V::splat(POINT).if_any(third.drop_lowest());
            best = best.max((key - loss).if_any(second));
            key = key + V::splat(1);
        }
        best
    }
}
