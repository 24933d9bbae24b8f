//! Lengths as people write them.

use std::fmt;
use std::str::FromStr;

/// The units with their sizes. An inch has 914,400 parts, so that each is a whole number of them.
const INCH: u32 = 914_400;
const MILLIMETRE: u32 = 36_000;
const POINT: u32 = 12_700;
const UNITS: [(&[&str], u32); 4] = [
    (&["in", "inch", "inches", "\"", "”", "″"], INCH),
    (&["mm"], MILLIMETRE),
    (&["cm"], 10 * MILLIMETRE),
    (&["pt"], POINT),
];

/// A length on paper. It parses from a number and a unit: `12mm`, `1.5cm`, `0.5in` or `36pt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(u32);

/// Some text is not the size, length or colour that was asked for. It says what would be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidValue(pub(crate) &'static str);

impl Length {
    /// So many inches. A negative number gives no length at all.
    pub const fn from_inches(inches: f64) -> Self {
        Self::of(inches, INCH)
    }

    /// So many millimetres.
    pub const fn from_mm(millimetres: f64) -> Self {
        Self::of(millimetres, MILLIMETRE)
    }

    /// So many points, of which an inch has 72.
    pub(crate) const fn from_points(points: f64) -> Self {
        Self::of(points, POINT)
    }

    const fn of(count: f64, unit: u32) -> Self {
        Self((count * unit as f64 + 0.5) as u32)
    }

    /// The length in inches.
    pub fn inches(self) -> f64 {
        f64::from(self.0) / f64::from(INCH)
    }

    /// The length in millimetres.
    pub fn mm(self) -> f64 {
        f64::from(self.0) / f64::from(MILLIMETRE)
    }

    /// The length in points.
    pub fn points(self) -> f32 {
        (f64::from(self.0) / f64::from(POINT)) as f32
    }

    /// Reads a number with its unit, or else with the unit that `other` ends in.
    pub(crate) fn read(text: &str, other: &str) -> Option<Self> {
        let split = |text: &str| {
            let end = text.find(|c: char| !"0123456789., ".contains(c)).unwrap_or(text.len());
            (text[..end].trim().replace(',', "."), text[end..].trim().to_ascii_lowercase())
        };
        let (number, own) = split(text);
        let name = if own.is_empty() { split(other).1 } else { own };
        let (_, unit) = UNITS.iter().find(|(names, _)| names.contains(&&*name))?;
        Some(Self::of(number.parse().ok()?, *unit))
    }

    /// The unit in which all the lengths are round numbers, or else inches, and the numbers.
    pub(crate) fn in_one_unit<const N: usize>(lengths: [Self; N]) -> ([f64; N], &'static str) {
        if lengths
            .iter()
            .all(|length| length.0 % (MILLIMETRE / 10) == 0 && length.0 % (INCH / 8) != 0)
        {
            return (lengths.map(Self::mm), "mm");
        }
        (lengths.map(|length| (length.inches() * 1e4).round() / 1e4), "in")
    }
}

impl FromStr for Length {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        Self::read(text, "")
            .ok_or(InvalidValue("a length is a number and a unit: 12mm, 1.5cm, 0.5in or 36pt"))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([number], unit) = Self::in_one_unit([*self]);
        write!(f, "{number}{unit}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_reads_as_people_type_it() {
        for text in ["0.5in", ".5 IN", " 0,5 inch ", "0.5\"", "12.7mm", "1,27 cm", "36pt"] {
            assert_eq!(text.parse::<Length>().unwrap().to_string(), "0.5in", "{text}");
        }
        assert_eq!("1.25cm".parse::<Length>().unwrap().to_string(), "12.5mm");
        for text in ["", "12", "mm", "-1mm", "1e3mm", "NaNmm", "1.2.3in", "1 2mm", "3ft"] {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }
}
