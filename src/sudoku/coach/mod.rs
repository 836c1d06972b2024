//! Solves as a person does, one explained step at a time.
//!
//! A [`Position`] holds the candidates that are left. Each file under `techniques/` looks in it for one
//! family of patterns and reports a [`Step`] for each. `search` asks them all, easiest first, and `path`
//! repeats that until the grid is full.
//!
//! To add a technique, give it a name and a rating in `technique.rs`, a function under `techniques/`, a row
//! in `search.rs` and a case in `tests/cases.rs`.

mod claim;
mod findings;
mod focus;
mod grading;
mod path;
mod position;
mod rating;
mod scope;
mod search;
mod statements;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use claim::{Claim, DeadEnd, Refutation, Via};
pub use focus::{Focus, blockers};
pub use grading::hardest_step;
pub use path::{Moment, walkthrough};
pub use position::Position;
pub use rating::{Ceiling, Rating};
pub use statements::{Point, Rank, Statement};
pub use step::{Escape, Reason, Step};
pub use technique::Technique;
