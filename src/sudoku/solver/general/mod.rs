//! The solver for a grid of any shape: `narrow` removes the candidates that cannot be, and `search` guesses
//! among the rest.

mod constraints;
mod narrow;
mod search;

pub use constraints::{Constraints, Strength};
pub use search::{Effort, Search};
