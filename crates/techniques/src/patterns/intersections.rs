//! Pointing and claiming: one house has a digit only where it crosses another.

use std::ops::ControlFlow::{self, Continue};

use grid::Digit;

use crate::board::{Board, Intersection, Mask, Size, has_one, has_several};
use crate::step::reason::Reason;
use crate::{Step, Technique};

/// All the base's places of `digit` lie in the intersection, and the other house has more.
#[derive(Clone, Copy)]
pub(crate) struct Locked<'a, S: Size> {
    pub at: Intersection<'a, S>,
    pub digit: Digit,
}

/// Which kind of house is the base: a box for pointing, a line for claiming.
#[derive(Clone, Copy)]
pub(crate) enum Base {
    Box,
    Line,
}

impl<S: Size> Locked<'_, S> {
    /// The positions in the other house that lose the digit.
    pub fn victims(&self) -> Mask {
        self.at.other.places(self.digit) & !self.at.there
    }

    pub fn step(&self) -> Step {
        let technique =
            if self.at.base.is_box() { Technique::Pointing } else { Technique::Claiming };
        self.outline(technique)
            .removing(self.at.other.candidates(self.victims(), self.digit.into()))
    }

    fn outline(&self, technique: Technique) -> Step {
        let Intersection { base, other, here, .. } = self.at;
        Step::new(technique, Reason::Intersection)
            .showing(base.candidates(here, self.digit.into()))
            .within([base.house(), other.house()])
    }
}

pub(crate) fn each<'a, S: Size, B>(
    board: &'a Board<S>,
    base: Base,
    mut visit: impl FnMut(Locked<'a, S>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for lines in [board.columns(), board.rows()] {
        let (bases, others) = match base {
            Base::Box => (board.boxes(), lines),
            Base::Line => (lines, board.boxes()),
        };
        for base in board.each(bases) {
            for at in base.intersections().filter(|at| others.contains(&at.other.number())) {
                let confined =
                    base.digits_where(|places| has_several(places) & (places & !at.here == 0));
                for digit in confined {
                    let locked = Locked { at, digit };
                    if locked.victims() != 0 {
                        visit(locked)?;
                    }
                }
            }
        }
    }
    Continue(())
}

pub(crate) fn steps<S: Size, B>(
    board: &Board<S>,
    base: Base,
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each(board, base, |locked| offer(locked.step()))
}

/// The hidden singles that pointing or claiming would leave in a house parallel to the base.
pub(crate) fn direct_steps<S: Size, B>(
    board: &Board<S>,
    base: Base,
    mut offer: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let technique = match base {
        Base::Box => Technique::DirectPointing,
        Base::Line => Technique::DirectClaiming,
    };
    each(board, base, |locked @ Locked { at, digit }| {
        for Intersection { other: house, there, .. } in at.other.intersections() {
            let places = house.places(digit);
            let left = places & !there;
            if house.is_parallel_to(at.base) && has_several(places) && has_one(left) {
                let single = house.candidate(left, digit);
                offer(locked.outline(technique).within([house.house()]).placing(single))?;
            }
        }
        Continue(())
    })
}
