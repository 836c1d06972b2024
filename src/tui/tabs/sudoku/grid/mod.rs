//! The grid on screen, for every shape, and the keys that move about in it.

mod address;
mod controls;
mod layout;
mod picture;
mod text;

pub use controls::{Controls, Response};
pub use layout::{Layout, colour_signs, switch_look};
pub use text::{area_shade, cells_with_clues, link_sign, region_label};
