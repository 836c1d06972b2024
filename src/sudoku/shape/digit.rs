//! Digits, sets of digits, and a digit in a cell.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use super::{Cell, MAX_SIDE};

/// 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= 9).map(Self)
    }

    /// The digit at this place, from 0, in the order 1 to 9.
    pub fn nth(index: usize) -> Self {
        debug_assert!(index < MAX_SIDE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub fn get(self) -> u8 {
        self.0.get()
    }

    pub fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits, which iterates upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);

    /// The digits from 1 to `count`.
    pub const fn lowest(count: usize) -> Self {
        Self(((1u32 << count) - 1) as u16)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn first(self) -> Option<Digit> {
        self.into_iter().next()
    }

    /// The only digit, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }
}

impl From<Digit> for Digits {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl<T: Into<Digits>> FromIterator<T> for Digits {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl<T: Into<Digits>> BitOr<T> for Digits {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Digits>> BitAnd<T> for Digits {
    type Output = Self;
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Digits>> Sub<T> for Digits {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

#[derive(Clone)]
pub struct DigitsIter(u16);

impl Iterator for DigitsIter {
    type Item = Digit;
    fn next(&mut self) -> Option<Digit> {
        let digit = (self.0 != 0).then(|| Digit::nth(self.0.trailing_zeros() as usize))?;
        self.0 &= self.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for Digits {
    type Item = Digit;
    type IntoIter = DigitsIter;
    fn into_iter(self) -> DigitsIter {
        DigitsIter(self.0)
    }
}

/// A digit in a cell: placed, pencilled or ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Why a text such as `r5c3=7` names no digit in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    NotThreeNumbers,
    Row(String),
    Column(String),
    Value(String),
}

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Reads `5 3 7`, `537`, `r5c3=7` or the French `l5c3=7`. A value of 0 gives no digit.
    pub fn parse(text: &str) -> Result<(Cell, Option<Digit>), EntryError> {
        let is_separator = |c: char| c.is_whitespace() || "rRlLcC=,;:".contains(c);
        let mut numbers: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        if !numbers.iter().all(|part| part.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit())) {
            return Err(EntryError::NotThreeNumbers);
        }
        if let [joined] = numbers[..]
            && joined.len() == 3
        {
            numbers = vec![&joined[..1], &joined[1..2], &joined[2..]];
        }
        let [row, column, value] = numbers[..] else { return Err(EntryError::NotThreeNumbers) };
        let digit = |number: &str| number.parse().ok().and_then(Digit::new);
        let row = digit(row).ok_or_else(|| EntryError::Row(row.into()))?;
        let column = digit(column).ok_or_else(|| EntryError::Column(column.into()))?;
        if value != "0" && digit(value).is_none() {
            return Err(EntryError::Value(value.into()));
        }
        Ok((Cell::at(row.index(), column.index()), digit(value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_read_in_each_spelling() {
        for text in ["5 3 7", "r5c3=7", "L5C3 = 7", "537", " 5,3,7 "] {
            assert_eq!(Candidate::parse(text), Ok((Cell::at(4, 2), Digit::new(7))), "{text}");
        }
        assert_eq!(Candidate::parse("5 3 0"), Ok((Cell::at(4, 2), None)));
    }

    #[test]
    fn an_entry_names_what_is_out_of_range() {
        assert_eq!(Candidate::parse("10 3 7"), Err(EntryError::Row("10".into())));
        assert_eq!(Candidate::parse("r5c0=7"), Err(EntryError::Column("0".into())));
        assert_eq!(Candidate::parse("5 3 -1"), Err(EntryError::Value("-1".into())));
        assert_eq!(Candidate::parse("5 3"), Err(EntryError::NotThreeNumbers));
        assert_eq!(Candidate::parse("é5"), Err(EntryError::NotThreeNumbers));
    }
}
