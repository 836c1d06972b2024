//! Finds and counts solutions by narrowing and guessing. The coach, not this, explains them.

pub mod classic;
mod general;
mod select;
mod solutions;
#[cfg(test)]
mod tests;

pub use select::{complete, solve};
pub use solutions::Solutions;
