//! Unique rectangles and loops as the rating scale has them, with both digits in every cell. If the
//! cells held only those two, the digits could swap places and give a second solution.

use std::ops::ControlFlow::Continue;

use grid::{Cell, DigitSet, House};

use super::escapes::{Consequence, Extras, LARGEST_SUBSET};
use crate::board::{Board, Size};
use crate::budget::Budget;
use crate::step::reason::Reason;
use crate::survey::{CellSet, PencilMarks};
use crate::{Rating, Step, Stopped, Technique};

/// Only paths of this length can be so many that the search takes noticeable time.
const LONG_PATH: usize = 12;

/// The rating of a step, before it is rounded, and then its type. The lowest is the simplest.
type Rank = (f64, u8);

/// The step with the lowest rank, and of those the first found.
pub(crate) fn find<S: Size>(board: &Board<S>, budget: &Budget) -> Result<Option<Step>, Stopped> {
    let mut best: Option<(Rank, Step)> = None;
    each_loop(&PencilMarks::new(board.clone()), Reach::Scale, budget, &mut |found| {
        found.consequences(|rank, consequence| {
            if best.as_ref().is_none_or(|best| rank < best.0) {
                best = Some((rank, found.step(rank, consequence)));
            }
        });
    })?;
    Ok(best.map(|(_, step)| step))
}

/// The steps of every loop of up to `longest` cells, simplest first.
pub(crate) fn steps<S: Size>(
    marks: &PencilMarks<S>,
    longest: usize,
    budget: &Budget,
) -> Result<impl Iterator<Item = Step>, Stopped> {
    let mut steps = Vec::new();
    each_loop(marks, Reach::UpTo(longest), budget, &mut |found| {
        found.consequences(|rank, consequence| steps.push((rank, found.step(rank, consequence))));
    })?;
    steps.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    Ok(steps.into_iter().map(|(_, step)| step))
}

/// Which loops a search finds.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// Those of any length, but for a few with extras in three cells or more, which the rating
    /// scale overlooks.
    Scale,
    /// All that have at most so many cells.
    UpTo(usize),
}

/// Visits once each loop that has extras in at most two cells, or of just one digit.
fn each_loop<S: Size>(
    marks: &PencilMarks<S>,
    reach: Reach,
    budget: &Budget,
    visit: &mut dyn FnMut(Loop<S>),
) -> Result<(), Stopped> {
    // A search meets a loop in both directions, from each of its cells without extras.
    let mut known = Vec::new();
    let visit = &mut |cells: CellSet<S>, found: Loop<S>| {
        if !known.contains(&(found.pair, cells)) {
            known.push((found.pair, cells));
            visit(found);
        }
    };
    for start in marks.cells_where(|digits| digits.len() == 2) {
        let pair = marks.digits(start);
        let holders = pair.iter().fold(marks.empty_cells(), |all, d| all & marks.holders(d));
        if let Some(core) = core(marks, holders, start) {
            let path = Vec::new();
            let mut search = Search { marks, reach, budget, pair, holders, core, path, visit };
            search.extend(start, None, Trail::default())?;
        }
    }
    Ok(())
}

/// Whether each house of a cell has another of some cells, as it does in a loop.
#[inline]
fn has_company<S: Size>(marks: &PencilMarks<S>, cell: Cell, cells: CellSet<S>) -> bool {
    let others = cells - cell.into();
    marks.houses_of(cell).into_iter().all(|house| others.meets(marks.cells_of(house)))
}

/// Drops cells until each has company. Gives up if `start` is dropped.
fn core<S: Size>(marks: &PencilMarks<S>, mut cells: CellSet<S>, start: Cell) -> Option<CellSet<S>> {
    loop {
        if !has_company(marks, start, cells) {
            return None;
        }
        let kept: CellSet<S> = cells.iter().filter(|&c| has_company(marks, c, cells)).collect();
        if kept == cells {
            return Some(cells);
        }
        cells = kept;
    }
}

struct Search<'a, S: Size> {
    marks: &'a PencilMarks<'a, S>,
    reach: Reach,
    budget: &'a Budget,
    pair: DigitSet,
    /// The cells that have both digits of the pair.
    holders: CellSet<S>,
    /// Those of them that can be in a loop.
    core: CellSet<S>,
    path: Vec<Cell>,
    visit: &'a mut dyn FnMut(CellSet<S>, Loop<S>),
}

/// What a path has met so far.
#[derive(Clone, Copy, Default)]
struct Trail<S: Size> {
    cells: CellSet<S>,
    /// The peers of its cells at even positions, which would all hold the same digit, and of those at
    /// odd ones.
    peers: [CellSet<S>; 2],
    extra_digits: DigitSet,
    cells_with_extras: usize,
}

impl<S: Size> Search<'_, S> {
    fn extend(
        &mut self,
        cell: Cell,
        came_by: Option<House>,
        mut trail: Trail<S>,
    ) -> Result<(), Stopped> {
        let marks = self.marks;
        if self.path.len() >= LONG_PATH {
            self.budget.check()?;
        }
        trail.cells.insert(cell);
        trail.peers[self.path.len() % 2] |= marks.peers(cell);
        self.path.push(cell);
        let (start, length) = (self.path[0], self.path.len());
        let ends_here = self.reach == Reach::UpTo(length);
        let open = if ends_here { CellSet::default() } else { self.core - trail.peers[length % 2] };
        let mut ahead = self.holders - trail.cells;
        if length >= 4 {
            ahead.insert(start);
        }
        for house in marks.houses_of(cell).into_iter().filter(|&house| came_by != Some(house)) {
            for next in marks.cells_of(house) & ahead {
                if next == start {
                    self.close(trail.cells);
                    continue;
                }
                let own = marks.digits(next) - self.pair;
                let extra_digits = trail.extra_digits | own;
                if self.reach == Reach::Scale {
                    // The scale counts the extras of neighbours that were tried and left, too.
                    trail.extra_digits = extra_digits;
                }
                let cells_with_extras = trail.cells_with_extras + usize::from(!own.is_empty());
                if open.contains(next)
                    && (own.is_empty() || cells_with_extras <= 2 || extra_digits.single().is_some())
                {
                    self.extend(
                        next,
                        Some(house),
                        Trail { extra_digits, cells_with_extras, ..trail },
                    )?;
                }
            }
        }
        self.path.pop();
        Ok(())
    }

    /// The path is a loop if each house that it enters has two of its cells, one for each digit.
    fn close(&mut self, cells: CellSet<S>) {
        if self.path.iter().all(|&cell| has_company(self.marks, cell, cells)) {
            (self.visit)(cells, Loop { marks: self.marks, cells: &self.path, pair: self.pair });
        }
    }
}

/// Cells in the order of a loop, which could swap a pair of digits.
#[derive(Clone, Copy)]
pub(crate) struct Loop<'a, S: Size> {
    pub marks: &'a PencilMarks<'a, S>,
    pub cells: &'a [Cell],
    pub pair: DigitSet,
}

impl<S: Size> Loop<'_, S> {
    /// The step that shows the loop, with one of its consequences.
    pub fn outline(self, technique: Technique, consequence: Consequence) -> Step {
        let Self { marks, cells, pair } = self;
        let candidates = |digits| marks.candidates(cells.iter().copied(), digits);
        let all = marks.shape().digits();
        let extras = candidates(all - pair).collect();
        let reason = |escape| Reason::Loop { cells: cells.to_vec(), pair, extras, escape };
        consequence.step(marks, technique, reason).showing(candidates(all))
    }

    fn step(self, (rating, _): Rank, consequence: Consequence) -> Step {
        let is_rectangle = self.cells.len() == 4;
        let technique =
            if is_rectangle { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        self.outline(technique, consequence).rated(Rating::nearest(rating))
    }

    /// Visits those that remove something.
    fn consequences(self, mut visit: impl FnMut(Rank, Consequence)) {
        let Self { marks, cells, pair } = self;
        // The scale breaks ties by the rounding errors of just these sums.
        let base = match cells.len() {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 4.5 + 0.3 + 0.2,
        };
        let mut offer = |kind: u8, tenths: usize, consequence: Consequence| {
            if !consequence.victims.is_empty() {
                visit((base + tenths as f64 * 0.1, kind), consequence);
            }
        };
        let extras = Extras::beyond(marks, cells, pair);
        extras.one_cell().into_iter().for_each(|consequence| offer(1, 0, consequence));
        extras.one_digit().into_iter().for_each(|consequence| offer(2, 0, consequence));
        if extras.cells.len() != 2 {
            return;
        }
        let in_both = extras.cells.iter().fold(extras.digits, |all, cell| all & marks.digits(cell));
        for size in (extras.digits.len()..=LARGEST_SUBSET).filter(|_| extras.digits.len() > 1) {
            for house in extras.houses() {
                let mut offer = |tenths, subset| {
                    offer(3, tenths, subset);
                    Continue::<()>(())
                };
                let empty = (marks.cells_of(house) & marks.empty_cells()).len();
                if empty >= 2 * size {
                    let _ = extras.naked_subsets((house, size), in_both, |s| offer(size - 1, s));
                }
                if empty > 2 * size {
                    let _ = extras.hidden_subsets((house, size), pair, |s| offer(size - 2, s));
                }
            }
        }
        extras.locked(pair).for_each(|consequence| offer(4, 0, consequence));
    }
}
