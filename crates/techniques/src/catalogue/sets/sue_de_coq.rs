//! Sue de Coq. Some cells where a box and a line cross, the *core*, have at least two candidates to
//! spare. Some more cells of the line and some of the box, the two *arms*, compete with the core for
//! different digits, and take up all that it has to spare. Then the pattern needs each of its digits.
//!
//! An arm may have digits that the core lacks, even ones that the other arm has too, and may take in
//! a cell of the crossing.

use std::ops::ControlFlow::Continue;

use grid::{DigitSet, House};

use super::choices::Choice;
use crate::board::Size;
use crate::catalogue::shortlist::{Conclusion, Shortlist};
use crate::found::{Flow, Found};
use crate::step::reason::{Reason, Sector};
use crate::survey::{CellSet, Survey};
use crate::{Step, Technique};

/// The most cells in the core or an arm. Up to 9×9 that leaves none out.
const LARGEST_PART: usize = 6;
/// The same on larger grids, whose houses have too many subsets.
const LARGEST_PART_ON_LARGE_GRIDS: usize = 3;

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &Found, list: &mut Shortlist<S>) -> Flow {
    let largest = if survey.n() <= 9 { LARGEST_PART } else { LARGEST_PART_ON_LARGE_GRIDS };
    let open = survey.cells_where(|digits| digits.len() > 1);
    let (boxes, lines): (Vec<House>, _) =
        survey.table().all().iter().partition(|h| matches!(h, House::Box(_)));
    for houses in lines.iter().flat_map(|&line| boxes.iter().map(move |&cross| [line, cross])) {
        found.keep_going()?;
        let cells = houses.map(|house| survey.cells_of(house) & open);
        Choice::default().grow(survey, cells[0] & cells[1], &mut |core| {
            if core.cells.len() >= 2 && core.digits.len() >= core.cells.len() + 2 {
                let [in_line, in_box] = cells.map(|cells| arms(survey, core, cells, largest));
                for (&a, &b) in in_line.iter().flat_map(|a| in_box.iter().map(move |b| (a, b))) {
                    offer(survey, houses, core, [a, b], list);
                }
            }
            core.cells.len() < largest
        });
    }
    Continue(())
}

/// How many of the core's digits an arm must hold, even if it holds all its other ones.
fn share<S: Size>(arm: Choice<S>, core: Choice<S>) -> usize {
    arm.cells.len().saturating_sub((arm.digits - core.digits).len())
}

/// The two arms have no more digits to spare between them than the core has cells.
fn arms<S: Size>(
    survey: &Survey<S>,
    core: Choice<S>,
    cells: CellSet<S>,
    largest: usize,
) -> Vec<Choice<S>> {
    let mut arms = Vec::new();
    Choice::default().grow(survey, cells - core.cells, &mut |arm| {
        let most_digits = |cells: usize| cells + core.cells.len() - 1;
        if share(arm, core) > 0 && arm.digits.len() <= most_digits(arm.cells.len()) {
            arms.push(arm);
        }
        arm.cells.len() < largest && arm.digits.len() <= most_digits(largest)
    });
    arms
}

fn offer<S: Size>(
    survey: &Survey<S>,
    houses: [House; 2],
    core: Choice<S>,
    [a, b]: [Choice<S>; 2],
    list: &mut Shortlist<S>,
) {
    if !(a.digits & b.digits & core.digits).is_empty()
        || share(a, core) + share(b, core) + core.cells.len() != core.digits.len()
        || a.cells.meets(b.cells)
    {
        return;
    }
    let victims = |house, arm: Choice<S>, other: Choice<S>| {
        let digits: DigitSet = arm.digits | (core.digits - other.digits);
        survey.candidates(survey.cells_of(house) - core.cells - arm.cells, digits)
    };
    let victims = victims(houses[0], a, b).chain(victims(houses[1], b, a));
    let Some(conclusion) = Conclusion::removing(victims) else { return };
    let cells = core.cells | a.cells | b.cells;
    list.offer(cells.len(), conclusion, || {
        let [core, a, b] = [core, a, b]
            .map(|part| Sector { cells: part.cells.iter().collect(), digits: part.digits });
        let step = Step::new(Technique::SueDeCoq, Reason::SueDeCoq { core, arms: [a, b] });
        Some(step.showing(survey.candidates(cells, survey.every_digit())).within(houses))
    });
}
