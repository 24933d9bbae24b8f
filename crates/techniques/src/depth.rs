//! The three depths of a hint.

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    /// The technique, and what it is.
    Name,
    /// The technique and where to look.
    Place,
    /// The whole step: why it holds and what follows.
    Whole,
}
