//! Techniques that suppose a candidate true or false and follow what it implies.
//!
//! `graph` numbers the candidates, and the searches on it work with whole sets to tell quickly where there
//! is a step. `implications` then follows one supposition link by link, for the few that lead somewhere.

mod alternating;
mod bits;
mod forcing;
mod graph;
mod grouped;
mod implications;
mod lemmas;
mod length;
mod nested;
mod network;
mod proof;
mod reach;
mod trial;

pub use alternating::{alternating, x, xy};
pub use forcing::{cell_forcing, dynamic, unit_forcing};
pub use grouped::grouped;
pub use nested::nested;
