//! One step as pupils are asked to program it: Euclidean divisions, then a bubble sort.

use super::Number;

/// `dividend = quotient × base + remainder`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    pub dividend: u128,
    pub quotient: u128,
    pub remainder: u8,
}

/// A look at two neighbours, which change places if the second is larger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub before: Vec<u8>,
    /// The place of the first of the two.
    pub at: usize,
    /// The digits from this place on are where they will stay.
    pub settled: usize,
}

impl Comparison {
    pub fn swaps(&self) -> bool {
        self.before[self.at] < self.before[self.at + 1]
    }
}

pub struct Working {
    /// They give the digits from the last to the first.
    pub divisions: Vec<Division>,
    /// They sort the digits, in the order that they came out, from largest to smallest.
    pub comparisons: Vec<Comparison>,
}

impl Working {
    /// Beyond this the divisions outgrow a line, and the comparisons anyone's patience.
    pub const MOST_DIGITS: usize = 20;

    pub fn new(number: &Number) -> Option<Self> {
        let mut dividend = number.value().filter(|_| number.len() <= Self::MOST_DIGITS)?;
        let radix = u128::from(number.base().get());
        let divide = |_| {
            let division =
                Division { dividend, quotient: dividend / radix, remainder: (dividend % radix) as u8 };
            dividend = division.quotient;
            division
        };
        let divisions: Vec<Division> = (0..number.len()).map(divide).collect();
        let mut digits: Vec<u8> = divisions.iter().map(|division| division.remainder).collect();
        let mut comparisons = Vec::new();
        for settled in (2..=digits.len()).rev() {
            for at in 0..settled - 1 {
                let comparison = Comparison { before: digits.clone(), at, settled };
                if comparison.swaps() {
                    digits.swap(at, at + 1);
                }
                comparisons.push(comparison);
            }
        }
        Some(Self { divisions, comparisons })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kaprekar::Base;

    #[test]
    fn the_digits_come_out_last_first_and_are_sorted_by_neighbours() {
        let working = Working::new(&Number::parse("634", Base::TEN).unwrap()).unwrap();
        let divisions = working.divisions.iter().map(|d| (d.dividend, d.quotient, d.remainder));
        assert!(divisions.eq([(634, 63, 4), (63, 6, 3), (6, 0, 6)]));
        let comparisons = working.comparisons.iter().map(|c| (&c.before[..], c.at, c.swaps()));
        assert!(comparisons.eq([(&[4, 3, 6][..], 0, false), (&[4, 3, 6], 1, true), (&[4, 6, 3], 0, true)]));
    }
}
