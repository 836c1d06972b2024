//! Makes new puzzles.

mod graded;
mod grids;
pub mod packs;

pub use graded::{generate, generate_needing};
pub use grids::{dig, disguise, full_grid};
