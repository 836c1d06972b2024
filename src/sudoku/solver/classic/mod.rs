//! The fast path: a vector solver for the classic 9×9 grid alone.

mod boards;
mod prune;
mod search;

#[cfg(test)]
pub(super) use search::search_by_each_path;
pub use search::{complete, count_solutions, solve};
