//! Cells that need every digit that their houses can give them: the multi-sector locked set, and
//! the SK loop, which is one of a fixed shape.

use std::ops::ControlFlow::Continue;

use grid::{Cell, Digit, House};

use super::{CHUTE_PAIRS, CHUTES, cover};
use crate::board::Size;
use crate::found::{Flow, Found};
use crate::step::reason::{Exotic, Reason};
use crate::survey::{CellSet, Survey};
use crate::{Candidate, Step, Technique};

/// How many of the 16 cells of an SK loop may be filled.
const MOST_FILLED_IN_LOOP: usize = 2;
/// The rows and columns of a multi-sector locked set, fewest cells first.
const CROSSINGS: [(u32, u32); 8] = [(3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4), (5, 5)];
/// Among how many cells of a crossing one may be filled.
const CELLS_TO_A_FILLED_ONE: u32 = 6;

/// A digit, and a house that can give it once.
type Supply = (House, Digit);

pub(super) fn sk_loops<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    let line_pairs = || {
        CHUTE_PAIRS
            .into_iter()
            .flat_map(|[first, second]| first.into_iter().flat_map(move |a| second.map(|b| (a, b))))
    };
    for (top, bottom) in line_pairs() {
        for (left, right) in line_pairs() {
            let pivots = [(top, left), (top, right), (bottom, right), (bottom, left)]
                .map(|(row, column)| Cell::new(row, column));
            if pivots.iter().any(|&pivot| survey.empty_cells().contains(pivot)) {
                continue;
            }
            let cells: CellSet<S> = pivots.into_iter().flat_map(arms).collect();
            let cells = cells & survey.empty_cells();
            if cells.len() + MOST_FILLED_IN_LOOP < 16 {
                continue;
            }
            let [a, b, c, d] = pivots.map(|pivot| House::Box(survey.shape().box_of(pivot)));
            let (row, column) = (House::Row, House::Column);
            let round = [row(top), b, column(right), c, row(bottom), d, column(left), a];
            if let Some(mut supplies) = supplies(survey, cells, &|house| round.contains(&house)) {
                supplies.sort_by_key(|&(house, _)| round.iter().position(|&h| h == house));
                let removed = spare(survey, cells, &supplies);
                let reason = Reason::Exotic(Exotic::SkLoop { pivots, supplies });
                let pattern = survey.candidates(cells, survey.shape().digits());
                let step = Step::new(Technique::SkLoop, reason).showing(pattern).within(round);
                found.add(step.removing(removed))?;
            }
        }
    }
    Continue(())
}

/// The four cells that share both a box and a line with a pivot.
fn arms(pivot: Cell) -> impl Iterator<Item = Cell> {
    let across = CHUTES[pivot.column() / 3].map(|column| Cell::new(pivot.row(), column));
    let down = CHUTES[pivot.row() / 3].map(|row| Cell::new(row, pivot.column()));
    across.into_iter().chain(down).filter(move |&cell| cell != pivot)
}

/// Some rows, or some columns, as bits.
#[derive(Clone, Copy)]
struct Lines(u16);

impl Lines {
    fn choose(count: u32) -> impl Iterator<Item = Self> {
        (0..1u16 << 9).filter(move |bits| bits.count_ones() == count).map(Self)
    }

    fn houses(self, kind: fn(usize) -> House) -> impl Iterator<Item = House> {
        (0..9).filter(move |index| self.0 >> index & 1 == 1).map(kind)
    }
}

/// The multi-sector locked sets. They overlap much, so one is given only if it removes more.
pub(super) fn crossings<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    let cells_of = |lines: Lines, kind| {
        let cells = lines.houses(kind).map(|house| survey.cells_of(house));
        cells.fold(CellSet::default(), |all, line| all | line) & survey.empty_cells()
    };
    let singles = survey.cells_where(|digits| digits.len() == 1);
    let mut gone: Vec<Candidate> = Vec::new();
    for (height, width) in CROSSINGS {
        let least = (height * width - height * width / CELLS_TO_A_FILLED_ONE) as usize;
        let down: Vec<_> = Lines::choose(width).map(|c| (c, cells_of(c, House::Column))).collect();
        for rows in Lines::choose(height) {
            found.keep_going()?;
            let across = cells_of(rows, House::Row) - singles;
            for &(columns, down) in &down {
                let cells = across & down;
                if cells.len() < least || !may_be_locked(survey, cells) {
                    continue;
                }
                let Some(supplies) = supplies(survey, cells, &|_| true) else { continue };
                let removed = spare(survey, cells, &supplies);
                let is_whole = cells == cells_of(rows, House::Row) & down;
                let is_new = removed.iter().any(|candidate| !gone.contains(candidate));
                if is_whole && is_new && hangs_together(survey, cells, &supplies) {
                    gone.extend(&removed);
                    let lines = rows.houses(House::Row).chain(columns.houses(House::Column));
                    let pattern = survey.candidates(cells, survey.shape().digits());
                    let step =
                        Step::new(Technique::Msls, Reason::Exotic(Exotic::Msls { supplies }));
                    found.add(step.showing(pattern).within(lines).removing(removed))?;
                }
            }
        }
    }
    Continue(())
}

/// A quick test: places of a digit that do not see each other need a house each.
fn may_be_locked<S: Size>(survey: &Survey<S>, cells: CellSet<S>) -> bool {
    let needed = survey.shape().digits().iter().map(|digit| {
        let (mut open, mut apart) = (cells & survey.holders(digit), 0);
        while let Some(cell) = open.first() {
            open -= survey.peers(cell) | cell.into();
            apart += 1;
        }
        apart
    });
    needed.sum::<usize>() <= cells.len()
}

/// As many supplies as there are cells, which between them hold every candidate of the cells. Of
/// the ways to cover a digit, it takes the one that removes most.
fn supplies<S: Size>(
    survey: &Survey<S>,
    cells: CellSet<S>,
    allowed: &dyn Fn(House) -> bool,
) -> Option<Vec<Supply>> {
    let mut supplies = Vec::new();
    for digit in survey.digits_in(cells) {
        let most = cells.len() - supplies.len();
        let covers = cover::smallest(survey, cells & survey.holders(digit), most, allowed);
        let ways =
            covers.into_iter().map(|houses| houses.into_iter().map(|h| (h, digit)).collect());
        supplies.extend(ways.max_by_key(|way: &Vec<Supply>| spare(survey, cells, way).len())?);
    }
    supplies.sort();
    (supplies.len() == cells.len()).then_some(supplies)
}

/// The candidates that would waste a supply: those outside the cells, and those that use up two.
fn spare<S: Size>(survey: &Survey<S>, cells: CellSet<S>, supplies: &[Supply]) -> Vec<Candidate> {
    let mut spare = Vec::new();
    for (at, &(house, digit)) in supplies.iter().enumerate() {
        let earlier = supplies[..at].iter().filter(|supply| supply.1 == digit);
        let needed = earlier.fold(cells, |cells, &(house, _)| cells - survey.cells_of(house));
        spare.extend(survey.candidates(survey.places(house, digit) - needed, digit));
    }
    spare
}

/// Whether the supplies join all the cells. Otherwise they are several smaller sets side by side.
fn hangs_together<S: Size>(survey: &Survey<S>, cells: CellSet<S>, supplies: &[Supply]) -> bool {
    let mut joined: CellSet<S> = cells.first().into_iter().collect();
    for _ in supplies {
        for &(house, digit) in supplies {
            let served = survey.places(house, digit) & cells;
            if served.meets(joined) {
                joined |= served;
            }
        }
    }
    joined == cells
}
