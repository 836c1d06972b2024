//! What there is to see of a board, whether it is then drawn in characters or as a picture.

mod annotations;
mod showing;
mod tints;

pub use annotations::{Annotations, Link, Pen, Role};
pub use showing::Showing;
pub use tints::{TINTS, tints};
