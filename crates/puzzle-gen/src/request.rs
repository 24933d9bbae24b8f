//! What to make.

use std::fmt;
use std::ops::RangeInclusive;

use grid::Shape;
use techniques::{Level, Rating, Repertoire, Technique};

use crate::{Pattern, Symmetry};

/// How hard a puzzle must be. A level, a range of ratings and a technique each convert into one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// Its rating is in this level.
    Level(Level),
    /// Its rating is in this range.
    Rating(RangeInclusive<Rating>),
    /// Its explanation uses this technique and nothing harder.
    Technique(Technique),
}

impl Target {
    /// The ratings asked for, or those that the technique can have.
    pub(crate) fn ratings(&self) -> RangeInclusive<Rating> {
        match self {
            Self::Level(level) => level.ratings(),
            Self::Rating(ratings) => ratings.clone(),
            Self::Technique(technique) => technique.ratings(),
        }
    }
}

impl From<Level> for Target {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<RangeInclusive<Rating>> for Target {
    fn from(ratings: RangeInclusive<Rating>) -> Self {
        Self::Rating(ratings)
    }
}

impl From<Technique> for Target {
    fn from(technique: Technique) -> Self {
        Self::Technique(technique)
    }
}

/// It reads on from "a puzzle that".
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "is {level}"),
            Self::Rating(one) if one.start() == one.end() => write!(f, "rates {}", one.start()),
            Self::Rating(range) => write!(f, "rates {} to {}", range.start(), range.end()),
            Self::Technique(technique) => write!(f, "needs {technique} and nothing harder"),
        }
    }
}

/// The kind of puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub(crate) shape: Shape,
    pub(crate) target: Option<Target>,
    pub(crate) symmetry: Symmetry,
    pub(crate) minimal: bool,
    pub(crate) repertoire: Option<Repertoire>,
    pub(crate) clues: Option<RangeInclusive<usize>>,
    pub(crate) pattern: Option<Pattern>,
}

impl Request {
    /// Puzzles of this size with few clues, no symmetry and any difficulty. None is rated.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            target: None,
            symmetry: Symmetry::None,
            minimal: false,
            repertoire: None,
            clues: None,
            pattern: None,
        }
    }

    /// Asks for a [`Level`], a range of [`Rating`]s or a [`Technique`].
    #[must_use]
    pub fn target(self, target: impl Into<Target>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Asks for a symmetry of the places of the clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks that every single clue is needed, whatever the symmetry.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// Asks for a number of clues in this range.
    #[must_use]
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Asks for clues in exactly these cells.
    ///
    /// ```
    /// # use puzzle_gen::{Generator, Pattern, Request};
    /// let pattern: Pattern = "x..x.x....x.x..x".parse()?;
    /// let request = Request::new(pattern.shape()).pattern(pattern.clone());
    /// assert_eq!(Pattern::of(&Generator::new(&request, 1)?.generate()?), pattern);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Asks that these techniques solve the puzzle. If the target is a technique, it is the hardest
    /// of that explanation, which otherwise uses [`Repertoire::for_technique`].
    #[must_use]
    pub fn repertoire(self, repertoire: Repertoire) -> Self {
        Self { repertoire: Some(repertoire), ..self }
    }

    /// The techniques by which a puzzle is explained.
    pub(crate) fn techniques(&self) -> Repertoire {
        self.repertoire.unwrap_or(match self.target {
            Some(Target::Technique(technique)) => Repertoire::for_technique(technique),
            _ => Repertoire::STANDARD,
        })
    }
}
