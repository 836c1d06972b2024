//! The ways to study all the starts of one size, and how far each can go.

use strum::{IntoStaticStr, VariantNames};

use super::cycles;
use super::size::{Size, multisets};
use crate::kaprekar::{Base, LONGEST_NUMBER};

/// The most different results of one step that a census can follow in a few seconds.
const CENSUS_RESULTS: f64 = 7e6;
/// The most results that can be followed with no noticeable wait.
const QUICK_RESULTS: f64 = 1e5;
/// A spreadsheet has no more rows than this, with one for the header.
const TABLE_STARTS: u128 = (1 << 20) - 1;
/// The map lists every way to write half of the digits, and keeps a table for the pairs of halves.
/// These two limits bound the memory of the lists and the time to fill the table.
const MAP_HALVES: u128 = 1 << 17;
const MAP_WORK: f64 = 6e6;
/// The digit operations that the search for cycles can do in a few seconds.
const CYCLES_WORK: f64 = 1.2e9;
/// Odd bases have longer cycles, and so longer walks.
const ODD_BASE_SLOWDOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Study {
    Census,
    /// A line for every start.
    Table,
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
            Self::Census => power(digits).is_some() && results() <= CENSUS_RESULTS,
            Self::Table => power(digits).is_some_and(|starts| starts <= TABLE_STARTS),
            Self::Flow => power(digits).is_some() && results() <= QUICK_RESULTS,
            Self::Map => {
                let half = digits.div_ceil(2);
                power(half).is_some_and(|side| side <= MAP_HALVES)
                    && results() * multisets(kinds, half) <= MAP_WORK
            }
            Self::Cycles => {
                let effort = if kinds % 2 == 1 { ODD_BASE_SLOWDOWN * kinds } else { kinds };
                cycles::candidates(base, digits) * effort as f64 <= CYCLES_WORK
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
