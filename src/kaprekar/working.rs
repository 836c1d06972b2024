//! One step as pupils are asked to program it: take the digits out, then sort them by one of four methods.

use itertools::Itertools;
use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr, VariantNames};

use super::number::Number;

/// How the last digit of a number is found. Both give the same quotient and remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Extraction {
    /// 634 = 63 × 10 + 4
    Remainder,
    /// 634 − 10 × 63, where 63 is the integer part of 634 ÷ 10. It suits a calculator with no `mod`.
    IntegerPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Sorting {
    /// Neighbours change places until all are in order: a bubble sort.
    Exchanges,
    /// How many times each digit appears.
    Counting,
    /// Tests within tests, which choose among the six orders of three digits.
    Nested,
    /// The largest and the smallest of three digits, then the middle one from their sum.
    Sum,
}

impl Sorting {
    pub fn suits(self, digits: usize) -> bool {
        digits == 3 || matches!(self, Self::Exchanges | Self::Counting)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    Divide {
        dividend: u128,
        quotient: u128,
        remainder: u8,
    },
    /// The two lit neighbours change places if the second is larger.
    Exchange,
    /// Whether the first lit digit is at least the second, inside `depth` earlier tests.
    Test {
        depth: usize,
    },
    Largest,
    Smallest,
    /// The sum of the three digits, less the largest and the smallest.
    Middle {
        largest: u8,
        smallest: u8,
        middle: u8,
    },
    /// The lit digits are all those of one value.
    Count,
    /// The digits are in order.
    Sorted,
}

/// One line of the working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkingLine {
    pub operation: Operation,
    /// The digits that are out of the number so far, as they stand before the operation.
    pub digits: Vec<u8>,
    /// The places of those that the operation is about.
    pub lit: Vec<usize>,
}

pub struct Working {
    /// They give the digits from the last to the first.
    pub extraction: Vec<WorkingLine>,
    /// It ends with the digits from largest to smallest.
    pub sorting: Vec<WorkingLine>,
}

impl Working {
    /// Beyond this the divisions outgrow a line, and the comparisons anyone's patience.
    pub const MOST_DIGITS: usize = 20;

    /// A method that does not suit the number's length gives way to exchanges.
    pub fn new(number: &Number, sorting: Sorting) -> Option<Self> {
        let mut dividend = number.value().filter(|_| number.len() <= Self::MOST_DIGITS)?;
        let radix = u128::from(number.base().get());
        let (mut digits, mut extraction) = (Vec::new(), Vec::new());
        for place in 0..number.len() {
            let (quotient, remainder) = (dividend / radix, (dividend % radix) as u8);
            digits.push(remainder);
            extraction.push(line(Operation::Divide { dividend, quotient, remainder }, &digits, [place]));
            dividend = quotient;
        }
        let (mut lines, sorted) = match (sorting, &digits[..]) {
            (Sorting::Nested, &[a, b, c]) => nested([a, b, c]),
            (Sorting::Sum, &[a, b, c]) => by_sum([a, b, c]),
            (Sorting::Counting, _) => counting(&digits, number.base().get()),
            _ => exchanges(digits),
        };
        lines.push(line(Operation::Sorted, &sorted, 0..sorted.len()));
        Some(Self { extraction, sorting: lines })
    }
}

fn line(operation: Operation, digits: &[u8], lit: impl IntoIterator<Item = usize>) -> WorkingLine {
    WorkingLine { operation, digits: digits.into(), lit: lit.into_iter().collect() }
}

/// The lines of a method, and the digits as it sorted them.
type Sorted = (Vec<WorkingLine>, Vec<u8>);

fn exchanges(mut digits: Vec<u8>) -> Sorted {
    let mut lines = Vec::new();
    for unsorted in (2..=digits.len()).rev() {
        for at in 0..unsorted - 1 {
            lines.push(line(Operation::Exchange, &digits, [at, at + 1]));
            if digits[at] < digits[at + 1] {
                digits.swap(at, at + 1);
            }
        }
    }
    (lines, digits)
}

fn nested(digits: [u8; 3]) -> Sorted {
    let mut lines = Vec::new();
    let mut is_at_least = |left: usize, right: usize| {
        lines.push(line(Operation::Test { depth: lines.len() }, &digits, [left, right]));
        digits[left] >= digits[right]
    };
    let (higher, lower) = if is_at_least(0, 1) { (0, 1) } else { (1, 0) };
    let order = if is_at_least(lower, 2) {
        [higher, lower, 2]
    } else if is_at_least(higher, 2) {
        [higher, 2, lower]
    } else {
        [2, higher, lower]
    };
    (lines, order.map(|place| digits[place]).into())
}

fn by_sum(digits: [u8; 3]) -> Sorted {
    let (low, high) = digits.iter().position_minmax().into_option().unwrap_or_default();
    let (largest, smallest) = (digits[high], digits[low]);
    let middle = digits.iter().sum::<u8>() - largest - smallest;
    let lines = vec![
        line(Operation::Largest, &digits, [high]),
        line(Operation::Smallest, &digits, [low]),
        line(
            Operation::Middle { largest, smallest, middle },
            &digits,
            (0..3).filter(|&at| at != low && at != high),
        ),
    ];
    (lines, vec![largest, middle, smallest])
}

fn counting(digits: &[u8], base: u8) -> Sorted {
    let (mut lines, mut sorted) = (Vec::new(), Vec::new());
    for value in (0..base).rev().filter(|value| digits.contains(value)) {
        let count = line(Operation::Count, digits, digits.iter().positions(|&digit| digit == value));
        sorted.extend(std::iter::repeat_n(value, count.lit.len()));
        lines.push(count);
    }
    (lines, sorted)
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::kaprekar::Base;

    #[test]
    fn the_digits_come_out_last_first_and_are_sorted_by_neighbours() {
        let working = Working::new(&Number::parse("634", Base::TEN).unwrap(), Sorting::Exchanges).unwrap();
        assert_eq!(
            working.extraction[0].operation,
            Operation::Divide { dividend: 634, quotient: 63, remainder: 4 }
        );
        let states = working.sorting.iter().map(|line| (&line.digits[..], line.lit[0]));
        assert!(states.eq([(&[4, 3, 6][..], 0), (&[4, 3, 6], 1), (&[4, 6, 3], 0), (&[6, 4, 3], 0)]));
    }

    #[test]
    fn every_method_sorts_every_number_of_up_to_four_digits() {
        for (sorting, length) in Sorting::iter().cartesian_product(1..=4) {
            for value in 0..10u128.pow(length as u32) {
                let number = Number::from_value(value, length, Base::TEN);
                let last = Working::new(&number, sorting).unwrap().sorting.pop().unwrap();
                assert_eq!(last.digits, number.subtraction().falling.digits(), "{number} by {sorting:?}");
            }
        }
    }
}
