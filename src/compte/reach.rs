//! The survey's hot kernel: which of the targets 101 to 999 one last step can make.
//!
//! A table holds the values of some tiles twice: in order, and the small ones as a bit set. Adding a small
//! value to all of them, or taking it from all of them, is then one shift of that set. Every other
//! operation visits only the window of the ordered values that can land among the targets.

use super::USUAL_TARGETS;

const LEAST: u32 = *USUAL_TARGETS.start() as u32;
pub const GREATEST: u32 = *USUAL_TARGETS.end() as u32;
/// The words that cover the targets. A table has twice as many, from which a shift brings values down.
const WORDS: usize = 16;
const SHIFTS: u32 = 64 * WORDS as u32;
/// Below this, repeats are dropped and order is found by a bit set, which is far faster than sorting.
const SIEVED: usize = 1 << 17;

pub struct Table {
    values: Vec<u32>,
    small: [u64; 2 * WORDS],
}

impl Table {
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    fn window(&self, least: u32, greatest: u32) -> impl Iterator<Item = u32> {
        let first = self.values.partition_point(|&value| value < least);
        self.values[first..].iter().copied().take_while(move |&value| value <= greatest)
    }
}

/// Gathers the values of a table, with repeats and in any order.
pub struct Sieve {
    bits: Vec<u64>,
    large: Vec<u32>,
}

impl Sieve {
    pub fn new() -> Self {
        Self { bits: vec![0; SIEVED / 64], large: Vec::new() }
    }

    #[inline]
    pub fn insert(&mut self, value: u32) {
        match self.bits.get_mut(value as usize / 64) {
            Some(word) => *word |= 1 << (value % 64),
            None => self.large.push(value),
        }
    }

    pub fn into_table(mut self) -> Table {
        self.large.sort_unstable();
        self.large.dedup();
        let sieved: u32 = self.bits.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum();
        let mut values = Vec::with_capacity(sieved as usize + self.large.len());
        for (first, mut word) in (0..).step_by(64).zip(self.bits.iter().copied()) {
            while word != 0 {
                values.push(first + word.trailing_zeros());
                word &= word - 1;
            }
        }
        values.append(&mut self.large);
        Table { values, small: std::array::from_fn(|at| self.bits[at]) }
    }
}

/// The targets made so far: as bits where they come many at once, and as flags where they come singly.
pub struct Reach {
    bits: [u64; WORDS],
    flags: [bool; SHIFTS as usize],
}

impl Reach {
    pub fn new() -> Self {
        Self { bits: [0; _], flags: [false; _] }
    }

    pub fn count(&self) -> usize {
        let is_made = |&at: &usize| self.flags[at] | (self.bits[at / 64] >> (at % 64) & 1 == 1);
        (LEAST as usize..=GREATEST as usize).filter(is_made).count()
    }

    /// Marks the values of both tables, and all that one step makes of a value from each.
    pub fn join(&mut self, few: &Table, many: &Table) {
        (0..WORDS).for_each(|at| self.bits[at] |= few.small[at] | many.small[at]);
        for &a in &few.values {
            self.add_and_subtract(a, many);
            self.multiply_and_divide(a, many);
        }
    }

    #[inline]
    fn mark(&mut self, value: u32) {
        self.flags[(value % SHIFTS) as usize] = true;
    }

    fn add_and_subtract(&mut self, a: u32, many: &Table) {
        if a < SHIFTS {
            let (words, bits) = (a as usize / 64, a % 64);
            let pair = |low: u64, high: u64| u128::from(high) << 64 | u128::from(low);
            let mut carried = 0;
            for (made, &word) in self.bits[words..].iter_mut().zip(&many.small) {
                *made |= (pair(carried, word) << bits >> 64) as u64;
                carried = word;
            }
            for (made, two) in self.bits.iter_mut().zip(many.small[words..].windows(2)) {
                *made |= (pair(two[0], two[1]) >> bits) as u64;
            }
        } else {
            many.window(a + LEAST, a + GREATEST).for_each(|b| self.mark(b - a));
        }
        if a > LEAST {
            many.window(a.saturating_sub(GREATEST), a - LEAST).for_each(|b| self.mark(a - b));
        }
    }

    fn multiply_and_divide(&mut self, a: u32, many: &Table) {
        if a == 1 {
            return;
        }
        let up_to = |greatest| many.values.iter().copied().take_while(move |&b| b <= greatest);
        up_to(GREATEST / a).for_each(|b| self.mark(a * b));
        // A quotient that is not whole marks 0, which spares a branch that no processor can predict.
        let if_whole = |quotient: u32, low: u32, high: u32| quotient * u32::from(quotient * low == high);
        // Multiplying by this, then shifting, divides by `a`. It is exact for the multiples in the window.
        let inverse = (1 << 48) / u64::from(a) + 1;
        for b in many.window(a.saturating_mul(LEAST), a.saturating_mul(GREATEST)) {
            self.mark(if_whole(((u64::from(b) * inverse) >> 48) as u32, a, b));
        }
        let least = a.div_ceil(GREATEST);
        up_to(a / LEAST).filter(|&b| b >= least).for_each(|b| self.mark(if_whole(a / b, b, a)));
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::compte::{Op, Step, Value};

    fn table(values: &[u32]) -> Table {
        let mut sieve = Sieve::new();
        values.iter().for_each(|&value| sieve.insert(value));
        sieve.into_table()
    }

    fn values() -> impl Strategy<Value = Vec<u32>> {
        let round = (1..2000u32).prop_map(|value| value * 120);
        proptest::collection::vec(prop_oneof![1..12u32, 1..200u32, 900..2100u32, round], 1..12)
    }

    proptest! {
        #![proptest_config(crate::testing::cases(500))]

        #[test]
        fn agrees_with_trying_every_step(few in values(), many in values()) {
            let pairs = itertools::iproduct!(&few, &many).flat_map(|(&a, &b)| [(a, b), (b, a)]);
            let steps = pairs.cartesian_product(Op::ALL).filter_map(|((a, b), op)| Step::new(a.into(), op, b.into()).ok());
            let made = steps.map(|step| step.result).chain(few.iter().chain(&many).copied().map(Value::from));
            let mut reach = Reach::new();
            reach.join(&table(&few), &table(&many));
            prop_assert_eq!(reach.count(), made.filter(|value| USUAL_TARGETS.contains(value)).unique().count());
        }
    }
}
