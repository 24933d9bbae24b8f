//! What follows from any base and cover: the fins and the victims.

use crate::board::Size;
use crate::step::reason::{Cover, Reason};
use crate::survey::{CellSet, HouseKind, HouseSet, Layer};
use crate::{Step, Technique};

/// The kinds of the base lines and of the cover lines, in the order in which they are searched.
pub(super) const DIRECTIONS: [[HouseKind; 2]; 2] =
    [[HouseKind::Column, HouseKind::Row], [HouseKind::Row, HouseKind::Column]];

#[derive(Clone, Copy)]
pub(crate) struct Fish<'a, S: Size> {
    pub layer: &'a Layer<'a, S>,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// The places in the base.
    pub cells: CellSet<S>,
    /// The places of the base outside the cover, and the endo fins.
    pub fins: CellSet<S>,
    /// The places in two base houses. One of them would serve both, and leave a cover house over.
    pub endo_fins: CellSet<S>,
    /// What the fish removes if no fin is true: the rest of the cover, and the places of the base
    /// that would use up two cover houses (cannibalism).
    pub threatened: CellSet<S>,
}

impl<'a, S: Size> Fish<'a, S> {
    pub fn new(layer: &'a Layer<S>, base: HouseSet, cover: HouseSet) -> Self {
        let once_and_twice = |houses: HouseSet| {
            let places = houses.iter().map(|house| layer.places(house));
            places.fold([CellSet::default(); 2], |[once, twice], new| {
                [once | new, twice | once & new]
            })
        };
        let ([cells, endo_fins], [covered, covered_twice]) =
            (once_and_twice(base), once_and_twice(cover));
        let fins = (cells - covered) | endo_fins;
        let threatened = ((covered - cells) | covered_twice) - fins;
        Self { layer, base, cover, cells, fins, endo_fins, threatened }
    }

    pub fn victims(&self) -> CellSet<S> {
        self.threatened & self.layer.common_peers(self.fins)
    }

    /// Whether a base house has at most one place besides its fins, so that the fish would fall
    /// apart without them.
    pub fn is_sashimi(&self) -> bool {
        self.base.iter().any(|house| (self.layer.places(house) - self.fins).len() < 2)
    }

    /// The cover, as the wording needs it.
    pub fn described_cover(&self) -> Cover {
        Cover {
            houses: self.cover.iter().collect(),
            fins: self.fins.iter().collect(),
            endo_fins: self.endo_fins.iter().collect(),
            victims: self.victims().iter().collect(),
        }
    }

    /// A step that shows the fish, and does nothing yet.
    pub fn outline(&self, technique: Technique, reason: Reason) -> Step {
        Step::new(technique, reason)
            .showing(self.layer.candidates(self.cells))
            .within(self.base.iter().chain(self.cover.iter()))
    }

    pub fn step(&self, technique: Technique, reason: Reason) -> Step {
        self.outline(technique, reason).removing(self.layer.candidates(self.victims()))
    }
}
