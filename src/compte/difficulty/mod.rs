//! How hard a calculation is for a person, and the searches that look for easy ones.

mod distinct;
mod easiest;
mod effort;
mod form;
mod method;

pub use self::distinct::{Solutions, solutions};
pub use self::easiest::{EasiestSearch, easiest, easiest_of_shortest, easiest_within, target_map};
pub use self::effort::{Effort, Level};
pub use self::method::{Method, idea};
