//! Puzzles and positions, to and from text.
//!
//! A text is read by its content alone, on three principles:
//!
//! 1. A format with a grammar goes to its parser: `tree` takes JSON and XML, and `programs` the links and codes
//!    of other programs. The rest is `plain` text, in which `cells` finds the cells and `rows` the grids.
//! 2. A layout proposes a reading only if it accounts for every cell and row that it was shown. A fault in a
//!    layout that has been recognised is final, and takes that grid's place among the entries.
//! 3. Where several readings are left, sudoku's own rules choose (`soundness`). If they cannot, the grid is
//!    refused, and the fault names the doubt.

mod cells;
mod collection;
mod draft;
mod fault;
mod gather;
mod notes;
mod plain;
mod programs;
mod read;
mod reading;
mod record;
mod regions;
mod rows;
mod rule_names;
mod runs;
mod siblings;
mod soundness;
#[cfg(test)]
mod tests;
mod tree;
mod triples;
mod write;

pub use self::collection::{Collection, Entry};
pub use self::fault::{Cause, Doubt, Fault};
pub use self::read::read;
pub use self::record::Record;
pub use self::write::{Format, line};
