//! Franken and mutant fish, which have boxes among their houses or mix rows with columns.
//!
//! There are far too many bases and covers to try them all, so the search starts from a *target*: a
//! place in no template of its digit, as nothing else can fall to a fish. If the target were true,
//! its peers would be false. The search looks for base houses whose other places then fit in one
//! cover house too few. A house of the target completes the cover, and the peers left are the fins.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use grid::Cell;

use super::general::Fish;
use super::siamese;
use crate::board::Size;
use crate::found::{Flow, Found};
use crate::patterns::templates::Templates;
use crate::step::reason::Reason;
use crate::survey::{CellSet, HouseKind, HouseSet, Layer};

/// The most base houses: a leviathan.
const MAX_SIZE: usize = 7;
/// Above this size, a target is tried only if no smaller fish removes it.
const MAX_SIZE_OF_ALTERNATIVES: usize = 4;
/// The most partial fish that are tried for one target at one size, and in a whole search.
const MAX_TRIES_FOR_TARGET: usize = 100_000;
const MAX_TRIES: usize = 2_000_000;

/// Which houses a fish mixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mix {
    /// Rows against columns.
    Lines,
    /// Rows and boxes against columns and boxes.
    Franken,
    /// Any houses.
    Mutant,
}

impl Mix {
    /// The houses from which the base and the cover may be taken, in each direction.
    fn choices(self) -> Vec<[HouseSet; 2]> {
        let [rows, columns, boxes] = HouseKind::ALL.map(HouseKind::all);
        match self {
            Self::Lines => vec![[columns, rows], [rows, columns]],
            Self::Franken => vec![[columns | boxes, rows | boxes], [rows | boxes, columns | boxes]],
            Self::Mutant => vec![[rows | columns | boxes; 2]],
        }
    }

    /// The plainest mix that allows a base and a cover.
    fn of(base: HouseSet, cover: HouseSet) -> Self {
        let fits =
            |&[bases, covers]: &[HouseSet; 2]| base.is_within(bases) && cover.is_within(covers);
        let plain =
            [Self::Lines, Self::Franken].into_iter().find(|mix| mix.choices().iter().any(fits));
        plain.unwrap_or(Self::Mutant)
    }
}

/// Offers the fish of one mix: by size, then by the number of fins, with Siamese fish last.
pub(crate) fn search<S: Size>(layers: &[Layer<S>], mix: Mix, found: &mut Found) -> Flow {
    let mut targets = Vec::new();
    for layer in layers {
        found.keep_going()?;
        targets
            .extend(Templates::new(layer).impossible().iter().map(|cell| Target::new(layer, cell)));
    }
    let mut tries_left = MAX_TRIES;
    for size in 2..=MAX_SIZE {
        let (mut school, mut known) = (Vec::new(), HashSet::new());
        for target in targets.iter_mut().filter(|target| target.is_worth_trying(size)) {
            found.keep_going()?;
            for fish in target.fish(mix, size, &mut tries_left) {
                let is_new = known.insert((fish.layer.digit, fish.base, fish.cover));
                school.extend((is_new && Mix::of(fish.base, fish.cover) == mix).then_some(fish));
            }
        }
        school.sort_by_cached_key(|fish| {
            (fish.endo_fins.len(), fish.fins.len(), Reverse(fish.victims().len()), fish.cells.len())
        });
        for fish in &school {
            found.add(
                fish.step(found.technique, Reason::ComplexFish(fish.described_cover().into())),
            )?;
        }
        siamese::steps(&school, found.technique)
            .into_iter()
            .try_for_each(|step| found.add(step))?;
    }
    Continue(())
}

struct Target<'a, S: Size> {
    layer: &'a Layer<'a, S>,
    cell: Cell,
    peers: CellSet<S>,
    /// Whether it sees every place of some house, so that a single or an intersection removes it.
    is_trivial: bool,
    has_fish: bool,
}

/// A fish under construction.
#[derive(Clone, Copy, Default)]
struct Partial<S: Size> {
    base: HouseSet,
    cover: HouseSet,
    /// The houses that may still join the base, and the cover.
    spare_base: HouseSet,
    spare_cover: HouseSet,
    /// The places of the base that the target does not see.
    body: CellSet<S>,
    covered: CellSet<S>,
}

impl<'a, S: Size> Target<'a, S> {
    fn new(layer: &'a Layer<S>, cell: Cell) -> Self {
        let peers = layer.peers(cell);
        let is_trivial = layer.houses.iter().any(|house| layer.places(house).is_within(peers));
        Self { layer, cell, peers, is_trivial, has_fish: false }
    }

    fn is_worth_trying(&self, size: usize) -> bool {
        let is_settled = self.has_fish && size > MAX_SIZE_OF_ALTERNATIVES;
        !self.is_trivial && !is_settled && size < self.layer.missing()
    }

    /// The fish of a size that remove the target, from the houses that a mix allows.
    fn fish(&mut self, mix: Mix, size: usize, tries_left: &mut usize) -> Vec<Fish<'a, S>> {
        let (layer, own) = (self.layer, self.layer.houses_of(self.cell));
        let allowed = MAX_TRIES_FOR_TARGET.min(*tries_left);
        let (mut school, mut tries) = (Vec::new(), allowed);
        for [bases, covers] in mix.choices() {
            let [spare_base, spare_cover] = [bases, covers].map(|set| (set & layer.houses) - own);
            let start = Partial { spare_base, spare_cover, ..Partial::default() };
            self.grow(start, size, &mut tries, &mut |base, cover| {
                for last in (own & covers).iter() {
                    let fish = Fish::new(layer, base, cover | last.into());
                    school.extend(fish.cells.meets(layer.places(last)).then_some(fish));
                }
            });
        }
        *tries_left -= allowed - tries;
        self.has_fish |= !school.is_empty();
        school
    }

    /// Visits each way to reach `size` base houses with one cover house fewer. A house that has been
    /// tried is no longer spare in later branches, so no way is reached twice.
    fn grow(
        &self,
        mut fish: Partial<S>,
        size: usize,
        tries: &mut usize,
        visit: &mut impl FnMut(HouseSet, HouseSet),
    ) {
        let Some(left) = tries.checked_sub(1) else { return };
        *tries = left;
        if let Some(uncovered) = (fish.body - fish.covered).first() {
            if fish.cover.len() + 1 == size {
                return;
            }
            for house in (self.layer.houses_of(uncovered) & fish.spare_cover).iter() {
                fish.spare_cover = fish.spare_cover - house.into();
                let mut next = fish;
                next.cover = next.cover | house.into();
                next.spare_base = next.spare_base - house.into();
                next.covered |= self.layer.places(house) - self.peers;
                self.grow(next, size, tries, visit);
            }
        } else if fish.base.len() == size {
            if fish.cover.len() + 1 == size {
                visit(fish.base, fish.cover);
            }
        } else if fish.base.len() <= fish.cover.len() {
            // A base house that shared no cover house would start a second fish.
            let reach = if fish.body.is_empty() { self.peers } else { fish.covered };
            for house in fish.spare_base.iter() {
                let places = self.layer.places(house);
                if places.meets(reach) && !places.meets(fish.body) {
                    fish.spare_base = fish.spare_base - house.into();
                    let mut next = fish;
                    next.base = next.base | house.into();
                    next.spare_cover = next.spare_cover - house.into();
                    next.body |= places - self.peers;
                    self.grow(next, size, tries, visit);
                }
            }
        }
    }
}
