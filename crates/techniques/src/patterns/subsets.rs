//! Naked and hidden sets: some cells of a house, and as many digits that must fill them.

use std::ops::ControlFlow::{self, Continue};

use grid::DigitSet;

use crate::board::{
    Board, HouseMarks, Mask, Size, combinations, count, digit_at, has_one, has_several,
};
use crate::step::reason::Reason;
use crate::{Candidate, Step, Technique};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// The cells have no other candidates.
    Naked,
    /// The digits have no other places.
    Hidden,
}

#[derive(Clone, Copy)]
pub(crate) struct Subset<'a, S: Size> {
    pub kind: Kind,
    pub house: HouseMarks<'a, S>,
    pub positions: Mask,
    pub digits: DigitSet,
}

impl<S: Size> Subset<'_, S> {
    /// The positions that lose candidates, and the digits that they lose.
    pub fn removed(&self) -> (Mask, DigitSet) {
        match self.kind {
            Kind::Naked => (self.house.empty() & !self.positions, self.digits),
            Kind::Hidden => (self.positions, self.house.all_digits() - self.digits),
        }
    }

    pub fn step(&self) -> Step {
        use Technique::*;
        let techniques = match self.kind {
            Kind::Naked => [NakedPair, NakedTriple, NakedQuad],
            Kind::Hidden => [HiddenPair, HiddenTriple, HiddenQuad],
        };
        self.outline(techniques[self.digits.len() - 2]).removing(self.victims())
    }

    fn victims(&self) -> impl Iterator<Item = Candidate> {
        let (positions, digits) = self.removed();
        self.house.candidates(positions, digits)
    }

    /// Whether it removes something from any of some positions.
    fn reaches(&self, positions: Mask) -> bool {
        let (losers, digits) = self.removed();
        digits.iter().any(|digit| self.house.places(digit) & losers & positions != 0)
    }

    fn outline(&self, technique: Technique) -> Step {
        let reason = if self.kind == Kind::Naked { Reason::NakedSet } else { Reason::HiddenSet };
        Step::new(technique, reason)
            .showing(self.house.candidates(self.positions, self.digits))
            .within([self.house.house()])
    }
}

/// Visits each choice of `size` members, with two options or more each, that have `size` options
/// between them.
#[inline]
pub(crate) fn each_locked<S: Size, B>(
    board: &Board<S>,
    size: usize,
    options: impl Fn(usize) -> Mask,
    mut visit: impl FnMut(Mask, Mask) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let members = board.mask_where(|member| {
        let options = options(member);
        has_several(options) & ((0..size).fold(options, |left, _| left & left.wrapping_sub(1)) == 0)
    });
    if !has_several(members) {
        return Continue(());
    }
    combinations(members, size, (0, size), &options, &mut |chosen, union| {
        if count(union) == size { visit(chosen, union) } else { Continue(()) }
    })
}

fn each_in_house<'a, S: Size, B>(
    board: &Board<S>,
    (kind, size): (Kind, usize),
    house: HouseMarks<'a, S>,
    mut visit: impl FnMut(Subset<'a, S>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut visit = |positions, digits| {
        visit(Subset { kind, house, positions, digits: DigitSet::from_bits(digits) })
    };
    match kind {
        Kind::Naked => each_locked(board, size, |position| house.digits_at(position).bits(), visit),
        Kind::Hidden => {
            let places = |index| house.places(digit_at(index));
            each_locked(board, size, places, |digits, positions| visit(positions, digits))
        }
    }
}

/// The houses with at least `least` empty cells.
fn open_houses<'a, S: Size>(
    board: &'a Board<S>,
    least: usize,
) -> impl Iterator<Item = HouseMarks<'a, S>> {
    board.each(board.houses()).filter(move |house| count(house.empty()) >= least)
}

/// Visits the sets that remove something, in the houses with at least `least` empty cells.
fn each_useful<'a, S: Size, B>(
    board: &'a Board<S>,
    (kind, size): (Kind, usize),
    least: usize,
    mut visit: impl FnMut(Subset<'a, S>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    open_houses(board, least).try_for_each(|house| {
        each_in_house(board, (kind, size), house, |set| {
            if set.reaches(house.empty()) { visit(set) } else { Continue(()) }
        })
    })
}

/// Visits the sets that remove something, but for those whose house is so full that its other cells
/// form a simpler set of the other kind.
pub(crate) fn each<'a, S: Size, B>(
    board: &'a Board<S>,
    (kind, size): (Kind, usize),
    visit: impl FnMut(Subset<'a, S>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_useful(board, (kind, size), 2 * size + usize::from(kind == Kind::Hidden), visit)
}

/// The step that the rating takes.
pub(crate) fn find<S: Size>(board: &Board<S>, kind: Kind, size: usize) -> Option<Step> {
    each(board, (kind, size), |set| ControlFlow::Break(set.step())).break_value()
}

pub(crate) fn steps<S: Size, B>(
    board: &Board<S>,
    (kind, size): (Kind, usize),
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_useful(board, (kind, size), size + 1, |set| offer(set.step()))
}

/// The naked pairs or triples that lie where a box and a line cross, and remove something from both.
pub(crate) fn locked_steps<S: Size, B>(
    board: &Board<S>,
    size: usize,
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let technique = if size == 2 { Technique::LockedPair } else { Technique::LockedTriple };
    board.each(board.boxes()).try_for_each(|house| {
        each_in_house(board, (Kind::Naked, size), house, |in_box| {
            let Some(at) = house.intersections().find(|at| in_box.positions & !at.here == 0) else {
                return Continue(());
            };
            let positions = at.other.positions(house.cells(in_box.positions));
            let in_line = Subset { house: at.other, positions, ..in_box };
            // What lies in the intersection, either house would remove alone.
            if !in_box.reaches(!at.here) || !in_line.reaches(!at.there) {
                return Continue(());
            }
            let step = in_box.outline(technique).within([at.other.house()]);
            offer(step.removing(in_box.victims().chain(in_line.victims())))
        })
    })
}

/// The hidden singles that a hidden pair or triple would leave in its own house.
pub(crate) fn direct_steps<S: Size, B>(
    board: &Board<S>,
    size: usize,
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let technique =
        if size == 2 { Technique::DirectHiddenPair } else { Technique::DirectHiddenTriple };
    open_houses(board, size + 1).try_for_each(|house| {
        each_in_house(board, (Kind::Hidden, size), house, |set| {
            let is_left_one = |places| has_several(places) & has_one(places & !set.positions);
            house.digits_where(is_left_one).iter().try_for_each(|digit| {
                let single = house.candidate(house.places(digit) & !set.positions, digit);
                offer(set.outline(technique).placing(single))
            })
        })
    })
}
