//! What a grid is made of: cells, digits, units, and the rules that say how they fit together.

mod alphabet;
mod cell;
mod cells;
mod digit;
mod entry;
mod geometry;
mod rules;
#[cfg(test)]
mod tests;
mod unit;

pub use alphabet::Alphabet;
pub use cell::{Cell, MAX_SIDE, PerCell};
pub use cells::Cells;
pub use digit::{Candidate, Digit, Digits};
pub use entry::EntryError;
pub use geometry::Shape;
pub use rules::{Cage, Rules, RulesError};
pub use unit::Unit;
