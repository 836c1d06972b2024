//! A number's digit gaps: all that a step of the routine depends on.
//!
//! The subtraction pairs the largest digit with the smallest, the second largest with the second smallest, and so
//! on. For 5294 it is 9542 − 2459, with the pairs (9, 2) and (5, 4), whose gaps are 7 and 1. The result is
//! 999 × 7 + 90 × 1 = 7083. Any other number with these gaps, such as 8431, gives 7083 too.
//!
//! We keep, for each width, how many pairs have at least that gap. For 5294:
//!
//! ```text
//! a gap of at least   9  8  7  6  5  4  3  2  1
//! pairs               0  0  1  1  1  1  1  1  2
//! ```
//!
//! That is `base − 1` counts however long the number is, so a step takes the same time at any length.
//!
//! The counts can be found without pairing the digits. *Cut* the digits between two neighbouring values: between 4
//! and 5, the digits of 5294 fall into {2, 4} and {5, 9}. As many pairs straddle a cut as its smaller side has
//! digits, here 2. The nine cuts of base ten, once sorted, are the row above.

use super::{Base, Number};

const LARGEST_BASE: usize = *Base::RANGE.end() as usize;
/// There is a cut between each two neighbouring digits.
const MOST_CUTS: usize = LARGEST_BASE - 1;

/// How often each digit occurs.
pub type DigitCounts = [u16; LARGEST_BASE];

pub fn count_digits(digits: &[u8]) -> DigitCounts {
    let mut counts = [0; LARGEST_BASE];
    digits.iter().for_each(|&digit| counts[usize::from(digit)] += 1);
    counts
}

/// Gaps of one base and length compare in the same order as the results that they give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitGaps {
    /// How many pairs have at least each gap, from the widest gap to a gap of 1.
    rising: [u16; MOST_CUTS],
    length: u16,
    base: Base,
}

impl DigitGaps {
    pub fn of(number: &Number) -> Self {
        Self::of_counts(&count_digits(number.digits()), number.len() as u16, number.base())
    }

    #[inline]
    pub fn of_counts(counts: &DigitCounts, length: u16, base: Base) -> Self {
        let top = usize::from(base.top());
        let (mut low, mut high, mut below, mut above) = (0, top, counts[0], counts[top]);
        let mut rising = [0; MOST_CUTS];
        // Moving in from whichever end has fewer digits behind it meets the cuts already sorted.
        for cut in &mut rising[..top] {
            *cut = below.min(above);
            if below <= above {
                low += 1;
                below += counts[low];
            } else {
                high -= 1;
                above += counts[high];
            }
        }
        Self { rising, length, base }
    }

    /// Calls `cut` for each place of the row of counts, from the last to the first.
    pub fn from_fn(length: u16, base: Base, mut cut: impl FnMut(usize) -> u16) -> Self {
        let mut rising = [0; MOST_CUTS];
        (0..usize::from(base.top())).rev().for_each(|at| rising[at] = cut(at));
        Self { rising, length, base }
    }

    /// The row of counts, which never decreases.
    pub fn rising(&self) -> &[u16] {
        &self.rising[..self.base.top().into()]
    }

    /// The pairs whose two digits differ.
    pub fn unequal_pairs(&self) -> u16 {
        self.rising[usize::from(self.base.top()) - 1]
    }

    /// Each gap from the widest down to 1, with how many pairs have it.
    fn pairs_by_gap(&self) -> impl Iterator<Item = (usize, u16)> {
        let pairs = self.rising().iter().scan(0, |wider, &cut| Some(cut - std::mem::replace(wider, cut)));
        (1..usize::from(self.base.get())).rev().zip(pairs)
    }

    /// The least number that has these gaps: zeros, then the gaps rising.
    pub fn least_number(&self) -> Number {
        let mut digits = Vec::with_capacity(self.length.into());
        for (gap, pairs) in self.pairs_by_gap() {
            digits.extend(std::iter::repeat_n(gap as u8, pairs.into()));
        }
        digits.resize(self.length.into(), 0);
        digits.reverse();
        Number::from_digits(digits, self.base)
    }

    /// What one step gives, with its leading zeros.
    pub fn result(&self) -> Number {
        self.least_number().subtraction().difference
    }

    /// Whether the result is 099…9. No other result but zero has a leading zero.
    pub fn gives_leading_zero(&self) -> bool {
        self.rising().iter().sum::<u16>() == 1
    }

    /// The gaps of the result. In base ten a gap `g` leaves the digits `g` and `9 − g`, and all other places
    /// get a 9; the borrow then takes one from the narrowest gap's first digit, and gives one to the widest
    /// gap's second.
    #[inline]
    pub fn next(&self) -> Self {
        let top = usize::from(self.base.top());
        let unequal = self.unequal_pairs();
        if unequal == 0 {
            return *self;
        }
        let (mut counts, mut widest, mut narrowest) = ([0; LARGEST_BASE], 0, 0);
        for (gap, pairs) in self.pairs_by_gap() {
            counts[gap] += pairs;
            counts[top - gap] += pairs;
            // The gaps come widest first, so the last one met is the narrowest.
            narrowest = if pairs > 0 { gap } else { narrowest };
            widest = widest.max(narrowest);
        }
        counts[top] += self.length - 2 * unequal;
        counts[narrowest] -= 1;
        counts[narrowest - 1] += 1;
        counts[top - widest] -= 1;
        counts[top - widest + 1] += 1;
        Self::of_counts(&counts, self.length, self.base)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::kaprekar::Zeros;

    #[test]
    fn numbers_with_the_same_gaps_give_the_same_result() {
        let [first, second] =
            ["5294", "8431"].map(|text| DigitGaps::of(&Number::parse(text, Base::TEN).unwrap()));
        assert_eq!(first.rising(), [0, 0, 1, 1, 1, 1, 1, 1, 2]);
        assert_eq!((first, first.result().to_string()), (second, "7083".into()));
    }

    proptest! {
        #![proptest_config(crate::testing::cases(500))]

        #[test]
        fn gaps_step_and_compare_as_numbers_do(base in 2..=36u8, length in 1..60usize, seed: u64) {
            let mut dice = crate::seeded(seed);
            let [a, b] = [(); 2].map(|()| Number::random(length, base.try_into().unwrap(), &mut dice));
            let next = a.next(Zeros::Kept);
            prop_assert_eq!(&DigitGaps::of(&a).result(), &next);
            prop_assert_eq!(DigitGaps::of(&a).next(), DigitGaps::of(&next));
            prop_assert_eq!(DigitGaps::of(&a).cmp(&DigitGaps::of(&b)), next.cmp(&b.next(Zeros::Kept)));
        }
    }
}
