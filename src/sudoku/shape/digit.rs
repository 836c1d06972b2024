//! Digits, sets of digits, and a digit in a cell.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::cell::{Cell, MAX_SIDE};

/// A number from 1 to the side of the grid, so 16 at the most. It displays as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Digit(NonZeroU8);

impl Digit {
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| usize::from(value) <= MAX_SIDE).map(Self)
    }

    /// The digit whose `index` this is: 0 gives 1.
    pub fn nth(index: usize) -> Self {
        debug_assert!(index < MAX_SIDE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The reverse of `symbol`, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(MAX_SIDE as u32 + 1)? as u8)
    }

    /// The digit as one character: 1 to 9, then A to G.
    pub fn symbol(self) -> char {
        char::from(b"123456789ABCDEFG"[self.index()])
    }

    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// For arithmetic.
    pub fn value(self) -> usize {
        self.get().into()
    }

    pub fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}

impl From<Digit> for usize {
    fn from(digit: Digit) -> Self {
        digit.value()
    }
}

impl TryFrom<usize> for Digit {
    type Error = &'static str;
    fn try_from(value: usize) -> Result<Self, Self::Error> {
        value.try_into().ok().and_then(Self::new).ok_or("a digit is not from 1 to 16")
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

    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::nth(index as usize))
    }

    /// Those that are greater than this one.
    pub fn above(self, digit: Digit) -> Self {
        self - Self::lowest(digit.value())
    }

    /// Those that are less than this one.
    pub fn below(self, digit: Digit) -> Self {
        self & Self::lowest(digit.index())
    }

    /// Each two different digits, in both orders: {1,2} gives (1, 2) and (2, 1).
    pub fn ordered_pairs(self) -> impl Iterator<Item = (Digit, Digit)> {
        self.into_iter().flat_map(move |first| (self - first).into_iter().map(move |second| (first, second)))
    }

    /// The only digit, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    pub fn sum(self) -> usize {
        self.into_iter().map(Digit::value).sum()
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

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
