//! How much a forecast may use.

use crate::chains::row::{Family, Row};
use crate::chains::trails::Links;

/// What a trail with dynamic links may use. Each goes at least as far as those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Means {
    OneDigit,
    Singles,
    Patterns,
    Linear,
    Multiple,
    Dynamic,
    Nested,
}

impl Means {
    pub fn of(row: Row) -> Self {
        match row.families.last() {
            None if row.links == Links::OneDigit => Self::OneDigit,
            None => Self::Singles,
            Some(Family::Patterns) => Self::Patterns,
            Some(Family::Linear) => Self::Linear,
            Some(Family::Multiple) => Self::Multiple,
            Some(Family::Dynamic) => Self::Dynamic,
            Some(Family::Nested) => Self::Nested,
        }
    }
}
