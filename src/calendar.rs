//! The date and time of day, which tests can fix.

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime};

use crate::state::Stamp;

/// Holds a fixed time, or `None` to read the system clock.
#[derive(Clone, Copy, Default)]
pub struct Calendar(pub Option<DateTime>);

impl Calendar {
    fn now(self) -> DateTime {
        self.0.unwrap_or_else(|| ZonedDateTime::now().datetime())
    }

    pub fn today(self) -> Date {
        self.now().date()
    }

    pub fn stamp(self) -> Stamp {
        let now = self.now();
        // The id has 53 bits, so that a JSON reader that uses floating point keeps it exact.
        Stamp { id: rand::random::<u64>() >> 11, at: now.with().subsec_nanosecond(0).build().unwrap_or(now) }
    }
}
