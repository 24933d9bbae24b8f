//! The houses and peers of a grid as sets of cells, whatever their outline.

use grid::{Cell, House};

use super::{CellSet, Dimensions, HouseSet, Mask};

/// A *region* is any house but a row or a column: a box, a piece of a jigsaw, a diagonal or a window.
/// Each is a [`House::Box`]. A cell may lie in several regions, or in none.
pub(crate) struct HouseTable<S: Dimensions> {
    size: S,
    all: HouseSet,
    /// The rows, the columns and then the regions.
    cells: Vec<CellSet<S>>,
    /// By the index of a cell.
    houses_of: Vec<HouseSet>,
    /// By the index of a cell.
    peers: Vec<CellSet<S>>,
    listed: Vec<ListedHouse>,
}

/// A house as a list.
pub(crate) struct ListedHouse {
    pub house: House,
    /// The indices of its cells, upwards.
    pub cells: Vec<usize>,
    /// The positions in `cells` that it shares with each earlier house of the list.
    pub overlaps: Vec<Mask>,
}

impl<S: Dimensions> HouseTable<S> {
    /// Each region is the indices of its cells, upwards. It is no house unless it has a cell for
    /// each digit, and nor is one that repeats another house.
    pub fn new(size: S, regions: &[Vec<usize>], peers: &[Vec<u16>]) -> Self {
        let n = size.n();
        let cell_at = |index: usize| Cell::new(index / n, index % n);
        let set_of = |cells: &[usize]| cells.iter().map(|&index| cell_at(index)).collect();
        let rows = (0..n).map(|row| (House::Row(row), Vec::from_iter(row * n..(row + 1) * n)));
        let columns = (0..n).map(|at| (House::Column(at), (at..n * n).step_by(n).collect()));
        let regions = regions.iter().take(Mask::BITS as usize).enumerate();
        let regions = regions.map(|(at, cells)| (House::Box(at), cells.clone()));

        let mut table = Self {
            size,
            all: HouseSet::default(),
            cells: Vec::new(),
            houses_of: vec![HouseSet::default(); n * n],
            peers: peers
                .iter()
                .map(|own| own.iter().map(|&at| cell_at(at.into())).collect())
                .collect(),
            listed: Vec::new(),
        };
        for (house, cells) in rows.chain(columns).chain(regions) {
            let set = set_of(&cells);
            if cells.len() == n && !table.cells.contains(&set) {
                table.all = table.all | house.into();
                for &cell in &cells {
                    table.houses_of[cell] = table.houses_of[cell] | house.into();
                }
                table.listed.push(ListedHouse { house, cells, overlaps: Vec::new() });
            }
            table.cells.push(set);
        }
        table.listed.sort_by_key(|listed| match listed.house {
            House::Box(_) => 0,
            House::Column(_) => 1,
            House::Row(_) => 2,
        });
        for at in 0..table.listed.len() {
            let overlap = |earlier: &ListedHouse| {
                let (theirs, ours) = (table.cells_of(earlier.house), &table.listed[at].cells);
                ours.iter()
                    .rev()
                    .fold(0, |mask, &cell| mask << 1 | Mask::from(theirs.contains(cell_at(cell))))
            };
            table.listed[at].overlaps =
                table.listed[..at].iter().map(overlap).filter(|&mask| mask != 0).collect();
        }
        table
    }

    #[inline]
    pub fn all(&self) -> HouseSet {
        self.all
    }

    /// The regions, the columns and then the rows, which is the order in which most techniques scan.
    #[inline]
    pub fn listed(&self) -> &[ListedHouse] {
        &self.listed
    }

    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet<S> {
        self.cells[match house {
            House::Row(index) => index,
            House::Column(index) => self.size.n() + index,
            House::Box(index) => 2 * self.size.n() + index,
        }]
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.houses_of[self.index(cell)]
    }

    /// The houses that have every one of some cells.
    pub fn houses_with(&self, cells: impl IntoIterator<Item = Cell>) -> HouseSet {
        cells.into_iter().fold(self.all, |houses, cell| houses & self.houses_of(cell))
    }

    /// The other cells that cannot have the same digit as a cell.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<S> {
        self.peers[self.index(cell)]
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.size.n() + cell.column()
    }
}
