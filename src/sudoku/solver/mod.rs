//! Finds and counts solutions by narrowing and guessing. The coach, not this, explains them.

pub mod classic;
pub(super) mod general;
mod matching;
#[cfg(test)]
pub(super) mod naive;
mod select;
mod solutions;
#[cfg(test)]
mod tests;

pub use general::Effort;
pub use select::{complete, count_solutions, solve, try_complete, try_solve};
pub use solutions::Solutions;
