//! The sides and diagonals of a grid.

/// The way that a diagonal runs, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slope {
    /// From the bottom left to the top right.
    Rising,
    /// From the top left to the bottom right.
    Falling,
}

/// A direction along a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// ↖
    UpLeft,
    /// ↗
    UpRight,
    /// ↙
    DownLeft,
    /// ↘
    DownRight,
}

/// An edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Before a row.
    Left,
    /// After a row.
    Right,
    /// Above a column.
    Top,
    /// Below a column.
    Bottom,
}
