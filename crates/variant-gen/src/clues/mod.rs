//! The clues that are drawn on a solution: cages, lines, dots and numbers outside.

mod cages;
mod lines;
mod marks;

use rules::{Cell, Constraint, Size, Variant};
use seeded::Random;
use variant_steps::Level;

use self::cages::Cages;
pub(crate) use self::lines::whisper_gap;
use self::lines::{LineKind, Sheet};
use crate::Kind;
use crate::cell_map::CellMap;
use crate::plan::Plan;
use crate::solution::Solution;

/// Of a hundred cells, lines take about so many.
const COVER: usize = 47;

/// The same where the grid has cages too.
const COVER_WITH_CAGES: usize = 22;

/// All that is drawn on a grid.
#[derive(Clone, Default)]
pub(crate) struct Clues {
    cages: Cages,
    others: Vec<(Kind, Constraint)>,
}

impl Clues {
    /// Clues of each kind that is drawn, if the solution has room for enough of them.
    pub(crate) fn draw(plan: &Plan, solution: &Solution, random: &mut Random) -> Option<Self> {
        let kinds = plan.request.kinds;
        let mut clues = Self::default();
        if kinds.contains(Kind::Killer) {
            clues.cages = Cages::cover(solution, plan.level(), random)?;
        }
        let sheet = clues.draw_lines(plan, solution, random);
        for (kind, marks) in kinds.iter().filter_map(|kind| Some((kind, marks::dots_of(kind)?))) {
            let mut dots = marks::dots(marks, solution, random);
            dots.sort_by_key(|&(dot, _)| dot != marks[0]);
            if !shows_every_dot(plan) {
                dots.retain(|&(_, edge)| {
                    let is_bare =
                        |(_, clue): &(_, _)| !matches!(clue, Constraint::Dot(_, at) if *at == edge);
                    let is_crossed = edge.iter().all(|&cell| sheet.is_taken(cell));
                    random.below(3) != 0 && !is_crossed && clues.others.iter().all(is_bare)
                });
            } else {
                clues.others.extend(marks.map(|mark| (kind, Constraint::AllMarked(mark))));
            }
            clues.others.extend(dots.iter().map(|&(dot, edge)| (kind, Constraint::Dot(dot, edge))));
        }
        if kinds.contains(Kind::Sandwich) {
            clues.others.extend(marks::sandwiches(solution).map(|clue| (Kind::Sandwich, clue)));
        }
        let has_enough = |kind| clues.count(kind) >= fewest(kind, plan);
        kinds.iter().filter(|kind| kind.is_drawn()).all(has_enough).then_some(clues)
    }

    /// The kinds take turns, until the grid has its share of lines and each kind its fewest, or none fits.
    fn draw_lines<'a>(
        &mut self,
        plan: &Plan,
        solution: &'a Solution,
        random: &mut Random,
    ) -> Sheet<'a> {
        let kinds = plan.request.kinds;
        let cover = if kinds.contains(Kind::Killer) { COVER_WITH_CAGES } else { COVER };
        let mut sheet = Sheet::new(solution, kinds.contains(Kind::Diagonal));
        let mut pens: Vec<_> =
            kinds.iter().filter_map(|kind| Some((kind, LineKind::of(kind)?))).collect();
        while !pens.is_empty() {
            let has_room = sheet.taken() * 100 < cover * solution.size.cell_count();
            pens.retain(|&(kind, pen)| {
                (has_room || self.count(kind) < fewest(kind, plan))
                    && sheet.draw(pen, random).map(|line| self.others.push((kind, line))).is_some()
            });
        }
        sheet
    }

    /// Which cells lie on a line.
    pub(crate) fn lined(&self, size: Size) -> CellMap<bool> {
        let mut is_lined = CellMap::filled_with(false);
        let lines = self.others.iter().filter(|&&(kind, _)| LineKind::of(kind).is_some());
        lines.flat_map(|(_, line)| line.cells(size)).for_each(|cell| is_lined[cell] = true);
        is_lined
    }

    fn count(&self, kind: Kind) -> usize {
        let others = self.others.iter().filter(|&&(own, _)| own == kind);
        if kind == Kind::Killer { self.cages.len() } else { others.count() }
    }

    /// The rules of the puzzle, with no givens. `without` leaves out those of one kind.
    pub(crate) fn rules(&self, plan: &Plan, solution: &Solution, without: Option<Kind>) -> Variant {
        let is_kept = |kind| Some(kind) != without;
        let mut variant = Variant::new(solution.size);
        if let Some(regions) = &solution.regions {
            let regions = if is_kept(Kind::Jigsaw) { regions.clone() } else { Vec::new() };
            variant.set_regions(regions).expect("the regions share no cell");
        }
        let kinds = plan.request.kinds.iter().filter(|&kind| is_kept(kind));
        let cages = self.cages.constraints(solution).filter(|_| is_kept(Kind::Killer));
        let others = self.others.iter().filter(|(kind, _)| is_kept(*kind)).map(|it| it.1.clone());
        for clue in kinds.flat_map(Kind::grid_rules).cloned().chain(others).chain(cages) {
            variant.add(clue).expect("a drawn clue fits its grid");
        }
        variant
    }

    /// The same with the cages at and beside a cell cut anew, if they come out.
    pub(crate) fn recut(
        &self,
        at: Cell,
        solution: &Solution,
        level: Level,
        random: &mut Random,
    ) -> Option<Self> {
        Some(Self {
            cages: self.cages.recut(at, solution, level, random)?,
            others: self.others.clone(),
        })
    }

    /// The same with one clue gone or two cages merged, of another kind than `spared`, if any can be.
    ///
    /// Cages go on covering the grid, unless it has other clues to show.
    pub(crate) fn loosened(
        &self,
        plan: &Plan,
        spared: Option<Kind>,
        solution: &Solution,
        random: &mut Random,
    ) -> Option<Self> {
        let kinds = plan.request.kinds;
        let can_lose = |&kind: &Kind| {
            let is_whole = marks::dots_of(kind).is_some() && shows_every_dot(plan);
            Some(kind) != spared && !is_whole && self.count(kind) > fewest(kind, plan)
        };
        let mut choices = Vec::from_iter(
            kinds
                .iter()
                .filter(can_lose)
                .flat_map(|kind| (0..self.count(kind)).map(move |at| (kind, at))),
        );
        random.shuffle(&mut choices);
        let mut clues = self.clone();
        let loosen = |(kind, at): (Kind, usize)| match kind {
            Kind::Killer if self.others.is_empty() => {
                self.cages.merged(at, solution).map(|cages| clues.cages = cages)
            }
            Kind::Killer => {
                clues.cages.remove(at);
                Some(())
            }
            _ => {
                let own = self.others.iter().enumerate().filter(|(_, clue)| clue.0 == kind).nth(at);
                own.map(|(at, _)| drop(clues.others.remove(at)))
            }
        };
        choices.into_iter().find_map(loosen).map(|()| clues)
    }
}

/// With every dot and the negative constraint a grid says so much that it needs no other rule, and
/// hardly ever more than hard steps.
fn shows_every_dot(plan: &Plan) -> bool {
    !plan.request.kinds.is_mix() && plan.level() <= Level::Hard
}

/// The fewest clues of a kind with which a grid does not look bare.
fn fewest(kind: Kind, plan: &Plan) -> usize {
    let drawn = plan.request.kinds.iter().filter(|kind| kind.is_drawn()).count();
    let thirds = match kind {
        Kind::Sandwich | Kind::Killer => 4,
        Kind::Kropki | Kind::Xv => 3,
        _ => 2,
    };
    (plan.request.size.get() * thirds / 3).div_ceil(drawn.max(1))
}
