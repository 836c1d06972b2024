//! Which values the tiles can make. Nothing here knows how hard a calculation is.

pub mod classroom;
mod nearest;
mod subsets;
mod survey;
mod target_set;
mod tile_splits;

pub use self::nearest::{Nearest, nearest, values_at_distance};
pub use self::subsets::{LastStep, Subsets, join};
pub use self::survey::{SurveyCounts, survey};
pub use self::tile_splits::Mask;
