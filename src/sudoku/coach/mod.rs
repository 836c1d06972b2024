//! Solves as a person does, one explained step at a time.
//!
//! A technique is a function under `techniques/` and a row in `table.rs`.

mod advice;
mod drill;
mod focus;
mod path;
mod position;
mod step;
mod table;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Mistake, advise};
pub use drill::{Drill, Verdict};
pub use focus::{Focus, blockers};
pub use path::{Moment, hardest_step, walkthrough};
use position::Position;
pub use step::{Claim, DeadEnd, Escape, Reason, Step, Via};
pub use technique::{Rating, Technique};
