//! Solves as a person does, one explained step at a time.

mod technique;

pub use technique::{Rating, Technique};
