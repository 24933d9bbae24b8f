//! What a caller chooses about a book.

use std::str::FromStr;

use crate::heading::Heading;
use crate::sheet::Sheet;
use crate::{BookError, Font, Length, PageSize};

/// How a [`Book`](crate::Book) looks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What heads each page; nothing if it is empty.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page. With `None`, as many as leave room to write in the cells.
    pub per_page: Option<PerPage>,
    /// Any other size of page, in place of `paper`.
    pub page_size: Option<PageSize>,
    /// The blank border on all four sides. With `None` it is 16 mm, or less on small pages.
    pub margin: Option<Length>,
    /// The font of all text and digits.
    pub font: Font,
    /// The number of the first puzzle, 1 by default.
    pub first_number: u32,
    /// How many solutions share a page. With `None`, as many as can be read with ease.
    pub solutions_per_page: Option<SolutionsPerPage>,
}

impl Default for Options {
    fn default() -> Self {
        Self::with_font(Font::default())
    }
}

impl Options {
    /// The default options in another font.
    pub fn with_font(font: Font) -> Self {
        let (title, paper, per_page, page_size, margin, solutions_per_page) = Default::default();
        Self {
            title,
            paper,
            per_page,
            page_size,
            margin,
            font,
            first_number: 1,
            solutions_per_page,
        }
    }

    /// Finds the faults that do not depend on the puzzles, so that none need be made in vain.
    pub fn check(&self) -> Result<(), BookError> {
        Heading::new(&self.font.open(), &self.title, self.sheet()?).map(drop)
    }

    pub(crate) fn sheet(&self) -> Result<Sheet, BookError> {
        Sheet::new(self.page_size.unwrap_or(self.paper.into()), self.margin)
    }
}

/// A size of paper, upright. It parses from `a4`, `letter` or `a5`. A [`PageSize`] is any size.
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

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self::A4,
            Paper::Letter => Self::LETTER,
            Paper::A5 => Self::A5,
        }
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

impl PerPage {
    pub(crate) fn count(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }
}

/// How many solutions share a page. It parses from `1`, `2`, `4`, `6`, `9` or `12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SolutionsPerPage(pub(crate) usize);

/// Some text names none of a few choices, such as those of [`Paper`] or [`PerPage`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the choices are {0}")]
pub struct UnknownChoice(pub(crate) &'static str);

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

impl FromStr for SolutionsPerPage {
    type Err = UnknownChoice;

    fn from_str(number: &str) -> Result<Self, UnknownChoice> {
        match number.parse() {
            Ok(count @ (1 | 2 | 4 | 6 | 9 | 12)) => Ok(Self(count)),
            _ => Err(UnknownChoice("1, 2, 4, 6, 9 and 12")),
        }
    }
}
