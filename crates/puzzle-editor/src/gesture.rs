//! The ways in which tools are used.

/// How a tool is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Select,
    Erase,
    Switch,
    Region,
    /// A mark in each cell.
    Cell,
    /// A mark on each edge.
    Edge,
    Corner,
    /// Into a row or a column.
    Straight,
    /// Into a diagonal.
    Diagonal,
    /// Cells that hang together.
    Area,
    /// Any cells.
    Cells,
    Path,
    /// Any cells, and then the place of their copy.
    Copy,
    TwoGroups,
    /// A pill, and then a path from it.
    Pill,
}

/// How one part of a stroke takes a further place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pen {
    /// It must touch one of the others.
    Area,
    /// It may be anywhere.
    Cells,
    /// It must touch the last.
    Path,
    /// It takes the place of the last.
    Spot,
}

impl Gesture {
    /// A pen for each part of its stroke.
    pub fn pens(self) -> &'static [Pen] {
        match self {
            Self::Region | Self::Area => &[Pen::Area],
            Self::Select | Self::Erase | Self::Switch | Self::Cell | Self::Cells => &[Pen::Cells],
            Self::Edge | Self::Straight | Self::Diagonal | Self::Path => &[Pen::Path],
            Self::Corner => &[Pen::Spot],
            Self::Copy => &[Pen::Cells, Pen::Spot],
            Self::TwoGroups => &[Pen::Cells, Pen::Cells],
            Self::Pill => &[Pen::Path, Pen::Path],
        }
    }

    /// For a clue with a fixed shape, so many places say where it is. The same again takes it out.
    pub fn fixed_length(self) -> Option<usize> {
        match self {
            Self::Cell | Self::Corner => Some(1),
            Self::Edge | Self::Straight | Self::Diagonal => Some(2),
            _ => None,
        }
    }

    pub fn is_outside(self) -> bool {
        matches!(self, Self::Straight | Self::Diagonal)
    }

    /// The parts of a small stroke that shows what it draws, each as rows and columns.
    pub fn example(self) -> &'static [&'static [(i8, i8)]] {
        match self {
            Self::Select | Self::Erase | Self::Switch | Self::Region => &[],
            Self::Cell => &[&[(1, 1)]],
            Self::Corner => &[&[(0, 0)]],
            Self::Edge => &[&[(0, 0), (0, 1)]],
            Self::Straight => &[&[(-1, 0), (0, 0)]],
            Self::Diagonal => &[&[(-1, -1), (0, 0)]],
            Self::Area | Self::Cells | Self::Path => &[&[(1, 0), (0, 0), (0, 1)]],
            Self::Copy | Self::TwoGroups => &[&[(0, 0)], &[(1, 1)]],
            Self::Pill => &[&[(1, 0), (1, 1)], &[(0, 1)]],
        }
    }

    /// What to do for a part of the stroke, counted from zero.
    pub fn prompt(self, part: usize) -> &'static str {
        match (self, part) {
            (Self::Select | Self::Switch, _) => "Choose a cell, then a digit.",
            (Self::Erase, _) => "Tap a given or a clue to erase it.",
            (Self::Region, _) => "Drag from a region to the cells that join it.",
            (Self::Cell, _) => "Tap a cell to mark it, and again to clear it.",
            (Self::Edge, _) => "Tap an edge, or one cell and then the next.",
            (Self::Corner, _) => "Tap where four cells meet, then give its digits.",
            (Self::Straight, _) => "Tap beside the grid, or two cells that point away from there.",
            (Self::Diagonal, _) => "Drag along a diagonal, or tap two of its cells.",
            (Self::Area | Self::Cells, _) => "Drag over its cells, or tap them one by one.",
            (Self::Path, _) => "Drag from its start, or tap its cells in order.",
            (Self::Copy | Self::TwoGroups, 0) => "Drag over the first group, or tap its cells.",
            (Self::Copy, _) => "Tap where the copy of its first cell goes.",
            (Self::TwoGroups, _) => "Now draw the second group.",
            (Self::Pill, 0) => "Drag over the two or three cells of the pill.",
            (Self::Pill, _) => "Now draw the shaft, from the pill.",
        }
    }
}
