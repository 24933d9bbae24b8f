//! The result of rating a puzzle.

use crate::{Rating, Technique};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step: 0.0 for a full grid, 20.0 if no technique finishes it.
    pub rating: Rating,
    /// The technique of the first step that is so hard. A full grid has none.
    pub hardest: Option<Technique>,
}

impl Difficulty {
    pub(crate) const BEYOND: Self = Self { rating: Rating::MAX, hardest: Some(Technique::Trial) };

    pub(crate) fn include(&mut self, rating: Rating, technique: Technique) {
        if rating > self.rating {
            *self = Self { rating, hardest: Some(technique) };
        }
    }
}
