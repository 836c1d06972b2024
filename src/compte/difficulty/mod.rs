//! How hard a round is for a person, and the searches that look for easy solutions. See `docs/compte-model.md`.

mod chance;
mod distinct;
mod easiest;
mod effort;
mod form;
mod grade;
mod idea;
mod landmark;
mod method;
mod rating;
mod school;
mod traits;
mod weights;

pub use self::chance::RoundLevel;
pub use self::distinct::{DistinctSolutions, solutions};
pub use self::easiest::{EasiestSearch, easiest, easiest_of_shortest, easiest_within};
pub use self::effort::{Effort, effort_of};
pub use self::grade::{RoundGrade, grade, target_map};
pub use self::idea::{Idea, idea};
pub use self::landmark::hinted_solution;
pub use self::method::{Method, method_of, methods_of};
pub use self::rating::{PlayerRating, is_at_edge};
pub use self::school::for_pupils;
#[cfg(feature = "bench")]
pub use self::traits::{Circumstance, StepTraits, Trait};
