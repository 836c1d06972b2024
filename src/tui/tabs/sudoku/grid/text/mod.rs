//! The grid in characters.

mod backgrounds;
mod clues;
mod frame;
mod glyphs;
mod layout;
mod links;
mod room;
#[cfg(test)]
mod tests;
mod view;

pub use backgrounds::area_shade;
pub use clues::cells_with_clues;
pub use glyphs::COLOUR_SIGNS;
pub use layout::TextLayout;
pub use links::link_sign;
pub use view::region_label;
