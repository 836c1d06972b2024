//! Which starts are studied together, and how far each study can go.

use strum::IntoStaticStr;

use super::{Base, LONGEST_NUMBER, Number, Zeros, cycles};

/// All starts of one length in one base. With zeros dropped, only those with no leading zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub base: Base,
    pub digits: usize,
    pub zeros: Zeros,
}

impl Size {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Study {
    Census,
    /// A census light enough to be taken unasked.
    QuickCensus,
    Flow,
    Map,
    Cycles,
}

impl Study {
    /// The limits keep each study to seconds and to a modest memory, and its counts within 128 bits.
    fn can_do(self, base: Base, digits: usize) -> bool {
        let kinds = usize::from(base.get());
        let power = |digits: usize| u128::from(base.get()).checked_pow(digits as u32);
        let results = || multisets(kinds, digits / 2);
        match self {
            Self::Census => power(digits).is_some() && results() <= 7e6,
            Self::QuickCensus | Self::Flow => power(digits).is_some() && results() <= 1e5,
            Self::Map => {
                let half = digits.div_ceil(2);
                power(half).is_some_and(|side| side <= 1 << 17) && results() * multisets(kinds, half) <= 6e6
            }
            Self::Cycles => {
                // Odd bases have longer cycles, and so longer walks.
                let effort = kinds * if kinds % 2 == 1 { 3 } else { 1 };
                cycles::candidates(base, digits) * effort as f64 <= 1.2e9
            }
        }
    }

    pub fn most_digits(self, base: Base) -> usize {
        let lengths: Vec<usize> = (1..=LONGEST_NUMBER).collect();
        lengths.partition_point(|&digits| self.can_do(base, digits))
    }

    pub fn allows(self, size: Size) -> bool {
        (1..=LONGEST_NUMBER).contains(&size.digits) && self.can_do(size.base, size.digits)
    }
}
