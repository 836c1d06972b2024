//! Pieces that several screens share.

mod big;
mod field;
mod list;
mod page;
mod tabs;

pub use big::{big_digits, big_lines, big_scale, big_size, big_width};
pub use field::Field;
pub use list::{Chosen, Selection};
pub use page::{Page, Scroll, more_marks};
pub use tabs::draw_tabs;
