//! Techniques that suppose a candidate true or false and follow what it implies.

mod alternating;
mod forcing;
mod implications;

pub use alternating::{alternating, x, xy};
pub use forcing::{cell_forcing, dynamic, unit_forcing};
