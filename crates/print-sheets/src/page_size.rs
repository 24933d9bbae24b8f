//! Pages of any size.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{InvalidValue, Length};

const SIDES: RangeInclusive<Length> = Length::from_inches(2.0)..=Length::from_inches(48.0);

const NAMED: [(&str, PageSize); 7] = [
    ("a3", PageSize::mm(297.0, 420.0)),
    ("a4", PageSize::A4),
    ("a5", PageSize::A5),
    ("a6", PageSize::mm(105.0, 148.0)),
    ("b5", PageSize::mm(176.0, 250.0)),
    ("letter", PageSize::LETTER),
    ("legal", PageSize::inches(8.5, 14.0)),
];

/// The width and height of a page, each from 2 to 48 inches. It is A4 by default.
///
/// It parses from `a3`, `a4`, `a5`, `a6`, `b5`, `letter` or `legal`, or from a width and a height
/// with a unit, such as `6x9in` or `148x210mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PageSize {
    width: Length,
    height: Length,
}

impl PageSize {
    pub(crate) const A4: Self = Self::mm(210.0, 297.0);
    pub(crate) const A5: Self = Self::mm(148.0, 210.0);
    pub(crate) const LETTER: Self = Self::inches(8.5, 11.0);

    /// Fails if a side is out of range.
    pub fn new(width: Length, height: Length) -> Result<Self, InvalidValue> {
        match SIDES.contains(&width) && SIDES.contains(&height) {
            true => Ok(Self { width, height }),
            false => Err(InvalidValue("each side of a page is from 2 to 48 in (51 to 1219 mm)")),
        }
    }

    const fn mm(width: f64, height: f64) -> Self {
        Self { width: Length::from_mm(width), height: Length::from_mm(height) }
    }

    pub(crate) const fn inches(width: f64, height: f64) -> Self {
        Self { width: Length::from_inches(width), height: Length::from_inches(height) }
    }

    /// From left to right.
    pub fn width(self) -> Length {
        self.width
    }

    /// From top to bottom.
    pub fn height(self) -> Length {
        self.height
    }

    pub(crate) fn points(self) -> (f32, f32) {
        (self.width.points(), self.height.points())
    }
}

impl Default for PageSize {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for PageSize {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        if let Some((_, size)) = NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(text.trim())) {
            return Ok(*size);
        }
        let sides = text.split_once(['x', 'X', '×', '*']).and_then(|(width, height)| {
            Some((Length::read(width, height)?, Length::read(height, "")?))
        });
        let (width, height) = sides.ok_or(InvalidValue(
            "the choices are a3, a4, a5, a6, b5, letter and legal, or a width and a height with \
             a unit, such as 6x9in or 148x210mm",
        ))?;
        Self::new(width, height)
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([width, height], unit) = Length::in_one_unit([self.width, self.height]);
        write!(f, "{width}x{height}{unit}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_reads_as_people_type_it() {
        let read = |text: &str| text.parse::<PageSize>().map(|size| size.to_string());
        for text in ["6x9in", "6 × 9 inches", "6\" x 9\"", "6inX9IN", "152,4x228,6mm", "432x648pt"]
        {
            assert_eq!(read(text).unwrap(), "6x9in", "{text}");
        }
        assert_eq!(read(" Legal").unwrap(), "8.5x14in");
        assert_eq!(read("14.8x21cm"), read("a5"));
        for text in ["6x9", "6in", "x9in", "6x9x2in", "6x9mm", "148x210in", "0x0in", "-6x9in"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
