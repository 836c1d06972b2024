//! Grids to and from text.
//!
//! One reader serves every layout, by content alone. `line` says what each line is, `row` finds the cells
//! of a row, and `block` makes grids of the rows that stand together. What cannot be read for certain
//! becomes a [`Fault`] in that grid's place. `xml`, `triples` and `column` take the kinds that have no rows.

mod block;
mod collection;
mod column;
mod fault;
mod hodoku;
mod line;
mod notes;
mod own_json;
mod read;
mod record;
mod row;
#[cfg(test)]
mod tests;
mod triples;
mod write;
mod xml;

pub use self::collection::{Collection, Entry};
pub use self::fault::{Cause, Doubt, Fault};
pub use self::notes::About;
pub use self::read::{holds_grid, read};
pub use self::record::Record;
pub use self::write::{Format, line};
