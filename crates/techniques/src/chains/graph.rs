//! The candidates of a board and the links between them. The chain searches see only this, so they
//! are the same code for every size.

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

/// Lists that lie end to end in one vector.
#[derive(Default)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    ends: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn clear(&mut self) {
        self.items.clear();
        self.ends.clear();
        self.ends.push(0);
    }

    /// Adds to the list that is still open.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn close(&mut self) {
        self.ends.push(self.items.len() as u32);
    }

    #[inline]
    pub fn get(&self, list: Id) -> &[T] {
        let list = usize::from(list);
        &self.items[self.ends[list] as usize..self.ends[list + 1] as usize]
    }
}

pub(super) struct Graph {
    shape: Shape,
    /// The cell, box, row and column group of each candidate.
    groups: Vec<[Group; 4]>,
    tallies: Vec<Tally>,
    /// A fixed run of slots for each group, filled from the front.
    members: Vec<Id>,
    rivals: Lists<Id>,
}

impl Default for Graph {
    fn default() -> Self {
        let (groups, tallies, members, rivals) = Default::default();
        Self { shape: Shape::CLASSIC, groups, tallies, members, rivals }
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
            let seats = board.seats(cell);
            for digit in ones(board.digits(cell)) {
                let id = self.groups.len() as Id;
                let [a, b, c] = seats.map(|seat| board.group(seat.house(), digit));
                for group in [cell, a, b, c] {
                    self.members[group * n + self.tallies[group].len()] = id;
                    self.tallies[group] = self.tallies[group].with(id);
                }
                self.groups.push([cell as Group, a as Group, b as Group, c as Group]);
            }
        }
        self.list_rivals();
    }

    fn list_rivals(&mut self) {
        let mut rivals = std::mem::take(&mut self.rivals);
        rivals.clear();
        for id in self.ids() {
            let [cell, in_box, in_row, in_column] = self.groups(id);
            for group in [cell, in_box] {
                self.members(group).iter().filter(|&&m| m != id).for_each(|&m| rivals.push(m));
            }
            for group in [in_row, in_column] {
                let outside = self.members(group).iter().filter(|&&m| self.groups(m)[1] != in_box);
                outside.for_each(|&m| rivals.push(m));
            }
            rivals.close();
        }
        self.rivals = rivals;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.groups.len()
    }

    #[inline]
    pub fn ids(&self) -> std::ops::Range<Id> {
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

    /// The candidates that are false if this one is true, in the order of its groups.
    #[inline]
    pub fn rivals(&self, id: Id) -> &[Id] {
        self.rivals.get(id)
    }

    /// The rivals that have the same digit.
    #[inline]
    pub fn house_rivals(&self, id: Id) -> &[Id] {
        &self.rivals(id)[self.tallies[usize::from(self.cell(id))].len() - 1..]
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
