//! The solver for a grid of any shape: `constraints` removes the candidates that cannot be, and `search` guesses
//! among the rest.

mod candidates;
mod constraints;
mod search;
mod sums;

pub use constraints::{Constraints, Deductions};
pub use search::{Effort, Guesser};
