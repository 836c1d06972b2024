//! Where the routine takes one number.

use rustc_hash::FxHashMap;

use super::{Number, Zeros};

/// The numbers met, each once: a tail, then the cycle that it runs into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orbit {
    numbers: Vec<Number>,
    tail: usize,
}

impl Orbit {
    pub fn new(start: &Number, zeros: Zeros) -> Self {
        let (mut numbers, mut seen) = (Vec::new(), FxHashMap::default());
        let mut number = start.under(zeros);
        loop {
            if let Some(tail) = seen.insert(number.clone(), numbers.len()) {
                return Self { numbers, tail };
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

    /// From where it is entered. A fixed point is a cycle of one.
    pub fn cycle(&self) -> &[Number] {
        &self.numbers[self.tail..]
    }

    /// The number that follows the one at this place.
    pub fn after(&self, index: usize) -> &Number {
        self.numbers.get(index + 1).unwrap_or(&self.numbers[self.tail])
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
    fn the_two_conventions_part_at_2111() {
        assert_eq!(trace("2111", Zeros::Kept), "2111 0999 8991 8082 8532 (6174)");
        assert_eq!(trace("2111", Zeros::Dropped), "2111 999 (0)");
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
