//! What a grid is made of: cells, digits, units, and the rules that say how they fit together.

mod alphabet;
mod cell;
mod cells;
pub mod clues;
pub mod conditions;
mod digit;
mod geometry;
mod rules;
mod sums;
#[cfg(test)]
mod tests;
mod unit;
mod zones;

pub use alphabet::Alphabet;
pub use cell::{Cell, MAX_SIDE, PerCell};
pub use cells::Cells;
pub use clues::{Cage, Clue, ClueFault, GENERAL_RULES, Making, Outline, Stencil};
pub use conditions::{Demand, Exclusion, Possible};
pub use digit::{Candidate, Digit, Digits};
pub use geometry::{EntryError, Shape};
pub use rules::{MOST_CLUES, NO_REGION, Rules, RulesError, box_labels, numbered_in_reading_order};
pub use sums::{Fit, combinations, fitting};
pub use unit::Unit;
pub use zones::{Leftovers, Zone};
