//! Ratings, levels and techniques from text.

use std::str::FromStr;

use crate::{Family, Level, Rating, Technique};

/// Why some text is not a [`Rating`], a [`Level`], a [`Technique`] or a
/// [`Repertoire`](crate::Repertoire).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is not a rating.
    #[error("{0:?} is not a rating; write a number from 0 to 20 with at most one decimal, as 4.2")]
    Rating(String),
    /// The text is not a level.
    #[error("{0:?} is not a level; the levels are easy, medium, hard, expert and extreme")]
    Level(String),
    /// The text is not a technique.
    #[error("{0:?} is not a technique; the techniques are {names}", names = Technique::all_names())]
    Technique(String),
    /// This word of a repertoire means nothing.
    #[error(
        "{0:?} is not all, standard, a family or a technique; the families are {families}; \
         the techniques are {names}",
        families = Family::all_names(),
        names = Technique::all_names()
    )]
    Repertoire(String),
}

impl FromStr for Rating {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let digits = format!("{whole}{tenth}");
        let is_plain =
            !whole.is_empty() && tenth.len() == 1 && digits.bytes().all(|b| b.is_ascii_digit());
        match digits.parse() {
            Ok(tenths) if is_plain && tenths <= Self::MAX.tenths() => Ok(Self::from_tenths(tenths)),
            _ => Err(ParseError::Rating(text.to_owned())),
        }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| ParseError::Level(text.to_owned()))
    }
}

impl FromStr for Technique {
    type Err = ParseError;

    /// Takes the name or the title. Letter case, spaces and hyphens do not matter, and neither do
    /// the spellings `triplet` and `coloring`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let wanted = plain(text);
        let named =
            Self::ALL.iter().find(|t| plain(t.name()) == wanted || plain(t.title()) == wanted);
        named.copied().ok_or_else(|| ParseError::Technique(text.to_owned()))
    }
}

/// A name without what people spell in several ways.
pub(crate) fn plain(name: &str) -> String {
    let letters = name.to_lowercase().replace([' ', '-', '_'], "");
    letters.replace("triplet", "triple").replace("coloring", "colouring")
}
