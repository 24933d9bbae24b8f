//! What a caller chooses about a book.

use std::str::FromStr;

use crate::BookError;
use crate::heading::Heading;
use crate::page::MM;

/// How a [`Book`](crate::Book) looks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What heads each page; nothing if it is empty.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page. With `None`, as many as leave room to write in the cells.
    pub per_page: Option<PerPage>,
}

impl Options {
    /// Finds the faults that do not depend on the puzzles, so that none need be made in vain.
    pub fn check(&self) -> Result<(), BookError> {
        Heading::new(&self.title, self.paper).map(drop)
    }
}

/// A size of paper, upright. It parses from `a4`, `letter` or `a5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
    /// 148 × 210 mm.
    A5,
}

impl Paper {
    /// The width and height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * MM, 297.0 * MM),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (148.0 * MM, 210.0 * MM),
        }
    }

    /// The blank border, the same on all four sides.
    pub(crate) fn margin(self) -> f32 {
        if self == Self::A5 { 12.0 * MM } else { 16.0 * MM }
    }

    /// The width between the margins.
    pub(crate) fn text_width(self) -> f32 {
        self.size().0 - 2.0 * self.margin()
    }
}

/// How many puzzles share a page. It parses from `1`, `2`, `4` or `6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One, as wide as the page.
    One,
    /// One above another.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

/// Some text names no [`Paper`] or [`PerPage`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the choices are {0}")]
pub struct UnknownChoice(&'static str);

impl FromStr for Paper {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Self, UnknownChoice> {
        match name.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            "a5" => Ok(Self::A5),
            _ => Err(UnknownChoice("a4, letter and a5")),
        }
    }
}

impl FromStr for PerPage {
    type Err = UnknownChoice;

    fn from_str(number: &str) -> Result<Self, UnknownChoice> {
        match number {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "4" => Ok(Self::Four),
            "6" => Ok(Self::Six),
            _ => Err(UnknownChoice("1, 2, 4 and 6")),
        }
    }
}
