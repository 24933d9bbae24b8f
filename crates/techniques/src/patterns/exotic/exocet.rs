//! The Junior Exocet: the digits of two base cells turn up again in two targets of their band.
//!
//! Three cross lines pass through the band: one beside the base, and one through each target. They
//! need a base digit three times, and outside the band can have it only twice. The third is in a
//! target, as the other cells in the band see the base or lack the digit.

use std::ops::ControlFlow::Continue;

use grid::{Cell, Digit, DigitSet, House};

use super::{CHUTES, cover};
use crate::board::Size;
use crate::found::{Flow, Found};
use crate::step::reason::{Exocet, ExocetRule, Exotic, Reason};
use crate::survey::{CellSet, Survey};
use crate::{Candidate, Step, Technique};

/// The pattern is described for a band. In a stack, rows and columns change places.
#[derive(Clone, Copy)]
enum Chute {
    Band,
    Stack,
}

impl Chute {
    fn cell(self, line: usize, cross_line: usize) -> Cell {
        match self {
            Self::Band => Cell::new(line, cross_line),
            Self::Stack => Cell::new(cross_line, line),
        }
    }

    fn cross_line(self, index: usize) -> House {
        match self {
            Self::Band => House::Column(index),
            Self::Stack => House::Row(index),
        }
    }
}

#[derive(Clone, Copy)]
struct Base {
    chute: Chute,
    line: usize,
    /// The cross line through the third cell of the base's line and box.
    beside: usize,
    cells: [Cell; 2],
    digits: DigitSet,
}

impl Base {
    /// The cells of some cross lines that are not in the band.
    fn outside(self, cross_lines: &[usize]) -> impl Iterator<Item = Cell> {
        let lines = (0..9).filter(move |line| line / 3 != self.line / 3);
        lines.flat_map(move |line| cross_lines.iter().map(move |&at| self.chute.cell(line, at)))
    }
}

#[derive(Clone, Copy)]
struct Target {
    cross_line: usize,
    cell: Cell,
    /// The other cell of its cross line and box that does not see the base, and that cell's line.
    companion: Cell,
    companion_line: usize,
}

/// The other two lines of a line's band or stack.
fn neighbours(line: usize) -> [usize; 2] {
    let [a, b, c] = CHUTES[line / 3];
    [[b, c], [a, c], [a, b]][line % 3]
}

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    for chute in [Chute::Band, Chute::Stack] {
        for (line, beside) in (0..9).flat_map(|line| (0..9).map(move |beside| (line, beside))) {
            let cells = neighbours(beside).map(|cross_line| chute.cell(line, cross_line));
            let base = Base { chute, line, beside, cells, digits: survey.digits_in(cells) };
            let is_open = cells.iter().all(|&cell| survey.digits(cell).len() > 1);
            if !is_open || !(3..=4).contains(&base.digits.len()) {
                continue;
            }
            let [first, second] =
                neighbours(beside / 3).map(|at| targets(survey, base, CHUTES[at]));
            for pair in first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b])) {
                if let Some(step) = step(survey, base, pair) {
                    found.add(step)?;
                }
            }
        }
    }
    Continue(())
}

/// A cell's candidates, or its digit.
fn contents<S: Size>(survey: &Survey<S>, cell: Cell) -> DigitSet {
    let placed = survey.position.and_then(|position| position.digits().get(cell));
    placed.map_or(survey.digits(cell), DigitSet::from)
}

/// The cells of a box that have a base digit, and whose companions have none.
fn targets<S: Size>(survey: &Survey<S>, base: Base, cross_lines: [usize; 3]) -> Vec<Target> {
    let [a, b] = neighbours(base.line);
    let all = cross_lines.into_iter().flat_map(|cross_line| {
        [(a, b), (b, a)].map(|(line, companion_line)| Target {
            cross_line,
            cell: base.chute.cell(line, cross_line),
            companion: base.chute.cell(companion_line, cross_line),
            companion_line,
        })
    });
    all.filter(|target| !(survey.digits(target.cell) & base.digits).is_empty())
        .filter(|target| (contents(survey, target.companion) & base.digits).is_empty())
        .collect()
}

/// The fewest houses, up to `most`, that hold a digit on some cross lines outside the band.
fn cover_outside<S: Size>(
    survey: &Survey<S>,
    base: Base,
    cross_lines: &[usize],
    digit: Digit,
    most: usize,
) -> Option<Vec<House>> {
    let cells = base.outside(cross_lines);
    let places: CellSet<S> = cells.filter(|&cell| contents(survey, cell).contains(digit)).collect();
    // Lines that run along the band are the easiest to check.
    let runs_along = |house: &&House| match base.chute {
        Chute::Band => matches!(house, House::Row(_)),
        Chute::Stack => matches!(house, House::Column(_)),
    };
    let covers = cover::smallest(survey, places, most, &|_| true);
    covers.into_iter().max_by_key(|cover| cover.iter().filter(runs_along).count())
}

fn step<S: Size>(survey: &Survey<S>, base: Base, targets: [Target; 2]) -> Option<Step> {
    let cross_lines = [base.beside, targets[0].cross_line, targets[1].cross_line];
    let cover = |digit| Some((digit, cover_outside(survey, base, &cross_lines, digit, 2)?));
    let covers = base.digits.iter().map(cover).collect::<Option<Vec<_>>>()?;

    let mut rules = Vec::new();
    let mut removed: Vec<Candidate> = Vec::new();
    let mut in_targets = DigitSet::EMPTY;
    for (target, other) in [(targets[0], targets[1]), (targets[1], targets[0])] {
        let mut left = survey.digits(target.cell) & base.digits;
        let mirror =
            neighbours(other.cross_line).map(|at| base.chute.cell(target.companion_line, at));
        let unmirrored = left - contents(survey, mirror[0]) - contents(survey, mirror[1]);
        if !unmirrored.is_empty() {
            rules.push(ExocetRule::Mirror { target: target.cell, mirror, digits: unmirrored });
            left -= unmirrored;
        }
        let others = [base.beside, other.cross_line];
        for digit in left {
            if let Some(&[house]) = cover_outside(survey, base, &others, digit, 1).as_deref() {
                let cross_lines = others.map(|at| base.chute.cross_line(at));
                rules.push(ExocetRule::Cover { target: target.cell, digit, cross_lines, house });
                left.remove(digit);
            }
        }
        removed.extend(survey.candidates([target.cell], survey.shape().digits() - left));
        in_targets |= left;
    }
    if in_targets != base.digits {
        rules.push(ExocetRule::NoTarget(base.digits - in_targets));
        removed.extend(survey.candidates(base.cells, base.digits - in_targets));
    }

    let exocet = Exocet {
        base: base.cells,
        targets: targets.map(|target| target.cell),
        companions: targets.map(|target| target.companion),
        covers,
        rules,
    };
    let shown = base.outside(&cross_lines).chain(exocet.base).chain(exocet.targets);
    let mut houses = cross_lines.map(|at| base.chute.cross_line(at));
    houses.sort();
    let step = Step::new(Technique::JuniorExocet, Reason::Exotic(Exotic::Exocet(Box::new(exocet))));
    Some(step.showing(survey.candidates(shown, base.digits)).within(houses).removing(removed))
}
