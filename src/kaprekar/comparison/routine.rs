//! The routine as a program may run it: rightly, or with one of the usual mistakes.

use rustc_hash::FxHashMap;
use strum::{IntoStaticStr, VariantNames};

use super::column::Column;
use super::row::{Cell, Row};
use crate::kaprekar::{Number, Orbit, Size, Subtraction, Zeros};

/// A usual mistake, as it is named to the student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    ZerosDropped,
    StepsOffByOne,
    Reversed,
}

/// One change to the routine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// Results lose their leading zeros. So may the start, or it may be padded once.
    DropsZeros {
        of_start: bool,
    },
    OneStepMore,
    OneStepLess {
        stops_at_zero: bool,
    },
    /// The test comes after the subtraction, so a fixed point takes one step.
    SubtractsFirst,
    /// P − G. A program that watches for a number to come back then takes a step from 495 to −495.
    Reversed {
        sign_takes_a_step: bool,
    },
}

impl Mistake {
    pub const ALL: [Self; 8] = [
        Self::DropsZeros { of_start: true },
        Self::DropsZeros { of_start: false },
        Self::OneStepMore,
        Self::OneStepLess { stops_at_zero: true },
        Self::OneStepLess { stops_at_zero: false },
        Self::SubtractsFirst,
        Self::Reversed { sign_takes_a_step: false },
        Self::Reversed { sign_takes_a_step: true },
    ];

    pub fn cause(self) -> Cause {
        match self {
            Self::DropsZeros { .. } => Cause::ZerosDropped,
            Self::OneStepMore | Self::OneStepLess { .. } | Self::SubtractsFirst => Cause::StepsOffByOne,
            Self::Reversed { .. } => Cause::Reversed,
        }
    }
}

pub struct Routine {
    size: Size,
    mistake: Option<Mistake>,
    /// By the result of the first step. A million starts have only a few hundred such results.
    orbits: FxHashMap<Number, Orbit>,
}

impl Routine {
    pub fn new(size: Size, mistake: Option<Mistake>) -> Self {
        Self { size, mistake, orbits: FxHashMap::default() }
    }

    /// The row's start, if it is one of this size.
    pub fn start(&self, row: &Row) -> Option<Number> {
        let Cell::Number(value) = row.get(Column::Start) else { return None };
        let value = u128::try_from(value).ok().filter(|&value| value < self.size.all_starts())?;
        let drops_zeros = self.mistake == Some(Mistake::DropsZeros { of_start: true });
        Some(self.size.start(value).under(if drops_zeros { Zeros::Dropped } else { self.size.zeros }))
    }

    /// The first column in which the row differs from what this routine prints.
    pub fn first_difference(&mut self, row: &Row) -> Option<Column> {
        let Some(start) = self.start(row) else { return Some(Column::Start) };
        let Subtraction { falling, rising, difference } = start.subtraction();
        let [largest, smallest, next] = [&falling, &rising, &difference].map(value_of);

        let drops_zeros = matches!(self.mistake, Some(Mistake::DropsZeros { .. }));
        let zeros = if drops_zeros { Zeros::Dropped } else { self.size.zeros };
        let orbit = self.orbits.entry(difference).or_insert_with_key(|next| Orbit::new(next, zeros));
        let is_in_cycle = |value| orbit.cycle().iter().any(|member| value_of(member) == value);
        let steps = if is_in_cycle(value_of(&start)) { 0 } else { orbit.tail().len() as i32 + 1 };

        let steps = match self.mistake {
            Some(Mistake::OneStepMore) => steps + 1,
            Some(Mistake::OneStepLess { stops_at_zero: true }) => (steps - 1).max(0),
            Some(Mistake::OneStepLess { stops_at_zero: false }) => steps - 1,
            Some(Mistake::SubtractsFirst) => steps.max(1),
            Some(Mistake::Reversed { sign_takes_a_step: true }) if next != 0 => steps.max(1),
            _ => steps,
        };
        let is_reversed = matches!(self.mistake, Some(Mistake::Reversed { .. }));
        let is_right = |column, printed: i32| match column {
            Column::Start => true,
            // The two sorts may be swapped, or only the subtraction.
            Column::Largest | Column::Smallest if is_reversed => printed == largest || printed == smallest,
            Column::Largest => printed == largest,
            Column::Smallest => printed == smallest,
            Column::Next => printed == if is_reversed { -next } else { next },
            Column::Steps => printed == steps,
            Column::End => is_in_cycle(if is_reversed { printed.abs() } else { printed }),
        };
        Column::ALL.into_iter().find(|&column| match row.get(column) {
            Cell::Absent => false,
            Cell::Number(printed) => !is_right(column, printed),
            Cell::NoNumber => true,
        })
    }
}

/// A table has about a million starts at most.
pub fn value_of(number: &Number) -> i32 {
    number.value().and_then(|value| value.try_into().ok()).unwrap_or(i32::MAX)
}
