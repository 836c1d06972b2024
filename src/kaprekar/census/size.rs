//! Which starts are studied together.

use crate::kaprekar::{Base, Number, Zeros};

/// All starts of one length in one base. With zeros dropped, only those with no leading zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub base: Base,
    pub digits: usize,
    pub zeros: Zeros,
}

impl Size {
    /// How many starts there are with leading zeros kept. The size must be one that a `Study` allows.
    pub fn all_starts(self) -> u128 {
        u128::from(self.base.get()).pow(self.digits as u32)
    }

    /// The start that has this value.
    pub fn start(self, value: u128) -> Number {
        Number::from_value(value, self.digits, self.base)
    }

    /// The first start and the last: 000 and 999, or 100 and 999 with zeros dropped.
    pub fn first_and_last(self) -> [Number; 2] {
        let mut first = vec![0; self.digits];
        first[0] = u8::from(self.zeros == Zeros::Dropped);
        [first, vec![self.base.top(); self.digits]].map(|digits| Number::from_digits(digits, self.base))
    }

    pub fn of(number: &Number, zeros: Zeros) -> Self {
        Self { base: number.base(), digits: number.len(), zeros }
    }

    /// Starts such as 777, which go straight to zero.
    pub fn equal_digit_starts(self) -> u128 {
        (self.base.get() - u8::from(self.zeros == Zeros::Dropped)).into()
    }
}

/// The ways to pick `picks` things of `kinds` kinds, in no order. Rough when huge, as only limits use it.
pub(super) fn multisets(kinds: usize, picks: usize) -> f64 {
    (1..kinds).fold(1.0, |ways, kind| ways * (picks + kind) as f64 / kind as f64)
}
