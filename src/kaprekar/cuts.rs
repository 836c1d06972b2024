//! All that a step needs to know about a number.
//!
//! The subtraction pairs the largest digit with the smallest, the second largest with the second smallest,
//! and so on, and its result depends only on each pair's gap. Now cut the digits between two neighbouring
//! values, say into those below 4 and the others: as many pairs straddle that cut as its smaller side has
//! digits. Once sorted, the `base − 1` cuts count the gaps of 9, of 8 or more, …, of 1 or more.
//!
//! So numbers give the same result exactly when their sorted cuts are equal, and a step on cuts takes the
//! same few operations at any length.

use super::{Base, Number};

/// How often each digit occurs.
pub type Tally = [u16; 36];

pub fn tally(digits: &[u8]) -> Tally {
    let mut tally = [0; 36];
    digits.iter().for_each(|&digit| tally[usize::from(digit)] += 1);
    tally
}

/// Those of one base and length compare as their results do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cuts {
    rising: [u16; 35],
    length: u16,
    base: Base,
}

impl Cuts {
    pub fn of(number: &Number) -> Self {
        Self::of_tally(&tally(number.digits()), number.len() as u16, number.base())
    }

    #[inline]
    pub fn of_tally(tally: &Tally, length: u16, base: Base) -> Self {
        let top = usize::from(base.top());
        let (mut low, mut high, mut below, mut above) = (0, top, tally[0], tally[top]);
        let mut rising = [0; 35];
        // Taking the smaller side each time, from both ends inwards, meets the cuts in order.
        for cut in &mut rising[..top] {
            *cut = below.min(above);
            if below <= above {
                low += 1;
                below += tally[low];
            } else {
                high -= 1;
                above += tally[high];
            }
        }
        Self { rising, length, base }
    }

    /// `cut` is asked for each of them, from the last and largest to the first.
    pub fn from_fn(length: u16, base: Base, mut cut: impl FnMut(usize) -> u16) -> Self {
        let mut rising = [0; 35];
        (0..usize::from(base.top())).rev().for_each(|at| rising[at] = cut(at));
        Self { rising, length, base }
    }

    pub fn rising(&self) -> &[u16] {
        &self.rising[..self.base.top().into()]
    }

    /// The pairs whose two digits differ.
    pub fn unequal_pairs(&self) -> u16 {
        self.rising[usize::from(self.base.top()) - 1]
    }

    /// Each gap from the widest down to 1, with how many pairs have it.
    fn gaps(&self) -> impl Iterator<Item = (usize, u16)> {
        let counts = self.rising().iter().scan(0, |wider, &cut| Some(cut - std::mem::replace(wider, cut)));
        (1..usize::from(self.base.get())).rev().zip(counts)
    }

    /// The least number that has these cuts: zeros, then the gaps rising.
    pub fn least_number(&self) -> Number {
        let mut digits = Vec::with_capacity(self.length.into());
        self.gaps().for_each(|(gap, pairs)| digits.extend(std::iter::repeat_n(gap as u8, pairs.into())));
        digits.resize(self.length.into(), 0);
        digits.reverse();
        Number::from_digits(digits, self.base)
    }

    /// With its leading zeros.
    pub fn result(&self) -> Number {
        self.least_number().subtraction().difference
    }

    /// Whether the result is 099…9. No other result but zero has a leading zero.
    pub fn gives_leading_zero(&self) -> bool {
        self.rising().iter().sum::<u16>() == 1
    }

    /// The cuts of the result. In base ten a gap `g` leaves the digits `g` and `9 − g`, and all other places
    /// get a 9; the borrow then takes one from the narrowest gap's first digit, and gives one to the widest
    /// gap's second.
    #[inline]
    pub fn next(&self) -> Self {
        let top = usize::from(self.base.top());
        let unequal = self.unequal_pairs();
        if unequal == 0 {
            return *self;
        }
        let (mut tally, mut widest, mut narrowest) = ([0; 36], 0, 0);
        for (gap, pairs) in self.gaps() {
            tally[gap] += pairs;
            tally[top - gap] += pairs;
            narrowest = if pairs > 0 { gap } else { narrowest };
            widest = widest.max(narrowest);
        }
        tally[top] += self.length - 2 * unequal;
        tally[narrowest] -= 1;
        tally[narrowest - 1] += 1;
        tally[top - widest] -= 1;
        tally[top - widest + 1] += 1;
        Self::of_tally(&tally, self.length, self.base)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::kaprekar::Zeros;

    proptest! {
        #![proptest_config(crate::testing::cases(500))]

        #[test]
        fn cuts_step_and_compare_as_numbers_do(base in 2..=36u8, length in 1..60usize, seed: u64) {
            let mut dice = crate::seeded(seed);
            let [a, b] = [(); 2].map(|()| Number::random(length, base.try_into().unwrap(), &mut dice));
            let next = a.next(Zeros::Kept);
            prop_assert_eq!(&Cuts::of(&a).result(), &next);
            prop_assert_eq!(Cuts::of(&a).next(), Cuts::of(&next));
            prop_assert_eq!(Cuts::of(&a).cmp(&Cuts::of(&b)), next.cmp(&b.next(Zeros::Kept)));
        }
    }
}
