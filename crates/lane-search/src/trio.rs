//! One node laid across three lanes, for a puzzle that has no company to fill the others.
//!
//! The three boxes of a diagonal share no line, so one visit can serve them all: lane `b` of
//! diagonal `d` holds the box in band `b` and stack `(b + d) % 3`. A sweep is then three visits
//! instead of nine. It removes exactly what a sweep of a block would, so the search tree is the same.

use crate::block::{Block, CELLS, row_of};
use crate::branch::{BoxScore, Choice};
use crate::sweep::{CHECKED, Checks, FULL, Kind, LIGHT, Triads, allowed, pencil_in_box, visit};
use crate::text::{given_of, symbol_of};
use crate::vector::{Lanes, Vector, union};

/// For each row of a block, the vector and the lane that hold its cell here.
const PLACES: [(u8, u8); CELLS] = {
    let (mut places, mut row) = ([(0, 0); CELLS], 0);
    while row < CELLS {
        let (band, stack) = (row / 27, row / 9 % 3);
        places[row] = (((stack + 3 - band) % 3 * 9 + row % 9) as u8, band as u8);
        row += 1;
    }
    places
};

/// The same for each cell of a line of text.
const TEXT_PLACES: [(u8, u8); CELLS] = {
    let (mut places, mut cell) = (PLACES, 0);
    while cell < CELLS {
        places[cell] = PLACES[row_of(cell)];
        cell += 1;
    }
    places
};

/// For each diagonal and band, the row of a block at which the box starts.
const FIRST_ROWS: [[u16; 32]; 3] = {
    let (mut rows, mut i) = ([[0; 32]; 3], 0);
    while i < 9 {
        let (diagonal, band) = (i / 3, i % 3);
        rows[diagonal][band] = (band * 27 + (band + diagonal) % 3 * 9) as u16;
        i += 1;
    }
    rows
};

/// How a node stands after a round of sweeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Dead,
    Solved,
    Quiet,
    Stirring,
}

#[derive(Clone, Copy)]
pub(crate) struct Trio<V> {
    diagonals: [[V; 9]; 3],
}

/// The triads of the two other boxes in each band and stack of a diagonal.
#[inline(always)]
fn neighbours<V: Vector>(triads: &[Triads<V>; 3], diagonal: usize) -> [Triads<V>; 2] {
    let (mut next, mut last) = (triads[(diagonal + 1) % 3], triads[(diagonal + 2) % 3]);
    for i in 0..3 {
        // The same stack lies one band up in the next diagonal, and one band down in the last.
        next.columns[i] = next.columns[i].rotate_three()[1];
        last.columns[i] = last.columns[i].rotate_three()[0];
    }
    [next, last]
}

impl<V: Vector> Trio<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { diagonals: [[V::splat(0); 9]; 3] }
    }

    #[inline(always)]
    fn at(&mut self, (vector, lane): (u8, u8)) -> &mut u16 {
        self.diagonals.as_flattened_mut()[usize::from(vector)].lane_mut(lane.into())
    }

    /// The candidates of the cell that a block keeps in `row`.
    #[inline(always)]
    pub(crate) fn cell(&mut self, row: usize) -> &mut u16 {
        self.at(PLACES[row])
    }

    #[inline(always)]
    fn triads(&self) -> [Triads<V>; 3] {
        [
            Triads::of(&self.diagonals[0]),
            Triads::of(&self.diagonals[1]),
            Triads::of(&self.diagonals[2]),
        ]
    }

    /// Becomes the root of a puzzle.
    #[inline(always)]
    pub(crate) fn read(&mut self, line: &[u8]) {
        for (&place, &symbol) in TEXT_PLACES.iter().zip(&line[..CELLS]) {
            *self.at(place) = given_of(symbol);
        }
        let givens = self.triads();
        for diagonal in 0..3 {
            let (own, [mut lines, last]) = (givens[diagonal], neighbours(&givens, diagonal));
            for i in 0..3 {
                lines.rows[i] = lines.rows[i] | last.rows[i];
                lines.columns[i] = lines.columns[i] | last.columns[i];
            }
            pencil_in_box(&mut self.diagonals[diagonal], union(own.rows), &lines);
        }
    }

    /// Writes a solution.
    #[inline(always)]
    pub(crate) fn write(&mut self, line: &mut [u8; CELLS]) {
        for (&place, symbol) in TEXT_PLACES.iter().zip(line) {
            *symbol = symbol_of(*self.at(place));
        }
    }

    /// Copies the cells to a lane of a block.
    #[inline(always)]
    pub(crate) fn copy_to(&mut self, block: &mut Block<impl Vector>, lane: usize) {
        for row in 0..CELLS {
            *block.rows[row].lane_mut(lane) = *self.cell(row);
        }
    }

    /// As [`Sweeper::round`](crate::sweep::Sweeper::round).
    #[inline(always)]
    pub(crate) fn round(&mut self, warm_up: usize, stir: u16) -> State {
        let (mut triads, mut checks) = (self.triads(), Checks::new());
        for _ in 0..warm_up {
            self.sweep::<LIGHT>(&mut triads, &mut checks);
        }
        self.sweep::<FULL>(&mut triads, &mut checks);
        self.sweep::<CHECKED>(&mut triads, &mut checks);
        let (standing, three) = (checks.summed_in_threes().standing(stir), Lanes::first(3));
        if standing.alive & three != three {
            State::Dead
        } else if standing.full & three == three {
            State::Solved
        } else if standing.quiet & three == three {
            State::Quiet
        } else {
            State::Stirring
        }
    }

    #[inline(always)]
    fn sweep<const KIND: Kind>(&mut self, triads: &mut [Triads<V>; 3], checks: &mut Checks<V>) {
        self.visit::<KIND>(0, triads, checks);
        self.visit::<KIND>(1, triads, checks);
        self.visit::<KIND>(2, triads, checks);
    }

    #[inline(always)]
    fn visit<const KIND: Kind>(
        &mut self,
        diagonal: usize,
        triads: &mut [Triads<V>; 3],
        checks: &mut Checks<V>,
    ) {
        let [a, b] = neighbours(triads, diagonal);
        let allowed =
            Triads { rows: allowed(&a.rows, &b.rows), columns: allowed(&a.columns, &b.columns) };
        visit::<V, KIND>(&mut self.diagonals[diagonal], &mut triads[diagonal], &allowed, checks);
    }

    /// The choice that [`Strategy::FarReaching`](crate::branch::Strategy::FarReaching) makes in a block.
    #[inline(always)]
    pub(crate) fn choose(&mut self, scores: &mut [BoxScore<V>; 3]) -> Choice {
        for diagonal in 0..3 {
            scores[diagonal].set(&self.diagonals[diagonal]);
        }
        let (open, mut best) = ([scores[0].open, scores[1].open, scores[2].open], V::splat(0));
        for diagonal in 0..3 {
            let (own, [mut lines, last]) = (open[diagonal], neighbours(&open, diagonal));
            for i in 0..3 {
                lines.rows[i] = lines.rows[i] + last.rows[i] + own.rows[i];
                lines.columns[i] = lines.columns[i] + last.columns[i] + own.columns[i];
            }
            best = best.max(scores[diagonal].best_key(&lines, V::load(&FIRST_ROWS[diagonal])));
        }
        let [second, third] = best.rotate_three();
        let row = Choice::row_of_key(best.max(second).max(third).lane(0));
        let (vector, lane) = PLACES[row];
        Choice::new(row, *self.cell(row), scores[usize::from(vector / 9)].pairs.lane(lane.into()))
    }
}
