//! Reads rounds from text: one that was typed, or a file of them. What could mean two rounds is refused.

mod cells;
mod file;
mod header;
mod line;
mod numbers;
#[cfg(test)]
mod tests;

pub use self::file::{RoundLine, read_rounds};
