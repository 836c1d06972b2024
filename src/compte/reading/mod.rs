//! Reads rounds from text: one that was typed, or a file of them. What could mean two rounds is refused.

mod announced;
mod cells;
mod doubts;
mod file;
mod header;
mod json;
mod line;
mod names;
mod numbers;
#[cfg(test)]
mod tests;

pub use self::announced::read_announced;
pub use self::file::{RoundLine, read_rounds};
pub use self::line::draw_from_fields;
