//! What a grid is made of: cells, digits, units, and the rules that say how they fit together.

mod alphabet;
mod cell;
mod cells;
mod digit;
mod entry;
mod geometry;
mod kind;
mod labels;
mod leftovers;
mod rules;
mod sums;
#[cfg(test)]
mod tests;
mod unit;
mod zones;

pub use alphabet::Alphabet;
pub use cell::{Cell, MAX_SIDE, PerCell};
pub use cells::Cells;
pub use digit::{Candidate, Digit, Digits};
pub use entry::EntryError;
pub use geometry::Shape;
pub use kind::{Kind, Variant};
pub use labels::{box_labels, numbered_in_reading_order};
pub use leftovers::Leftovers;
pub use rules::{Cage, NO_REGION, Rules, RulesError};
pub use sums::{Fit, combinations, fitting};
pub use unit::Unit;
pub use zones::Zone;
