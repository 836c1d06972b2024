//! Looks back on a solved game: what each move took, where the player stalled, and what to practise.

mod deduction;
mod judge;
mod scenes;
mod summary;
#[cfg(test)]
mod tests;

pub use scenes::{Event, Scene};
pub use summary::Review;
