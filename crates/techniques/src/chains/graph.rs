//! The candidates of a board and the links between them. The chain searches see only this, so they
//! are the same code for every size.

use std::ops::Range;

use grid::{House, Shape};

use crate::Candidate;
use crate::board::{Board, Size, digit_at, has_several, house_of_group, ones};

/// The number of a candidate in a [`Graph`]. They go cell by cell, digits upwards.
pub(super) type Id = u16;

/// The number of a [group](crate::board::Layout::group).
pub(super) type Group = u16;

/// The statement that a candidate is true ("on") or false ("off").
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub fn on(id: Id) -> Self {
        Self(id << 1 | 1)
    }

    #[inline]
    pub fn off(id: Id) -> Self {
        Self(id << 1)
    }

    #[inline]
    pub fn id(self) -> Id {
        self.0 >> 1
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    /// The literal that has this [`index`](Self::index).
    #[inline]
    pub fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// Below twice the number of candidates.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The number of some candidates above the sum of their ids. When one is left, the sum names it.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u32);

impl Tally {
    const ONE: u32 = 1 << 24;

    #[inline]
    fn with(self, id: Id) -> Self {
        Self(self.0 + Self::ONE + u32::from(id))
    }

    #[inline]
    pub fn without(self, id: Id) -> Self {
        Self(self.0 - Self::ONE - u32::from(id))
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    #[inline]
    pub fn single(self) -> Option<Id> {
        (self.len() == 1).then_some(self.0 as Id)
    }
}

pub(super) struct Graph {
    shape: Shape,
    /// The cell, box, row and column group of each candidate.
    groups: Vec<[Group; 4]>,
    tallies: Vec<Tally>,
    /// A fixed run of slots for each group, filled from the front.
    members: Vec<Id>,
}

impl Default for Graph {
    fn default() -> Self {
        let (groups, tallies, members) = Default::default();
        Self { shape: Shape::CLASSIC, groups, tallies, members }
    }
}

impl Graph {
    /// Takes the candidates of the cells that have several.
    pub fn load<S: Size>(&mut self, board: &Board<S>) {
        let n = board.n();
        self.shape = board.shape();
        self.groups.clear();
        self.tallies.clear();
        self.tallies.resize(4 * n * n, Tally::default());
        self.members.resize(4 * n * n * n, 0);
        for cell in board.cells_where(has_several).iter() {
            let memberships = board.memberships(cell);
            for digit in ones(board.digits(cell)) {
                let id = self.groups.len() as Id;
                let [a, b, c] = memberships.map(|member| board.group(member.house(), digit));
                for group in [cell, a, b, c] {
                    self.members[group * n + self.tallies[group].len()] = id;
                    self.tallies[group] = self.tallies[group].with(id);
                }
                self.groups.push([cell as Group, a as Group, b as Group, c as Group]);
            }
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.groups.len()
    }

    #[inline]
    pub fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    /// The groups of a candidate: its cell, then its digit in its box, row and column.
    #[inline]
    pub fn groups(&self, id: Id) -> [Group; 4] {
        self.groups[usize::from(id)]
    }

    #[inline]
    pub fn cell(&self, id: Id) -> Group {
        self.groups(id)[0]
    }

    #[inline]
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// Upwards.
    #[inline]
    pub fn members(&self, group: Group) -> &[Id] {
        let group = usize::from(group);
        &self.members[group * self.shape.size()..][..self.tallies[group].len()]
    }

    /// The other candidate of a group that has two.
    #[inline]
    pub fn partner(&self, id: Id, group: Group) -> Option<Id> {
        self.tallies[usize::from(group)].without(id).single()
    }

    pub fn shared_group(&self, a: Id, b: Id) -> Option<Group> {
        self.groups(a).into_iter().zip(self.groups(b)).find_map(|(a, b)| (a == b).then_some(a))
    }

    /// The index of a candidate's digit.
    pub fn digit(&self, id: Id) -> usize {
        usize::from(self.groups(id)[1]) % self.shape.size()
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        Candidate {
            cell: self.shape.cell_at(self.cell(id).into()),
            digit: digit_at(self.digit(id)),
        }
    }

    /// The house of a group, unless it is a cell.
    pub fn house(&self, group: Group) -> Option<House> {
        house_of_group(self.shape, group.into())
    }
}

/// Enough of a graph to know it again.
#[derive(Default)]
pub(super) struct Identity {
    shape: Option<Shape>,
    groups: Vec<[Group; 4]>,
}

impl Identity {
    /// Says whether it was that of another graph.
    pub fn change_to(&mut self, graph: &Graph) -> bool {
        let differs = self.shape != Some(graph.shape) || self.groups != graph.groups;
        self.shape = Some(graph.shape);
        self.groups.clone_from(&graph.groups);
        differs
    }
}

/// For each candidate, those that are off if it is on, in the order of its groups. They are listed
/// when first asked for.
#[derive(Default)]
pub(super) struct Rivals {
    ids: Vec<Id>,
    len: usize,
    spans: Vec<Option<Range<u32>>>,
    within_cells: bool,
}

impl Rivals {
    pub fn reset(&mut self, graph: &Graph, within_cells: bool) {
        self.ids.resize(self.ids.len().max(graph.len() * 4 * graph.shape.size()), 0);
        self.spans.clear();
        self.spans.resize(graph.len(), None);
        (self.len, self.within_cells) = (0, within_cells);
    }

    #[inline]
    pub fn of(&mut self, graph: &Graph, id: Id) -> &[Id] {
        let span = self.spans[usize::from(id)].clone().unwrap_or_else(|| self.list(graph, id));
        &self.ids[span.start as usize..span.end as usize]
    }

    fn list(&mut self, graph: &Graph, id: Id) -> Range<u32> {
        let (ids, mut len) = (&mut self.ids[..], self.len);
        let [cell, in_box, in_row, in_column] = graph.groups(id);
        for &group in &[cell, in_box][usize::from(!self.within_cells)..] {
            for &other in graph.members(group) {
                ids[len] = other;
                len += usize::from(other != id);
            }
        }
        for group in [in_row, in_column] {
            for &other in graph.members(group) {
                ids[len] = other;
                len += usize::from(graph.groups(other)[1] != in_box);
            }
        }
        let start = std::mem::replace(&mut self.len, len);
        self.spans[usize::from(id)].insert(start as u32..len as u32).clone()
    }
}
