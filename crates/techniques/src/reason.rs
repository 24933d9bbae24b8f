//! The role that each part of a pattern plays, which is what the wording needs beyond the step's
//! candidates and houses.

use grid::{Cell, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Single,
    /// The houses are the base, the one that it crosses, and that of the single in a direct step.
    Intersection,
    NakedSet,
    HiddenSet,
    /// The houses are the base lines and then the cover lines.
    Fish,
    /// Each wing comes with the digit that it shares with the pivot alone.
    Wing {
        pivot: Cell,
        wings: [(Cell, DigitSet); 2],
    },
    Trial,
}
