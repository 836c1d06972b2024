//! What there is to see of a board, whether it is then drawn in characters or as a picture.

mod annotations;
mod showing;
#[allow(dead_code, reason = "the grids are about to use it")]
mod tints;

pub use annotations::{Annotations, Link, Pen, Role};
pub use showing::Showing;
#[allow(unused_imports, reason = "the grids are about to use them")]
pub use tints::{TINTS, tints};
