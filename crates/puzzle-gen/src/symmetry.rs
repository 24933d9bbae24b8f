//! The patterns that clues can be laid out in.

use std::fmt;
use std::str::FromStr;

use grid::{Cell, Shape};

/// How the places of the clues map onto each other. It prints and parses as its name.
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
}

/// Some text is not the name of a [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a symmetry; they are none, rotational, mirror and diagonal")]
pub struct UnknownSymmetry(String);

/// The positions of the clues that come and go together: one cell, or a cell and its image.
#[derive(Clone, Copy)]
pub(crate) struct Orbit([u16; 2]);

impl Orbit {
    pub(crate) fn cells(self) -> impl ExactSizeIterator<Item = usize> {
        let len = if self.0[0] == self.0[1] { 1 } else { 2 };
        self.0.into_iter().take(len).map(usize::from)
    }

    pub(crate) fn first(self) -> usize {
        self.0[0].into()
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// Every orbit of a grid, once.
    pub(crate) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let last = shape.size() - 1;
        let orbit = |cell: Cell| {
            let image = match self {
                Self::None => cell,
                Self::Rotational => Cell::new(last - cell.row(), last - cell.column()),
                Self::Mirror => Cell::new(cell.row(), last - cell.column()),
                Self::Diagonal => Cell::new(cell.column(), cell.row()),
            };
            (cell <= image).then(|| Orbit([cell, image].map(|cell| shape.index_of(cell) as u16)))
        };
        shape.cells().filter_map(orbit).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(name: &str) -> Result<Self, UnknownSymmetry> {
        let known = Self::ALL.iter().copied().find(|symmetry| symmetry.name() == name);
        known.ok_or_else(|| UnknownSymmetry(name.to_owned()))
    }
}
