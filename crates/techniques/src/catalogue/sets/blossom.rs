//! Death Blossom. Each candidate of a cell, the *stem*, would take its digit from an almost locked
//! set, its *petal*, which must then hold all its others. A digit that every petal has is therefore
//! in one of them. Petals may overlap, and the stem's own candidate for that digit needs none.

use std::ops::ControlFlow::Continue;

use grid::{Cell, Digit};

use crate::board::Size;
use crate::catalogue::shortlist::{Conclusion, Shortlist};
use crate::eureka::{Chain, Inference};
use crate::found::{Flow, Found};
use crate::inference::{AlmostLockedSet, almost_locked_sets};
use crate::step::reason::Reason;
use crate::survey::{CellSet, Survey};
use crate::{Candidate, Step, Technique};

/// The most candidates in a stem.
const LARGEST_STEM: usize = 6;

/// The petals for some of a stem's digits.
#[derive(Clone)]
struct Blossom<'a, S: Size> {
    stem: Cell,
    petals: Vec<(Digit, &'a AlmostLockedSet<S>)>,
}

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &Found, list: &mut Shortlist<S>) -> Flow {
    let sets = almost_locked_sets(survey);
    for stem in survey.cells_where(|digits| (2..=LARGEST_STEM).contains(&digits.len())) {
        found.keep_going()?;
        let petals_for = |digit| {
            let is_petal = |set: &&AlmostLockedSet<S>| {
                set.digits.contains(digit) && set.node(digit).rivals.contains(stem)
            };
            (digit, sets.iter().filter(is_petal).collect())
        };
        let petals: Vec<_> = survey.digits(stem).iter().map(petals_for).collect();
        for digit in survey.every_digit() {
            for blossom in blossoms(survey, stem, &petals, digit) {
                // Another digit goes too if every case, the stem's own among them, has a petal.
                let is_whole = !survey.digits(stem).contains(digit);
                let digits = if is_whole { survey.every_digit() } else { digit.into() }.iter();
                let victims = digits.flat_map(|d| survey.candidates(blossom.victims(survey, d), d));
                if let Some(conclusion) = Conclusion::removing(victims) {
                    list.offer(blossom.cost(), conclusion, || blossom.step(survey, digit));
                }
            }
        }
    }
    Continue(())
}

/// For each set of cells that can lose `digit` by a stem, the blossom with the fewest cells.
fn blossoms<'a, S: Size>(
    survey: &Survey<S>,
    stem: Cell,
    petals: &[(Digit, Vec<&'a AlmostLockedSet<S>>)],
    digit: Digit,
) -> impl Iterator<Item = Blossom<'a, S>> {
    let bare = Blossom { stem, petals: Vec::new() };
    let mut known = vec![(bare.victims(survey, digit), bare)];
    for (own, sets) in petals.iter().filter(|(own, _)| *own != digit) {
        let mut larger: Vec<(CellSet<S>, Blossom<S>)> = Vec::new();
        for (victims, blossom) in &known {
            for &set in sets.iter().filter(|set| set.digits.contains(digit)) {
                let victims = *victims & set.node(digit).rivals;
                let rival = larger.iter().position(|(cells, _)| *cells == victims);
                let is_beaten = |at: usize| larger[at].1.cost() <= blossom.cost() + set.size();
                if victims.is_empty() || rival.is_some_and(is_beaten) {
                    continue;
                }
                let mut blossom = blossom.clone();
                blossom.petals.push((*own, set));
                match rival {
                    Some(at) => larger[at].1 = blossom,
                    None => larger.push((victims, blossom)),
                }
            }
        }
        known = larger;
    }
    known.into_iter().map(|(_, blossom)| blossom)
}

impl<S: Size> Blossom<'_, S> {
    fn cost(&self) -> usize {
        self.petals.iter().map(|(_, set)| set.size()).sum()
    }

    /// The cells that lose a digit, once each other digit of the stem has its petal.
    fn victims(&self, survey: &Survey<S>, digit: Digit) -> CellSet<S> {
        let mut cells = survey.holders(digit);
        if survey.digits(self.stem).contains(digit) {
            cells &= survey.peers(self.stem);
        }
        for &(own, set) in &self.petals {
            if own == digit || !set.digits.contains(digit) {
                return CellSet::default();
            }
            cells &= set.node(digit).rivals;
        }
        cells
    }

    /// The branches are written for one of the digits that go. One petal alone is an ALS-XZ.
    fn step(&self, survey: &Survey<S>, digit: Digit) -> Option<Step> {
        let branch = |&(own, set): &(Digit, &AlmostLockedSet<S>)| {
            let mut chain = Chain::new(survey.n(), Candidate { cell: self.stem, digit: own });
            chain.push(Inference::Weak, set.node(own));
            chain.push(set.inference(survey), set.node(digit));
            chain
        };
        let branches: Vec<Chain> = self.petals.iter().map(branch).collect();
        let digits = survey.digits(self.stem);
        let reason = Reason::Blossom { stem: self.stem, digits, branches: branches.clone() };
        let step = Step::new(Technique::DeathBlossom, reason);
        let step = step.showing(survey.candidates([self.stem], digits));
        (branches.len() > 1).then(|| branches.iter().fold(step, Step::along))
    }
}
