//! Makes new puzzles.

mod cages;
mod clued;
mod designs;
mod graded;
mod grids;
mod kinds;
mod lines;
pub mod packs;
mod readings;
mod regions;
#[cfg(test)]
mod tests;

pub use graded::{generate, generate_example, generate_kind, generate_needing};
#[cfg(feature = "bench")]
pub use grids::dig;
#[cfg(any(test, feature = "bench"))]
pub use grids::{disguise, full_grid};
#[cfg(test)]
pub use tests::any_full_grid;
