//! When something comes back for review: a missed round, or a technique that has been mastered.

use jiff::ToSpan;
use jiff::civil::Date;

/// The days to wait before the first review, and after each one that is passed.
const INTERVALS: [i32; 5] = [1, 3, 7, 14, 30];

/// The day of the next review, once so many have been passed in a row. `None` after the last.
pub fn next_review(passed: usize, today: Date) -> Option<Date> {
    INTERVALS.get(passed).map(|days| today.saturating_add(days.days()))
}
