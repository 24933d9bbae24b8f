//! The difficulty scale and its five levels.

use std::fmt;
use std::ops::RangeInclusive;

/// A difficulty on Sudoku Explainer's scale, in tenths. It prints and parses as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// 0.0, the rating of a grid that is already full.
    pub const MIN: Self = Self(0);

    /// 20.0, the rating of a puzzle that no technique can finish.
    pub const MAX: Self = Self(200);

    /// The rating of so many tenths, or [`Rating::MAX`] if that is less.
    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths > Self::MAX.0 { Self::MAX } else { Self(tenths) }
    }

    /// The rating times ten.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        let fits = |level: &Level| self <= *level.ratings().end();
        Level::ALL.iter().copied().find(fits).unwrap_or(Level::Extreme)
    }

    /// The rating nearest to a sum of floats. Sudoku Explainer ranks steps by such sums, so their
    /// rounding errors decide between steps that print alike.
    pub(crate) fn nearest(sum: f64) -> Self {
        Self::from_tenths((sum * 10.0).round() as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A band of ratings. It prints and parses as its name, such as `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.8: naked singles, pointing and claiming.
    Medium,
    /// Up to 4.4: pairs, triples, X-wing, swordfish, XY-wing and XYZ-wing.
    Hard,
    /// Up to 7.0: uniqueness, quads, cycles and short chains.
    Expert,
    /// Above 7.0: forcing chains.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The ratings of this level. The five ranges cover the scale without a gap.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            Self::Easy => (0, 15),
            Self::Medium => (16, 28),
            Self::Hard => (29, 44),
            Self::Expert => (45, 70),
            Self::Extreme => (71, Rating::MAX.0),
        };
        Rating(least)..=Rating(most)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rating_reads_back_and_lies_in_its_level() {
        for rating in (0..=200).map(Rating::from_tenths) {
            assert_eq!(rating.to_string().parse(), Ok(rating));
            assert!(rating.level().ratings().contains(&rating));
        }
        assert_eq!("7".parse(), Ok(Rating(70)));
    }

    #[test]
    fn only_plain_tenths_are_ratings() {
        for text in ["", ".", ".5", "4.", "4.25", "+4", "-1", "20.1", "999", "4,2", "1e1", "4.é"] {
            assert!(text.parse::<Rating>().is_err(), "{text}");
        }
    }

    #[test]
    fn levels_change_after_their_last_rating() {
        let levels = [15, 17, 28, 30, 44, 45, 70, 71].map(|tenths| Rating(tenths).level().name());
        let names = ["easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"];
        assert_eq!(levels, names);
    }
}
