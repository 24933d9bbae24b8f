//! 3D Medusa: colouring that also passes from digit to digit, through cells with two candidates.
//!
//! Its rules come to two. A colour is false if it would rule out one of its own candidates, or every
//! option of a cell or of a digit in a house. And a candidate is false if both colours rule it out.

use grid::{Cell, DigitSet};

use super::colouring::Cluster;
use crate::board::Size;
use crate::step::reason::{Contradiction, Reason};
use crate::survey::{CandidateSet, Layer, Survey};
use crate::{Candidate, Step, Technique};

struct Colour<S: Size> {
    members: Vec<Candidate>,
    /// What is false if the members are true.
    ruled_out: CandidateSet<S>,
}

/// The steps of every cluster that has several digits, with the smallest cluster first.
pub(crate) fn steps<S: Size>(survey: &Survey<S>, layers: &[Layer<S>]) -> Vec<Step> {
    let (mut steps, mut coloured) = (Vec::new(), CandidateSet::new(survey.n()));
    let two_candidates = survey.cells_where(|digits| digits.len() == 2);
    for start in survey.candidates(two_candidates, survey.every_digit()) {
        if coloured.contains(start) {
            continue;
        }
        let [first, second] = colour_from(survey, layers, start, &mut coloured);
        let step = |colours: [&Colour<S>; 2], contradiction| {
            let colours = colours.map(|colour| colour.members.clone());
            let pattern = colours.concat();
            Step::new(Technique::Medusa, Reason::Medusa { colours, contradiction }).showing(pattern)
        };
        for colours in [[&first, &second], [&second, &first]] {
            if let Some(contradiction) = contradiction(survey, layers, colours[0]) {
                steps.push(step(colours, Some(contradiction)).removing(colours[0].members.clone()));
            }
        }
        let trapped = first.ruled_out.clone() & &second.ruled_out;
        let is_uncoloured =
            |c: &Candidate| !first.members.contains(c) && !second.members.contains(c);
        steps.push(step([&first, &second], None).removing(trapped.iter().filter(is_uncoloured)));
    }
    steps.sort_by_key(|step| step.pattern.len());
    steps
}

/// Joins the clusters of single digits wherever they share a cell with two candidates.
fn colour_from<S: Size>(
    survey: &Survey<S>,
    layers: &[Layer<S>],
    start: Candidate,
    coloured: &mut CandidateSet<S>,
) -> [Colour<S>; 2] {
    let mut colours =
        [0, 1].map(|_| Colour { members: Vec::new(), ruled_out: CandidateSet::new(survey.n()) });
    let mut waiting = vec![(start, 0)];
    while let Some((next, own)) = waiting.pop() {
        if coloured.contains(next) {
            continue;
        }
        let (digit, layer) = (next.digit, &layers[next.digit.index()]);
        let cluster = Cluster::around(layer, next.cell);
        for (side, at) in [own, 1 - own].into_iter().enumerate() {
            let (cells, colour) = (cluster.colours[side], &mut colours[at]);
            coloured.add(digit, cells);
            colour.members.extend(layer.candidates(cells));
            colour.ruled_out.add(digit, cluster.peers[side]);
            for cell in cells {
                let others = survey.digits(cell) - DigitSet::from(digit);
                others.iter().for_each(|other| colour.ruled_out.add(other, cell.into()));
                waiting.extend(others.single().map(|digit| (Candidate { cell, digit }, 1 - at)));
            }
        }
    }
    colours.iter_mut().for_each(|colour| colour.members.sort_unstable());
    colours
}

/// Why a colour cannot be true.
fn contradiction<S: Size>(
    survey: &Survey<S>,
    layers: &[Layer<S>],
    Colour { members, ruled_out }: &Colour<S>,
) -> Option<Contradiction> {
    let clash = || {
        let &a = members.iter().find(|&&member| ruled_out.contains(member))?;
        let &b = members.iter().find(|b| b.excludes(a, |x, y| survey.peers(x).contains(y)))?;
        Some(Contradiction::Clash([a, b]))
    };
    let left = |layer: &Layer<S>| layer.cells - ruled_out.cells(layer.digit);
    let empty_cell = || -> Option<Cell> {
        layers.iter().fold(survey.empty_cells(), |emptied, layer| emptied - left(layer)).first()
    };
    let empty_house = |layer: &Layer<S>| {
        let left = left(layer);
        let house = layer.houses.iter().find(|&house| !layer.places(house).meets(left))?;
        Some(Contradiction::EmptyHouse(house, layer.digit))
    };
    clash()
        .or_else(|| empty_cell().map(Contradiction::EmptyCell))
        .or_else(|| layers.iter().find_map(empty_house))
}
