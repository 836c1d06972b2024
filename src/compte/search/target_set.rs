//! Finds all the targets from 101 to 999 that one last step can make. The survey spends most of its time here.
//!
//! A [`ValueTable`] holds the values of some tiles twice: as a sorted list, and the small ones as a bit set.
//! Adding a small number to every value, or subtracting it, is then one shift: {100, 103} shifted by 7 is
//! {107, 110}. The other operations visit only the part of the list whose results can be targets: to divide
//! by 7, the values from 707 to 6993.

use crate::compte::rules::USUAL_TARGETS;

const FIRST_TARGET: u32 = *USUAL_TARGETS.start() as u32;
pub const LAST_TARGET: u32 = *USUAL_TARGETS.end() as u32;
/// How many 64-bit words cover the targets. A table's bit set has twice as many, because a subtraction can
/// bring larger values down among the targets.
const WORDS: usize = 16;
const BITS: u32 = 64 * WORDS as u32;
/// Values below this are collected in a bit set, which sorts them and drops repeats far faster than a list.
/// The set takes 16 KiB, so it stays in the processor's fastest cache.
const COLLECTED_AS_BITS: usize = 1 << 17;
/// The bits after the point in a fixed-point reciprocal: enough for exact quotients of 32-bit values.
const RECIPROCAL_BITS: u32 = 48;

pub struct ValueTable {
    values: Vec<u32>,
    small: [u64; 2 * WORDS],
}

impl ValueTable {
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    fn window(&self, least: u32, greatest: u32) -> impl Iterator<Item = u32> {
        let first = self.values.partition_point(|&value| value < least);
        self.values[first..].iter().copied().take_while(move |&value| value <= greatest)
    }
}

/// Gathers the values of a table, with repeats and in any order.
pub struct ValueCollector {
    bits: Vec<u64>,
    large: Vec<u32>,
}

impl ValueCollector {
    pub fn new() -> Self {
        Self { bits: vec![0; COLLECTED_AS_BITS / 64], large: Vec::new() }
    }

    #[inline]
    pub fn insert(&mut self, value: u32) {
        match self.bits.get_mut(value as usize / 64) {
            Some(word) => *word |= 1 << (value % 64),
            None => self.large.push(value),
        }
    }

    pub fn into_table(mut self) -> ValueTable {
        self.large.sort_unstable();
        self.large.dedup();
        let small_count: u32 =
            self.bits.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum();
        let mut values = Vec::with_capacity(small_count as usize + self.large.len());
        for (first, mut word) in (0..).step_by(64).zip(self.bits.iter().copied()) {
            while word != 0 {
                values.push(first + word.trailing_zeros());
                word &= word - 1;
            }
        }
        values.append(&mut self.large);
        ValueTable { values, small: std::array::from_fn(|at| self.bits[at]) }
    }
}

/// The targets made so far. Shifts mark many at once in `bits`; the other operations mark one at a time in
/// `flags`, where a write is cheaper. A target is made if either has it.
pub struct TargetSet {
    bits: [u64; WORDS],
    flags: [bool; BITS as usize],
}

impl TargetSet {
    pub fn new() -> Self {
        Self { bits: [0; _], flags: [false; _] }
    }

    pub fn count(&self) -> usize {
        let is_made = |&at: &usize| self.flags[at] | (self.bits[at / 64] >> (at % 64) & 1 == 1);
        (FIRST_TARGET as usize..=LAST_TARGET as usize).filter(is_made).count()
    }

    /// Marks the values of both tables, and all that one step makes of a value from each.
    pub fn join(&mut self, few: &ValueTable, many: &ValueTable) {
        (0..WORDS).for_each(|at| self.bits[at] |= few.small[at] | many.small[at]);
        for &a in &few.values {
            self.add_and_subtract(a, many);
            self.multiply_and_divide(a, many);
        }
    }

    #[inline]
    fn mark(&mut self, value: u32) {
        // The value is always below `BITS`. The remainder spares a bounds check.
        self.flags[(value % BITS) as usize] = true;
    }

    /// Marks `b + a` and `b − a` for every small value `b`, by shifting the table's bit set up and then down.
    #[inline]
    fn shift_both_ways(&mut self, a: u32, many: &ValueTable) {
        let (words, bits) = (a as usize / 64, a % 64);
        // Each word of the result takes bits from two neighbours.
        let pair = |low: u64, high: u64| u128::from(high) << 64 | u128::from(low);
        let mut carried = 0;
        for (made, &word) in self.bits[words..].iter_mut().zip(&many.small) {
            *made |= (pair(carried, word) << bits >> 64) as u64;
            carried = word;
        }
        for (made, two) in self.bits.iter_mut().zip(many.small[words..].windows(2)) {
            *made |= (pair(two[0], two[1]) >> bits) as u64;
        }
    }

    /// Marks `b + a`, `b − a` and `a − b` for each value `b` of the table.
    fn add_and_subtract(&mut self, a: u32, many: &ValueTable) {
        if a < BITS {
            self.shift_both_ways(a, many);
        } else {
            many.window(a + FIRST_TARGET, a + LAST_TARGET).for_each(|b| self.mark(b - a));
        }
        if a > FIRST_TARGET {
            many.window(a.saturating_sub(LAST_TARGET), a - FIRST_TARGET).for_each(|b| self.mark(a - b));
        }
    }

    /// Marks `a × b`, `b ÷ a` and `a ÷ b` for each value `b` of the table.
    fn multiply_and_divide(&mut self, a: u32, many: &ValueTable) {
        if a == 1 {
            return;
        }
        let up_to = |greatest| many.values.iter().copied().take_while(move |&b| b <= greatest);
        up_to(LAST_TARGET / a).for_each(|b| self.mark(a * b));
        // A quotient that is not whole becomes 0, which is no target. That is faster than an unpredictable `if`.
        let if_whole = |quotient: u32, low: u32, high: u32| quotient * u32::from(quotient * low == high);
        // Multiplying by this, then shifting, divides by `a`. It is exact for the multiples in the window.
        let inverse = (1 << RECIPROCAL_BITS) / u64::from(a) + 1;
        for b in many.window(a.saturating_mul(FIRST_TARGET), a.saturating_mul(LAST_TARGET)) {
            self.mark(if_whole(((u64::from(b) * inverse) >> RECIPROCAL_BITS) as u32, a, b));
        }
        let least = a.div_ceil(LAST_TARGET);
        up_to(a / FIRST_TARGET).filter(|&b| b >= least).for_each(|b| self.mark(if_whole(a / b, b, a)));
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::compte::rules::{Op, RoundStep, Value};

    fn table(values: &[u32]) -> ValueTable {
        let mut collector = ValueCollector::new();
        values.iter().for_each(|&value| collector.insert(value));
        collector.into_table()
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
            let steps = pairs.cartesian_product(Op::ALL).filter_map(|((a, b), op)| RoundStep::new(a.into(), op, b.into()).ok());
            let made = steps.map(|step| step.result).chain(few.iter().chain(&many).copied().map(Value::from));
            let mut targets = TargetSet::new();
            targets.join(&table(&few), &table(&many));
            prop_assert_eq!(targets.count(), made.filter(|value| USUAL_TARGETS.contains(value)).unique().count());
        }
    }
}
