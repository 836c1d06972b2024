//! Where the routine takes one number.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::digit_gaps::DigitGaps;
use super::{Number, Zeros};
use crate::job::{Progress, to_the_end};

/// The most steps followed for the command line and the library, which print the numbers.
pub const LONGEST_TRACE: usize = 100_000;
/// The most steps followed for the screen, which must answer sooner.
const LONGEST_DRAWN: usize = 20_000;

/// The numbers met, each once: a tail, then the cycle that it runs into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orbit {
    numbers: Vec<Number>,
    tail: usize,
    /// What the last of the numbers gives.
    closing: Number,
}

impl Orbit {
    /// Most sequences close within a few hundred steps. Those of long numbers in bases 9, 17 and 33 may
    /// outlast any memory, so every trace has a limit.
    pub fn new(start: &Number, zeros: Zeros) -> Self {
        Self::within(start, zeros, LONGEST_DRAWN)
    }

    /// If no number comes back within `most_steps`, all are in the tail and the cycle is empty.
    pub fn within(start: &Number, zeros: Zeros, most_steps: usize) -> Self {
        to_the_end(|progress| Self::follow(start, zeros, most_steps, progress))
    }

    /// As [`Orbit::new`], for a worker that may be cancelled.
    pub fn watched(start: &Number, zeros: Zeros, progress: &Progress) -> Option<Self> {
        Self::follow(start, zeros, LONGEST_DRAWN, progress)
    }

    fn follow(start: &Number, zeros: Zeros, most_steps: usize, progress: &Progress) -> Option<Self> {
        let (mut numbers, mut seen) = (Vec::new(), FxHashMap::default());
        let mut number = start.under(zeros);
        loop {
            progress.proceed()?;
            // Gaps take less room than long numbers, and a number that comes back has the same gaps again.
            let earlier = seen.insert(DigitGaps::of(&number), numbers.len());
            let tail = earlier.filter(|&at| numbers[at] == number);
            if tail.is_some() || numbers.len() >= most_steps.max(1) {
                return Some(Self { tail: tail.unwrap_or(numbers.len()), numbers, closing: number });
            }
            let next = number.next(zeros);
            numbers.push(std::mem::replace(&mut number, next));
        }
    }

    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    pub fn tail(&self) -> &[Number] {
        &self.numbers[..self.tail]
    }

    /// Starting from where the tail enters it. A fixed point is a cycle of one.
    pub fn cycle(&self) -> &[Number] {
        &self.numbers[self.tail..]
    }

    /// The cycle written the same way whichever member the tail enters it by.
    pub fn cycle_from_least(&self) -> Vec<Number> {
        let mut cycle = self.cycle().to_vec();
        let least = cycle.iter().position_min().unwrap_or(0);
        cycle.rotate_left(least);
        cycle
    }

    /// The number that follows the one at this place.
    pub fn after(&self, index: usize) -> &Number {
        self.numbers.get(index + 1).unwrap_or(&self.closing)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::kaprekar::Base;

    fn trace(start: &str, zeros: Zeros) -> String {
        let orbit = Orbit::new(&Number::parse(start, Base::TEN).unwrap(), zeros);
        format!("{} ({})", orbit.tail().iter().join(" "), orbit.cycle().iter().join(" "))
    }

    #[test]
    fn known_sequences() {
        assert_eq!(trace("634", Zeros::Kept), "634 297 693 594 (495)");
        assert_eq!(trace("5294", Zeros::Kept), "5294 7083 8352 (6174)");
        assert_eq!(trace("63 954", Zeros::Kept), " (63954 61974 82962 75933)");
        assert_eq!(trace("007", Zeros::Kept), "007 693 594 (495)");
        assert_eq!(trace("777", Zeros::Kept), "777 (000)");
    }

    #[test]
    fn only_groups_of_thousands_are_joined() {
        let read = |words: &[&str]| Number::parse_several(words, Base::TEN).unwrap().iter().join("|");
        assert_eq!([read(&["63", "954"]), read(&["1\u{202f}234 567"])], ["63954", "1234567"]);
        assert_eq!(
            [read(&["634", "5294"]), read(&["634 52"]), read(&["007", "123"])],
            ["634|5294", "634|52", "007|123"]
        );
        assert_eq!(read(&["63 954", "5294"]), "63954|5294");
    }

    #[test]
    fn the_two_conventions_part_at_2111() {
        assert_eq!(trace("2111", Zeros::Kept), "2111 0999 8991 8082 8532 (6174)");
        assert_eq!(trace("2111", Zeros::Dropped), "2111 999 (0)");
    }

    #[test]
    fn a_sequence_that_outlasts_the_limit_has_no_cycle() {
        let start = Number::parse("5294", Base::TEN).unwrap();
        let [cut_short, whole] = [3, 4].map(|most| Orbit::within(&start, Zeros::Kept, most));
        assert_eq!((cut_short.tail(), cut_short.cycle()), (whole.tail(), &[][..]));
        assert_eq!([cut_short.after(2).clone()], whole.cycle());
    }

    proptest! {
        #![proptest_config(crate::testing::cases(200))]

        #[test]
        fn a_step_agrees_with_machine_arithmetic(base in 2..=36u8, length in 1..20usize, seed: u64) {
            let number = Number::random(length, base.try_into().unwrap(), &mut crate::seeded(seed));
            let value = |number: &Number| u128::from_str_radix(&number.to_string(), base.into()).unwrap();
            let step = number.subtraction();
            prop_assert_eq!(value(&step.difference), value(&step.falling) - value(&step.rising));
        }
    }
}
