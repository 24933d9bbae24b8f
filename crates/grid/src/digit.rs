//! The values that cells hold, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A value from 1 to 25. It prints as its symbol: `1`-`9`, then `A`-`P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 25.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 25 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit that a symbol stands for, in either letter case.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(26)? as u8)
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// `1`-`9`, then `A`-`P`.
    #[inline]
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFGHIJKLMNOP"[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A set of digits, such as the candidates of a cell. It prints as its symbols in order: `159`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The set with no digit.
    pub const EMPTY: Self = Self(0);

    /// The set in which bit 0 is the digit 1. Bits beyond the digit 25 are ignored.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << 25) - 1))
    }

    /// The set as bits, where bit 0 is the digit 1.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The number of digits.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Adds a digit.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    /// Takes a digit out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= digit.into();
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    /// The digits, upwards.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self.0)
    }
}

/// The digits of a [`DigitSet`], upwards.
#[derive(Clone, Debug)]
pub struct Digits(u32);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let lowest = Digit::new(self.0.trailing_zeros() as u8 + 1)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Digits {}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit.into())
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::symbol).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(symbols: &str) -> DigitSet {
        symbols.chars().map(|symbol| Digit::from_symbol(symbol).unwrap()).collect()
    }

    #[test]
    fn symbols_run_from_1_to_p() {
        assert_eq!(Digit::from_symbol('a').map(Digit::get), Some(10));
        assert_eq!(Digit::new(25).map(Digit::symbol), Some('P'));
        assert_eq!(['0', 'Q', '.'].map(Digit::from_symbol), [None; 3]);
        assert_eq!([0, 26].map(Digit::new), [None; 2]);
    }

    #[test]
    fn sets_combine_as_sets_do() {
        assert_eq!((set("19P") | set("2")).to_string(), "129P");
        assert_eq!(set("19P") & set("P2"), set("P"));
        assert_eq!(set("19P") - set("92"), set("1P"));
        assert_eq!(set("7").single(), Digit::new(7));
        assert_eq!([set(""), set("78")].map(DigitSet::single), [None; 2]);
        assert_eq!(DigitSet::from_bits(u32::MAX).len(), 25);
    }
}
