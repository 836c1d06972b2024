//! The grid in characters.

mod frame;
mod glyphs;
mod layout;
mod links;
mod view;

pub use glyphs::COLOUR_SIGNS;
pub use layout::TextLayout;
