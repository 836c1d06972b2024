//! The techniques of a killer: those of one cage, and those of the rule of 45.

pub mod cages;
mod totals;
pub mod zones;
