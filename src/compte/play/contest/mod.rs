//! Several rounds played as one: a match between players, or a sprint against the clock.

mod either;
mod matches;
mod played;
mod sprint;

pub use self::either::Contest;
pub use self::matches::{LargeChoice, MOST_ROUNDS, Match, Scoring};
pub use self::sprint::{SPRINT, Sprint};
