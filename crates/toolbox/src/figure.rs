//! Positions and steps as pictures.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use grid::{Cell, Digit};
use scene::Markup;
use techniques::{Candidate, Family, Link};

use crate::any_position::Position;
use crate::any_step::Step;
use crate::groups::groups_of;
use crate::{AnyPosition, AnyStep, Explanation};

/// More arrows than this are a tangle that hides the candidates, so none is drawn.
const MOST_ARROWS: usize = 32;

/// So many steps fit beside one picture: singles, and steps that each go by one clue.
const MOST_SINGLES: usize = 8;
const MOST_CLUES: usize = 4;

/// A picture of an [`Explanation`], for a [`Diagram`](scene::Diagram) of its puzzle to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// The places in [`Explanation::steps`] of the steps that it shows.
    pub steps: Range<usize>,
    /// Steps on the candidates before them, or a run of singles whose cells carry the numbers of their
    /// steps, from 1.
    pub markup: Markup,
}

impl AnyPosition {
    /// Its digits and candidates, with a step that is about to be applied marked on them.
    pub fn markup(&self, step: Option<&AnyStep>) -> Markup {
        let mut markup = self.digits_markup();
        let open = self.cells().filter(|&cell| self.digit(cell).is_none());
        markup.candidates = open.map(|cell| (cell, self.candidates(cell))).collect();
        if let Some(step) = step {
            add(step, &mut markup);
            markup.links.extend(self.colour_links(step));
        }
        markup
    }

    /// Strong links that join up the candidates of a classic colouring. All run from one colour to the
    /// other, and so tell the two apart.
    fn colour_links(&self, step: &AnyStep) -> Vec<scene::Link> {
        let family = step.technique().as_classic().map(|it| it.family());
        let (Position::Classic(position), Some(Family::Colouring)) = (&self.0, family) else {
            return Vec::new();
        };
        let (mut uncoloured, mut links) = (step.pattern().to_vec(), Vec::new());
        while let Some(start) = uncoloured.pop() {
            let mut waiting = VecDeque::from([(start, true)]);
            while let Some((own, is_first)) = waiting.pop_front() {
                for pair in groups_of(own, position).iter().filter(|group| group.len() == 2) {
                    let Some(at) = uncoloured.iter().position(|it| pair.contains(it)) else {
                        continue;
                    };
                    let other = uncoloured.remove(at);
                    let (from, to) = if is_first { (own, other) } else { (other, own) };
                    links.push(scene::Link {
                        from: pairs(&[from]),
                        to: pairs(&[to]),
                        is_strong: true,
                    });
                    waiting.push_back((other, !is_first));
                }
            }
        }
        links
    }

    fn digits_markup(&self) -> Markup {
        let mut markup = Markup::default();
        markup.entries.extend(self.cells().filter_map(|cell| Some((cell, self.digit(cell)?))));
        markup.has_labels = true;
        markup
    }
}

impl Explanation {
    /// Pictures of all its steps, in order. Singles that follow each other share one, and so do steps
    /// that each go by one clue, in different cells. The first step of each technique has its own.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        let (steps, mut seen) = (self.steps(), HashSet::new());
        let are_new = Vec::from_iter(steps.iter().map(|step| seen.insert(step.technique())));
        let (mut position, mut start) = (self.start().clone(), 0);
        std::iter::from_fn(move || {
            let first = steps.get(start)?;
            let known = are_new[start..].iter().take_while(|&&is_new| !is_new).count();
            let shown = start..start + together(&steps[start..][..known]).max(1);
            let mut markup = position.markup(None);
            steps[shown.clone()].iter().for_each(|step| position.apply(step));
            if first.is_single() && shown.len() > 1 {
                markup = position.digits_markup();
                markup
                    .numbers
                    .extend(shown.clone().map(|at| (steps[at].placements()[0].cell, at + 1)));
                markup.cells.extend(markup.numbers.keys());
            } else {
                steps[shown.clone()].iter().for_each(|step| add(step, &mut markup));
            }
            start = shown.end;
            Some(Figure { steps: shown, markup })
        })
    }
}

/// How many steps from the first can share a picture.
fn together(steps: &[AnyStep]) -> usize {
    if let run @ 1.. = steps.iter().take_while(|step| step.is_single()).count() {
        // A long run is cut into equal parts.
        return run.div_ceil(run.div_ceil(MOST_SINGLES));
    }
    let mut taken = HashSet::new();
    let is_apart = |step: &&AnyStep| {
        let cells = HashSet::<Cell>::from_iter(step.cells());
        goes_by_one_clue(step)
            && step.eliminations().iter().all(|gone| cells.contains(&gone.cell))
            && cells.into_iter().all(|cell| taken.insert(cell))
    };
    steps.iter().take(MOST_CLUES).take_while(is_apart).count()
}

fn goes_by_one_clue(step: &AnyStep) -> bool {
    matches!(&step.0, Step::Variant(step, clues)
        if clues.len() == 1 && step.houses().is_empty() && step.links().is_empty())
}

/// Marks a step on the candidates before it.
fn add(step: &AnyStep, markup: &mut Markup) {
    // Such a step rests on all that its cells keep, and so many rings would hide what it removes.
    let keeps_more = |cell| {
        let mut digits = markup.candidates.get(&cell).into_iter().flat_map(|digits| digits.iter());
        digits.any(|digit| step.mark(Candidate { cell, digit }).is_none())
    };
    if !goes_by_one_clue(step) || step.pattern().iter().any(|it| keeps_more(it.cell)) {
        markup.pattern.extend(pairs(step.pattern()));
    }
    markup.areas.extend(step.areas().into_iter().map(|area| area.cells));
    markup.eliminations.extend(pairs(step.eliminations()));
    markup.placements.extend(pairs(step.placements()));
    markup.links.extend(step.arrows());
    // The cells of a chain are many, and its arrows lead the eye.
    if step.links().is_empty() {
        markup.cells.extend(step.cells());
    }
    markup.cells.extend(step.placements().iter().map(|placement| placement.cell));
}

fn pairs(candidates: &[Candidate]) -> Vec<(Cell, Digit)> {
    candidates.iter().map(|candidate| (candidate.cell, candidate.digit)).collect()
}

impl AnyStep {
    /// Its links as they are drawn, or none if they would be a tangle.
    fn arrows(&self) -> Vec<scene::Link> {
        // In a raw chain a statement may rest on several others, which are no group: each has an arrow.
        let is_raw = self.as_classic().is_some_and(techniques::Step::is_raw_chain);
        let arrows_of = |link: &Link| {
            let (to, is_strong) = (pairs(link.to()), link.is_strong());
            let starts = link.from().chunks(if is_raw { 1 } else { usize::MAX });
            Vec::from_iter(starts.map(|from| scene::Link {
                from: pairs(from),
                to: to.clone(),
                is_strong,
            }))
        };
        let mut arrows = Vec::new();
        for arrow in self.links().iter().flat_map(arrows_of) {
            if !arrows.contains(&arrow) {
                arrows.push(arrow);
            }
        }
        if arrows.len() > MOST_ARROWS { Vec::new() } else { arrows }
    }
}
