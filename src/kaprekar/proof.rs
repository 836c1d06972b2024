//! Why a few cases settle every start of one length.
//!
//! Call the digits a ≥ b ≥ c. Then G = 100a + 10b + c and P = 100c + 10b + a, so G − P = 99(a − c): one step forgets
//! all but the gap a − c. The nine gaps leave nine results, and following those proves the claim for all starts. With
//! four digits, G − P = 999(a − d) + 90(b − c), and the two gaps leave 54 results.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::census::Size;
use super::number::Number;
use super::orbit::Orbit;
use crate::sorting::sorted;

pub struct Proof {
    pub size: Size,
    /// What each gap is multiplied by, from the outermost pair of digits inwards: 999, then 90.
    pub factors: Vec<Number>,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub gaps: Vec<u8>,
    /// The sequence from the result that these gaps give.
    pub orbit: Orbit,
}

impl Proof {
    /// One digit has no gap, and past six the letters outgrow a line.
    pub const DIGITS: RangeInclusive<usize> = 2..=6;
    /// More cases than this would prove nothing to a reader. It allows five digits in any base.
    const MOST_CASES: usize = 700;

    pub fn new(size: Size) -> Option<Self> {
        let Size { base, digits, zeros } = size;
        if !Self::DIGITS.contains(&digits) {
            return None;
        }
        let power = |exponent: usize| u128::from(base.get()).pow(exponent as u32);
        let factors = (0..digits / 2).map(|pair| power(digits - 1 - pair) - power(pair)).collect_vec();
        // An inner gap is never wider than an outer one. All gaps of zero, which come first, are the equal digits.
        let rising = (0..=base.top()).combinations_with_replacement(factors.len()).skip(1);
        let all_gaps = sorted(rising.map(|gaps| gaps.into_iter().rev().collect_vec()).collect());
        let case = |gaps: Vec<u8>| {
            let value = gaps.iter().zip(&factors).map(|(&gap, factor)| u128::from(gap) * factor).sum();
            Case { orbit: Orbit::new(&Number::from_value(value, digits, base), zeros), gaps }
        };
        let written = |&factor: &u128| Number::from_value(factor, digits, base).without_leading_zeros();
        (all_gaps.len() <= Self::MOST_CASES).then(|| Self {
            size,
            factors: factors.iter().map(written).collect(),
            cases: all_gaps.into_iter().map(case).collect(),
        })
    }

    /// The different cycles that the cases end in, each from its least member.
    pub fn ends(&self) -> Vec<Vec<Number>> {
        sorted(self.cases.iter().map(|case| case.orbit.cycle_from_least()).collect())
            .into_iter()
            .dedup()
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::kaprekar::Zeros;

    #[test]
    fn the_cases_are_exactly_the_results_of_one_written_subtraction() {
        for (base, digits) in [(10, 2), (10, 3), (10, 4), (10, 5), (2, 6), (7, 4), (16, 3)] {
            let size = Size { base: u8::try_into(base).unwrap(), digits, zeros: Zeros::Kept };
            let starts = (0..size.all_starts()).map(|value| size.start(value));
            let results: BTreeSet<Number> = starts
                .filter(|start| !start.has_equal_digits())
                .map(|start| start.next(Zeros::Kept))
                .collect();
            let cases =
                Proof::new(size).unwrap().cases.into_iter().map(|case| case.orbit.numbers()[0].clone());
            assert_eq!(cases.collect::<BTreeSet<_>>(), results, "{digits} digits in base {base}");
        }
    }
}
