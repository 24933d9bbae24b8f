//! A variant's rules in the form in which a sweep reads them, with what follows from them.

mod build;
mod equations;
mod layout;
mod pairs;
mod sums;

use std::sync::Arc;

use smallvec::SmallVec;

use crate::cells::{CellId, CellList, CellSet, Mask};

#[derive(Clone, Debug, Default)]
pub(crate) struct Model {
    pub size: usize,
    pub digits: Mask,
    /// The digits that each cell starts with.
    pub start: Vec<Mask>,
    /// How much a split of each cell is likely to tell.
    pub interest: Vec<f32>,
    /// The cells of each house, one house after the other.
    pub houses: Vec<CellId>,
    pub crossings: Vec<Crossing>,
    /// A cell, and the cells in none of its houses from which it differs.
    pub rivals: Vec<(CellId, CellList)>,
    pub links: Vec<Link>,
    pub sets: Vec<Sets>,
    pub cases: Vec<Cases>,
    /// Cells, and digits that they hold at least as often as they are listed.
    pub holders: Vec<(Group, Vec<Mask>)>,
    pub same_values: Vec<SameValues>,
    pub skylines: Vec<Skyline>,
    pub bounds: Vec<Bound>,
    /// The cells that are in any of the bounds.
    pub summed: CellSet,
    /// The cells of each sum and of each list of sets, for choosing splits.
    pub ties: Vec<CellList>,

    layout: layout::Layout,
    pairings: Vec<pairs::Pairing>,
    /// The stated sums without weights.
    equations: Vec<equations::Equation>,
    /// Implied bounds that are not in use.
    loose: Vec<(equations::Equation, sums::Way)>,
}

/// Houses cut into segments, of which each lies in one house or two.
#[derive(Clone, Debug, Default)]
pub(crate) struct Crossing {
    pub segments: Vec<CellList>,
    /// The numbers of each house's segments.
    pub houses: Vec<SmallVec<[u8; 16]>>,
}

/// What one cell allows in some others.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub from: CellId,
    pub to: CellList,
    /// Some digits of the first cell, and the digits that go with each of them.
    pub table: Arc<[(Mask, Mask)]>,
}

/// Some cells, and the cells outside that see several of them.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub cells: CellList,
    pub shared_peers: SmallVec<[SharedPeers; 4]>,
}

/// The `peers` see all of a group but the `unseen` cells.
#[derive(Clone, Debug)]
pub(crate) struct SharedPeers {
    pub peers: CellList,
    pub unseen: CellList,
}

/// The cells hold exactly one of the sets.
#[derive(Clone, Debug)]
pub(crate) struct Sets {
    pub group: Group,
    pub sets: SmallVec<[Mask; 12]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub cells: CellList,
    /// For each case, what it allows in each cell.
    pub masks: Vec<Mask>,
    /// For each case, the digits that it puts somewhere in the cells.
    pub needed: Vec<Mask>,
}

#[derive(Clone, Debug)]
pub(crate) struct SameValues {
    pub parts: Vec<Group>,
    /// Whether a digit can be in a part twice, so that it has to be counted.
    pub is_counted: bool,
}

/// A house, of which so many cells are seen from its start.
#[derive(Clone, Debug)]
pub(crate) struct Skyline {
    pub cells: CellList,
    pub seen: usize,
}

/// A cell whose value is how far its digit is from 1, or from the largest digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View(u16);

impl View {
    pub fn up(cell: CellId) -> Self {
        Self(2 * u16::from(cell))
    }

    pub fn down(cell: CellId) -> Self {
        Self(2 * u16::from(cell) + 1)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 % 512)
    }
}

/// Some values and `least` add up to `most` or less.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bound {
    pub alone: SmallVec<[View; 8]>,
    /// Values that differ from each other, by twos and by more.
    pub pairs: SmallVec<[[View; 2]; 4]>,
    pub groups: SmallVec<[SmallVec<[View; 8]>; 2]>,
    pub weighted: Vec<(View, u16)>,
    pub least: u16,
    pub most: u16,
    /// The bound holds only once each of these cells has none but these digits.
    pub when: Vec<(CellId, Mask)>,
    origin: sums::Origin,
}

impl Bound {
    fn len(&self) -> usize {
        let grouped: usize = self.groups.iter().map(|group| group.len()).sum();
        self.alone.len() + 2 * self.pairs.len() + grouped + self.weighted.len()
    }
}
