//! A number as its digits in some base, and one step of Kaprekar's routine.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::Dice;

pub const LONGEST_NUMBER: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Base(u8);

impl Base {
    pub const RANGE: RangeInclusive<u8> = 2..=36;
    pub const TEN: Self = Self(10);

    pub fn get(self) -> u8 {
        self.0
    }

    /// The largest digit: 9 in base ten.
    pub fn top(self) -> u8 {
        self.0 - 1
    }
}

impl TryFrom<u8> for Base {
    type Error = &'static str;
    fn try_from(base: u8) -> Result<Self, Self::Error> {
        Self::RANGE.contains(&base).then_some(Self(base)).ok_or("a base is from 2 to 36")
    }
}

impl From<Base> for u8 {
    fn from(base: Base) -> Self {
        base.0
    }
}

/// What becomes of a result's leading zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Zeros {
    Kept,
    Dropped,
}

impl Zeros {
    pub fn dropped_if(dropped: bool) -> Self {
        if dropped { Self::Dropped } else { Self::Kept }
    }
}

/// From 1 to 1,000 digits, the most significant first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Number {
    digits: Vec<u8>,
    base: Base,
}

#[derive(Serialize, Deserialize)]
struct Written {
    digits: String,
    base: Base,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotADigit(char, Base),
    /// It has `found` digits where `most` are allowed.
    TooLong {
        found: usize,
        most: usize,
    },
    /// Groups of three digits, as in `634 521`, which could be one number or several.
    OneOrSeveral(Vec<String>),
}

/// A written subtraction: the digits falling, minus the digits rising.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    pub falling: Number,
    pub rising: Number,
    /// Keeps its leading zeros, so it is as long as the other two.
    pub difference: Number,
}

/// What is wrong with an answer to a subtraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongAnswer {
    TooLong,
    /// In each column the smaller digit was taken from the larger.
    NoBorrow,
    /// This many of the last digits are right.
    RightDigits(usize),
}

impl Subtraction {
    /// As it is written with leading zeros kept or dropped: 8730 − 0378, or 8730 − 378.
    pub fn under(&self, zeros: Zeros) -> Self {
        let [falling, rising, difference] =
            [&self.falling, &self.rising, &self.difference].map(|number| number.under(zeros));
        Self { falling, rising, difference }
    }

    pub fn diagnose(&self, answer: &Number) -> WrongAnswer {
        let Ok(answer) = answer.padded(self.difference.len()) else { return WrongAnswer::TooLong };
        let without_borrows =
            self.falling.digits.iter().zip(&self.rising.digits).map(|(a, &b)| a.abs_diff(b));
        if without_borrows.eq(answer.digits.iter().copied()) {
            return WrongAnswer::NoBorrow;
        }
        let columns = answer.digits.iter().zip(&self.difference.digits).rev();
        WrongAnswer::RightDigits(columns.take_while(|(a, b)| a == b).count())
    }
}

pub fn digit_character(digit: u8) -> char {
    char::from_digit(digit.into(), 36).unwrap_or('?')
}

/// Whether the words could be the groups of one number, as in `63 954`.
fn is_in_thousands(text: &str) -> bool {
    let mut groups = text.split_whitespace();
    groups.next().is_some_and(|first| first.len() <= 3 && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3)
}

impl Number {
    pub(super) fn from_digits(digits: Vec<u8>, base: Base) -> Self {
        Self { digits, base }
    }

    /// The last `length` digits of the value.
    pub(super) fn from_value(mut value: u128, length: usize, base: Base) -> Self {
        let mut digits = vec![0; length];
        for digit in digits.iter_mut().rev() {
            *digit = (value % u128::from(base.0)) as u8;
            value /= u128::from(base.0);
        }
        Self { digits, base }
    }

    /// Spaces may separate the digits, as in `63 954`.
    pub fn parse(text: &str, base: Base) -> Result<Self, NumberError> {
        let digit =
            |c: char| c.to_digit(base.0.into()).map(|d| d as u8).ok_or(NumberError::NotADigit(c, base));
        let digits: Vec<u8> =
            text.chars().filter(|c| !c.is_whitespace()).map(digit).collect::<Result<_, _>>()?;
        match digits.len() {
            0 => Err(NumberError::Empty),
            found if found > LONGEST_NUMBER => Err(NumberError::TooLong { found, most: LONGEST_NUMBER }),
            _ => Ok(Self { digits, base }),
        }
    }

    /// The numbers in some words. Words are joined only if they are groups of thousands: `63 954` is one number,
    /// and `634 5294` is two. `634 521` could be either, and is refused. A semicolon, or a comma before a space,
    /// always parts two numbers.
    pub fn parse_several(words: &[impl AsRef<str>], base: Base) -> Result<Vec<Self>, NumberError> {
        let whole = words.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ");
        let listed = whole.replace(", ", ";");
        if listed.contains(';') && listed.contains(char::is_alphanumeric) {
            let items = listed.split(';').filter(|item| !item.trim().is_empty());
            return items.map(|item| Self::parse_several(&[item], base)).flatten_ok().collect();
        }
        if whole.trim().is_empty() || is_in_thousands(&whole) {
            return Ok(vec![Self::parse_unless_in_doubt(&whole, base)?]);
        }
        // A word that was quoted, as in `"63 954" 5294`, may hold spaces of its own.
        let words = words.iter().map(AsRef::as_ref);
        let parts = words.flat_map(|word| {
            if is_in_thousands(word) { vec![word] } else { word.split_whitespace().collect() }
        });
        parts.map(|part| Self::parse_unless_in_doubt(part, base)).collect()
    }

    /// A no-break space only ever groups thousands, so it leaves no doubt.
    fn parse_unless_in_doubt(text: &str, base: Base) -> Result<Self, NumberError> {
        let number = Self::parse(text, base)?;
        let groups: Vec<String> = text.split_ascii_whitespace().map(String::from).collect();
        let is_in_doubt = groups.len() > 1 && groups.iter().all(|group| group.len() == 3);
        if is_in_doubt { Err(NumberError::OneOrSeveral(groups)) } else { Ok(number) }
    }

    /// The starts in a line typed while `current` is on show. Beside a number of three digits, `321 852` is two
    /// starts, and not the thousands of one. While zeros are kept, one or two digits are filled out to the length
    /// on show, so that 7 is 007.
    pub fn parse_beside(text: &str, current: &Self, zeros: Zeros) -> Result<Vec<Self>, NumberError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let are_alike = !words.is_empty() && words.iter().all(|word| word.len() == current.len());
        let listed = if are_alike { words.join(";") } else { text.into() };

        let fill_out = |start: Self| match (zeros, start.len()) {
            (Zeros::Kept, length @ ..=2) => start.padded(current.len().max(length)),
            _ => Ok(start),
        };
        Self::parse_several(&[listed], current.base)?.into_iter().map(fill_out).collect()
    }

    /// With one more digit, which is random. `None` past the longest number.
    pub fn longer(&self, dice: &mut Dice) -> Option<Self> {
        let digits = [self.digits(), Self::random(1, self.base, dice).digits()].concat();
        (digits.len() <= LONGEST_NUMBER).then_some(Self { digits, base: self.base })
    }

    /// Without its last digit, if it has several.
    pub fn shorter(&self) -> Option<Self> {
        (self.len() > 1).then(|| Self { digits: self.digits[..self.len() - 1].into(), base: self.base })
    }

    /// The same digits in another base or, if that base lacks one of them, as many random ones.
    pub fn in_base(&self, base: Base, dice: &mut Dice) -> Self {
        let fits = self.digits.iter().all(|&digit| digit < base.0);
        if fits { Self { digits: self.digits.clone(), base } } else { Self::random(self.len(), base, dice) }
    }

    /// A random number with no leading zero and, from two digits up, not all digits equal.
    pub fn random(length: usize, base: Base, dice: &mut Dice) -> Self {
        loop {
            let digits = (0..length).map(|at| dice.random_range(u8::from(at == 0)..base.0)).collect();
            let number = Self { digits, base };
            if length == 1 || !number.has_equal_digits() {
                return number;
            }
        }
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub fn base(&self) -> Base {
        self.base
    }

    #[allow(clippy::len_without_is_empty, reason = "a number always has a digit")]
    pub fn len(&self) -> usize {
        self.digits.len()
    }

    /// `None` if the value does not fit in 128 bits.
    pub fn value(&self) -> Option<u128> {
        let append =
            |value: u128, &digit: &u8| value.checked_mul(self.base.0.into())?.checked_add(digit.into());
        self.digits.iter().try_fold(0, append)
    }

    pub fn has_equal_digits(&self) -> bool {
        self.digits.iter().all(|&digit| digit == self.digits[0])
    }

    pub fn is_zero(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0)
    }

    /// The same value with exactly this many digits.
    pub fn padded(&self, length: usize) -> Result<Self, NumberError> {
        let digits = self.without_leading_zeros().digits;
        let missing = length.checked_sub(digits.len());
        let missing = missing.ok_or(NumberError::TooLong { found: digits.len(), most: length })?;
        Ok(Self { digits: [vec![0; missing], digits].concat(), base: self.base })
    }

    /// The number with its leading zeros kept or dropped.
    pub fn under(&self, zeros: Zeros) -> Self {
        match zeros {
            Zeros::Kept => self.clone(),
            Zeros::Dropped => self.without_leading_zeros(),
        }
    }

    /// Zero itself keeps one digit.
    pub fn without_leading_zeros(&self) -> Self {
        let first = self.digits.iter().position(|&digit| digit > 0).unwrap_or(self.len() - 1);
        Self { digits: self.digits[first..].into(), base: self.base }
    }

    pub fn subtraction(&self) -> Subtraction {
        let mut rising = self.digits.clone();
        rising.sort_unstable();
        let falling: Vec<u8> = rising.iter().rev().copied().collect();
        let mut difference = falling.clone();
        let mut borrow = 0;
        for (digit, &taken) in difference.iter_mut().zip(&rising).rev() {
            let owed = taken + borrow;
            borrow = u8::from(*digit < owed);
            *digit = *digit + borrow * self.base.0 - owed;
        }
        let [falling, rising, difference] =
            [falling, rising, difference].map(|digits| Self::from_digits(digits, self.base));
        Subtraction { falling, rising, difference }
    }

    pub fn next(&self, zeros: Zeros) -> Self {
        self.subtraction().difference.under(zeros)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits.iter().copied().map(digit_character).collect::<String>())
    }
}

impl From<Number> for Written {
    fn from(number: Number) -> Self {
        Self { digits: number.to_string(), base: number.base }
    }
}

impl TryFrom<Written> for Number {
    type Error = &'static str;
    fn try_from(written: Written) -> Result<Self, Self::Error> {
        Self::parse(&written.digits, written.base).map_err(|_| "not a number in its base")
    }
}
