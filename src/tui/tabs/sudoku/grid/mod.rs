//! The grid on screen, for every shape, and the keys that move about in it.

mod annotations;
mod controls;
mod frame;
mod glyphs;
mod layout;
mod links;
mod view;

pub use annotations::{Annotations, Link, Pen, Role};
pub use controls::{Controls, Response};
pub use glyphs::COLOUR_SIGNS;
pub use layout::Layout;
