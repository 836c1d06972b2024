//! Pieces that several screens share.

mod bar;
mod big;
mod curve;
mod field;
mod list;
mod number_field;
mod page;
mod tabs;

pub use bar::{EIGHTHS_IN_ROW, bar_piece};
pub use big::{big_digits, big_height, big_lines, big_scale, big_size, big_width, has_big_form};
pub use curve::Curve;
pub use field::Field;
pub use list::{Chosen, Selection};
pub use number_field::NumberField;
pub use page::{Page, Scroll, more_marks};
pub use tabs::draw_tabs;
