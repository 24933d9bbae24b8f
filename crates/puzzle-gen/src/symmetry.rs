//! The symmetries that the places of the clues can have.

use std::fmt;
use std::str::FromStr;

use grid::{Cell, Shape};
use seeded::Random;

/// How the places of the clues map onto each other. It prints as its name, and parses from that or
/// from another that setters use, such as `90` or `dihedral`, in any case.
///
/// It concerns the places alone, so each works at every size, also where a turn or a diagonal does
/// not map boxes onto boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues stand anywhere.
    #[default]
    None,
    /// The same after half a turn, as in most newspapers.
    Rotational,
    /// The left half mirrors the right.
    Mirror,
    /// Mirrored in the diagonal from the top left to the bottom right.
    Diagonal,
    /// The top half mirrors the bottom.
    Flip,
    /// Mirrored in the diagonal from the top right to the bottom left.
    AntiDiagonal,
    /// The same after a quarter turn.
    QuarterTurn,
    /// Mirrored left to right and top to bottom.
    BothMirrors,
    /// Mirrored in each diagonal.
    BothDiagonals,
    /// The same under all eight turns and reflections of a square.
    AllEight,
}

/// Some text is not the name of a [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a symmetry; they are {names}",
    names = Vec::from_iter(Symmetry::ALL.iter().map(|symmetry| symmetry.name())).join(", ")
)]
pub struct UnknownSymmetry(String);

/// The positions of the clues that come and go together: a cell and its images, in rising order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Orbit {
    cells: [u16; 8],
    len: u8,
}

impl Orbit {
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = usize> {
        self.cells[..self.len()].iter().map(|&cell| cell.into())
    }

    pub(crate) fn first(&self) -> usize {
        self.cells[0].into()
    }

    pub(crate) fn len(&self) -> usize {
        self.len.into()
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotational,
        Self::Mirror,
        Self::Diagonal,
        Self::Flip,
        Self::AntiDiagonal,
        Self::QuarterTurn,
        Self::BothMirrors,
        Self::BothDiagonals,
        Self::AllEight,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::Flip => "flip",
            Self::AntiDiagonal => "anti-diagonal",
            Self::QuarterTurn => "quarter-turn",
            Self::BothMirrors => "both-mirrors",
            Self::BothDiagonals => "both-diagonals",
            Self::AllEight => "all-eight",
        }
    }

    /// Other names, between spaces. `vertical` and `horizontal` name the axis of the mirror.
    const fn aliases(self) -> &'static str {
        match self {
            Self::None => "asymmetric",
            Self::Rotational => "half-turn half 180 rotate-180 rotational-180 central point",
            Self::Mirror => "left-right vertical",
            Self::Diagonal => "main-diagonal",
            Self::Flip => "top-bottom horizontal",
            Self::AntiDiagonal => "",
            Self::QuarterTurn => "quarter 90 rotate-90 rotational-90",
            Self::BothMirrors => "mirrors double-mirror orthogonal",
            Self::BothDiagonals => "diagonals double-diagonal bi-diagonal",
            Self::AllEight => "all eight full dihedral",
        }
    }

    /// The cells that have a clue if `cell` has one: itself and its images, row by row.
    ///
    /// ```
    /// use puzzle_gen::{Cell, Shape, Symmetry};
    ///
    /// let orbit = Symmetry::Rotational.orbit(Shape::CLASSIC, Cell::new(8, 7));
    /// assert_eq!(orbit, [Cell::new(0, 1), Cell::new(8, 7)]);
    /// ```
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn orbit(self, shape: Shape, cell: Cell) -> Vec<Cell> {
        assert!(shape.contains(cell), "the cell is outside the grid");
        self.images(shape.size(), cell)
    }

    /// Every [orbit](Self::orbit) of a grid with `size` rows, which need not have boxes. They come in
    /// the order in which [`minimise`](crate::minimise) tries them under this seed.
    #[doc(hidden)]
    pub fn shuffled_orbits(self, size: usize, seed: u64) -> Vec<Vec<Cell>> {
        let cells = (0..size * size).map(|at| Cell::new(at / size, at % size));
        let starting_at = |cell| Some(self.images(size, cell)).filter(|orbit| orbit[0] == cell);
        let mut orbits: Vec<_> = cells.filter_map(starting_at).collect();
        Random::new(seed, 0).shuffle(&mut orbits);
        orbits
    }

    fn images(self, size: usize, cell: Cell) -> Vec<Cell> {
        let (row, column) = (cell.row(), cell.column());
        let (far_row, far_column) = (size - 1 - row, size - 1 - column);
        let (mirror, flip, half) = ((row, far_column), (far_row, column), (far_row, far_column));
        let (diagonal, anti) = ((column, row), (far_column, far_row));
        let (right, left) = ((column, far_row), (far_column, row));
        let images: &[_] = match self {
            Self::None => &[],
            Self::Rotational => &[half],
            Self::Mirror => &[mirror],
            Self::Diagonal => &[diagonal],
            Self::Flip => &[flip],
            Self::AntiDiagonal => &[anti],
            Self::QuarterTurn => &[right, half, left],
            Self::BothMirrors => &[mirror, flip, half],
            Self::BothDiagonals => &[diagonal, anti, half],
            Self::AllEight => &[mirror, flip, diagonal, anti, right, half, left],
        };
        let mut cells = vec![cell];
        cells.extend(images.iter().map(|&(row, column)| Cell::new(row, column)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Every orbit of a grid, once.
    pub(crate) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let starting_at = |cell: Cell| {
            let orbit = self.orbit(shape, cell);
            let index = |at: usize| orbit.get(at).map_or(0, |&cell| shape.index_of(cell) as u16);
            let cells = std::array::from_fn(index);
            (orbit[0] == cell).then_some(Orbit { cells, len: orbit.len() as u8 })
        };
        shape.cells().filter_map(starting_at).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(text: &str) -> Result<Self, UnknownSymmetry> {
        let bare = |name: &str| name.replace(['-', '_', ' ', '°'], "").to_ascii_lowercase();
        let is_meant = |symmetry: &Self| {
            let mut names = symmetry.aliases().split_whitespace().chain([symmetry.name()]);
            names.any(|name| bare(name) == bare(text))
        };
        Self::ALL.iter().copied().find(is_meant).ok_or_else(|| UnknownSymmetry(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_means_its_own_symmetry_however_it_is_spelt() {
        for &symmetry in Symmetry::ALL {
            for name in symmetry.aliases().split_whitespace().chain([symmetry.name()]) {
                for text in [name.to_uppercase(), name.replace('-', ""), name.replace('-', " ")] {
                    assert_eq!(text.parse(), Ok(symmetry));
                }
            }
        }
        assert!("".parse::<Symmetry>().is_err());
        let error = "spiral".parse::<Symmetry>().unwrap_err().to_string();
        assert!(error.starts_with("\"spiral\" is not a symmetry; they are none, rotational, "));
    }

    /// The numbers of orbits follow from Burnside's lemma.
    #[test]
    fn orbits_divide_the_grid() {
        for (&symmetry, count) in Symmetry::ALL.iter().zip([81, 41, 45, 45, 45, 45, 21, 25, 25, 15])
        {
            let orbits = symmetry.orbits(Shape::CLASSIC);
            let mut cells: Vec<usize> = orbits.iter().flat_map(Orbit::cells).collect();
            cells.sort_unstable();
            assert_eq!((orbits.len(), cells), (count, (0..81).collect()), "{symmetry}");
        }
    }
}
