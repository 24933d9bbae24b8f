//! The geometry of a grid, as tables.
//!
//! Everything counts from zero. Cells go row by row. Houses are the boxes, then the columns, then
//! the rows, which is the order in which most techniques scan them.
//!
//! Each cell is in three of these numbered houses, so in a variant the rows stand in for the boxes.
//! Its real houses are in the [`HouseTable`].

use std::collections::BTreeSet;
use std::ops::Range;

use grid::{Cell, Digit, DigitSet, House, Shape};

use super::{Cells, Dimensions, HouseTable, Mask, ones};
use crate::Candidate;

/// A house of a cell, and the cell's position in it.
#[derive(Clone, Copy)]
pub(crate) struct Membership {
    house: u8,
    position: u8,
}

impl Membership {
    #[inline]
    pub fn house(self) -> usize {
        self.house.into()
    }

    #[inline]
    pub fn bit(self) -> Mask {
        1 << self.position
    }
}

/// Where one house crosses another.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    /// The other house.
    pub other: usize,
    /// The shared cells, as positions in this house.
    pub here: Mask,
    /// The same cells, as positions in the other.
    pub there: Mask,
}

pub(crate) struct Layout<S: Dimensions> {
    size: S,
    memberships: Vec<[Membership; 3]>,
    members: Vec<u16>,
    house_cells: Vec<Cells<S>>,
    peers: Vec<Cells<S>>,
    peer_lists: Vec<Vec<u16>>,
    crossings: Vec<Vec<Crossing>>,
    table: HouseTable<S>,
    is_classic: bool,
}

impl<S: Dimensions> Layout<S> {
    pub(super) fn classic(size: S) -> Self {
        let shape = size.shape();
        let indices =
            |at| shape.cells_of(House::Box(at)).map(|cell| shape.index_of(cell)).collect();
        let boxes: Vec<Vec<usize>> = (0..size.n()).map(indices).collect();
        Self { is_classic: true, ..Self::new(size, &boxes, &boxes, &|_, _| false) }
    }

    pub fn of_variant(
        size: S,
        regions: &[Vec<Cell>],
        are_peers: &dyn Fn(Cell, Cell) -> bool,
    ) -> Self {
        let n = size.n();
        let indices = |region: &Vec<Cell>| {
            assert!(
                region.iter().all(|c| c.row().max(c.column()) < n),
                "a cell is outside the grid"
            );
            let sorted: BTreeSet<usize> = region.iter().map(|c| c.row() * n + c.column()).collect();
            Vec::from_iter(sorted)
        };
        let rows: Vec<Vec<usize>> = (0..n).map(|row| (row * n..(row + 1) * n).collect()).collect();
        let cell = |index| Cell::new(index / n, index % n);
        let regions: Vec<Vec<usize>> = regions.iter().map(indices).collect();
        Self::new(size, &rows, &regions, &|a, b| are_peers(cell(a), cell(b)))
    }

    fn new(
        size: S,
        boxes: &[Vec<usize>],
        regions: &[Vec<usize>],
        are_peers: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let n = size.n();
        let columns = (0..n).flat_map(|column| (column..n * n).step_by(n));
        let members = boxes.concat().into_iter().chain(columns).chain(0..n * n);
        let members: Vec<usize> = members.collect();
        let mut memberships = vec![[Membership { house: 0, position: 0 }; 3]; n * n];
        for (at, &cell) in members.iter().enumerate() {
            let (house, position) = ((at / n) as u8, (at % n) as u8);
            memberships[cell][[0, 2, 1][at / (n * n)]] = Membership { house, position };
        }
        let (mut peers, mut peer_lists) = (vec![Cells::default(); n * n], vec![Vec::new(); n * n]);
        let mut add_peer = |cell: usize, peer: usize| {
            if cell != peer && !peers[cell].contains(peer) {
                peers[cell].insert(peer);
                peer_lists[cell].push(peer as u16);
            }
        };
        for (cell, memberships) in memberships.iter().enumerate() {
            let houses = memberships.iter().flat_map(|member| &members[member.house() * n..][..n]);
            houses.for_each(|&peer| add_peer(cell, peer));
        }
        for region in regions {
            region.iter().for_each(|&a| region.iter().for_each(|&b| add_peer(a, b)));
        }
        for (a, b) in (0..n * n).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if are_peers(a, b) {
                add_peer(a, b);
                add_peer(b, a);
            }
        }
        let mut layout = Self {
            size,
            memberships,
            members: members.iter().map(|&cell| cell as u16).collect(),
            house_cells: members.chunks(n).map(|house| house.iter().copied().collect()).collect(),
            table: HouseTable::new(size, regions, &peer_lists),
            peers,
            peer_lists,
            crossings: Vec::new(),
            is_classic: false,
        };
        for house in layout.houses() {
            let others = if house < n { n..3 * n } else { 0..n };
            let crossings = others.map(|other| Crossing {
                other,
                here: layout.positions(house, layout.house_cells(other)),
                there: layout.positions(other, layout.house_cells(house)),
            });
            let crossings = crossings.filter(|crossing| crossing.here != 0).collect();
            layout.crossings.push(crossings);
        }
        layout
    }

    /// The number of digits, and of cells in a house.
    #[inline]
    pub fn n(&self) -> usize {
        self.size.n()
    }

    /// Every digit, or every position in a house.
    #[inline]
    pub fn all(&self) -> Mask {
        (1 << self.n()) - 1
    }

    /// The digits, or positions in a house, that pass a test.
    #[inline]
    pub fn mask_where(&self, test: impl Fn(usize) -> bool) -> Mask {
        (0..self.n()).fold(0, |mask, at| mask | Mask::from(test(at)) << at)
    }

    #[inline]
    pub fn cells(&self) -> Range<usize> {
        0..self.n() * self.n()
    }

    #[inline]
    pub fn houses(&self) -> Range<usize> {
        0..3 * self.n()
    }

    #[inline]
    pub fn boxes(&self) -> Range<usize> {
        0..self.n()
    }

    #[inline]
    pub fn columns(&self) -> Range<usize> {
        self.n()..2 * self.n()
    }

    #[inline]
    pub fn rows(&self) -> Range<usize> {
        2 * self.n()..3 * self.n()
    }

    /// A *group* is a set of candidates of which exactly one is true. The first groups are the
    /// cells, under their own numbers. This is the number of a digit's places in a house.
    #[inline]
    pub fn group(&self, house: usize, digit: usize) -> usize {
        (self.n() + house) * self.n() + digit
    }

    /// The box, row and column of a cell.
    #[inline]
    pub fn memberships(&self, cell: usize) -> [Membership; 3] {
        self.memberships[cell]
    }

    #[inline]
    pub fn cell_at(&self, house: usize, position: usize) -> usize {
        self.members[house * self.n() + position].into()
    }

    #[inline]
    pub fn cells_at(&self, house: usize, positions: Mask) -> impl Iterator<Item = usize> + Clone {
        ones(positions).map(move |position| self.cell_at(house, position))
    }

    /// The positions that some cells have in a house.
    pub fn positions(&self, house: usize, cells: Cells<S>) -> Mask {
        self.mask_where(|at| cells.contains(self.cell_at(house, at)))
    }

    #[inline]
    pub fn house_cells(&self, house: usize) -> Cells<S> {
        self.house_cells[house]
    }

    #[inline]
    pub fn peers(&self, cell: usize) -> Cells<S> {
        self.peers[cell]
    }

    /// The peers of a cell in its box, then its row, then its column, and then any others.
    #[inline]
    pub fn peers_in_order(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peer_lists[cell].iter().map(|&peer| usize::from(peer))
    }

    #[inline]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peers[a].contains(b)
    }

    /// The cells that see every one of some cells, of which there must be at least one.
    #[inline]
    pub fn common_peers(&self, cells: impl IntoIterator<Item = usize>) -> Cells<S> {
        cells.into_iter().map(|cell| self.peers(cell)).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The lines that cross a box, columns first, or the boxes that cross a line.
    #[inline]
    pub fn crossings(&self, house: usize) -> &[Crossing] {
        &self.crossings[house]
    }

    /// The real houses and peers, as sets of cells.
    #[inline]
    pub fn table(&self) -> &HouseTable<S> {
        &self.table
    }

    /// Whether the regions are the usual boxes, and cells see each other only in houses.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    #[inline]
    pub fn every_digit(&self) -> DigitSet {
        DigitSet::from_bits(self.all())
    }

    /// Only for a classic grid.
    pub fn shape(&self) -> Shape {
        assert!(self.is_classic);
        self.size.shape()
    }

    pub fn house(&self, house: usize) -> House {
        house_at(self.n(), house)
    }

    /// The number of a house: the inverse of [`house`](Self::house).
    #[inline]
    pub fn house_index(&self, house: House) -> usize {
        match house {
            House::Box(index) => index,
            House::Column(index) => self.n() + index,
            House::Row(index) => 2 * self.n() + index,
        }
    }

    #[inline]
    pub fn cell(&self, cell: usize) -> Cell {
        Cell::new(cell / self.n(), cell % self.n())
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.n() + cell.column()
    }

    #[inline]
    pub fn candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate { cell: self.cell(cell), digit: digit_at(digit) }
    }
}

fn house_at(n: usize, house: usize) -> House {
    [House::Box, House::Column, House::Row][house / n](house % n)
}

/// The house of a [group](Layout::group), unless it is a cell.
pub(crate) fn house_of_group(shape: Shape, group: usize) -> Option<House> {
    (group / shape.size()).checked_sub(shape.size()).map(|house| house_at(shape.size(), house))
}

/// The digit with this index.
#[inline]
pub(crate) fn digit_at(index: usize) -> Digit {
    Digit::new(index as u8 + 1).expect("a mask has at most 25 bits")
}
